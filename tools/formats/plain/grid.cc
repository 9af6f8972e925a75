#include "tools/formats/plain/grid.h"

#include <memory>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/draw/characters/drawing.h"
#include "tools/formats/drawn/passage.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/plain/line.h"
#include "tools/io/batch.h"
#include "tools/io/line_source.h"

namespace nonet {
namespace {

class GridParser final : public TextParser {
 public:
  explicit GridParser(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  bool TryRead(LineSource& lines, Batch& batch) override {
    return ReadGrids(lines, alphabet_, batch);
  }
  bool takes_titles() const override { return true; }

 private:
  Alphabet alphabet_;
};

}  // namespace

std::unique_ptr<TextParser> MakeGridParser(const ParseOptions& options) {
  return std::make_unique<GridParser>(options.alphabet);
}

absl::Status AppendGrid(const v1::Puzzle& puzzle, std::string& out) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  const std::string drawing = Draw(*problem.topology, problem.givens, {});
  if (HasOnlyGivens(puzzle)) {
    out += drawing;
    return absl::OkStatus();
  }
  out += AsComment(drawing + DescribeRules(problem.topology->rules()));
  return AppendLine(puzzle, out);
}

}  // namespace nonet
