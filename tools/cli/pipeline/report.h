#ifndef NONET_TOOLS_CLI_PIPELINE_REPORT_H_
#define NONET_TOOLS_CLI_PIPELINE_REPORT_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "tools/draw/characters/drawing.h"

namespace nonet {

// A puzzle's result as a person reads it.
struct TerminalPicture {
  std::string drawing;
  std::string caption;  // whole lines
};

// How a command shows its results in the formats that do not hold whole records.
class Report {
 public:
  virtual ~Report() = default;

  // The tab-separated line, without its newline. By default, the puzzle alone.
  virtual absl::Status AppendColumns(const v1::Puzzle& puzzle, std::string& out) const;

  // What the result is, such as "steps", if the formats of other programs have no place for it.
  virtual std::string_view result_for_records() const { return ""; }

  // Whether the result is the solution rather than the puzzle.
  virtual bool ShowsSolution(const v1::Puzzle& /*puzzle*/) const { return false; }

  virtual TerminalPicture Illustrate(const v1::Puzzle& puzzle, const Problem& problem,
                                     TextStyle style) const;

  // Whether a terminal gets the puzzle's picture even when it is one of many.
  virtual bool StandsOut(const v1::Puzzle& /*puzzle*/) const { return true; }
};

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_REPORT_H_
