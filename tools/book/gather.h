#ifndef NONET_TOOLS_BOOK_GATHER_H_
#define NONET_TOOLS_BOOK_GATHER_H_

#include <map>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "generator/generator.h"
#include "proto/book.pb.h"
#include "solver/context.h"
#include "tools/book/design/chapter.h"
#include "tools/ledger/ledger.h"

namespace nonet {

inline constexpr int kUsualSectionCount = 20;

struct GatherOptions {
  Ledger* ledger = nullptr;  // only read
  GenerateProgress* progress = nullptr;
  // Whether the sections are only the defaults, so that one which runs dry may go.
  bool drops_rare_levels = false;
  bool as_read = false;  // sets that field of the puzzles that it reads
  // The puzzles of inputs that are not to be read, by their paths.
  std::map<std::string, std::vector<v1::Puzzle>> files = {};
};

struct Gathered {
  std::vector<Chapter> chapters;
  std::vector<std::string> notices;
  int sections = 0;                 // of the spec; fewer than all, if the context stopped the call
  int puzzles_of_next_section = 0;  // in the last chapter, if a stop cut that section short
};

// Generates or reads the puzzles of a spec that has a seed. None repeats, none is in the
// ledger, and the general engine has proved each unique: ABORTED if one is not.
absl::StatusOr<Gathered> Gather(const v1::BookSpec& spec, const GatherOptions& options,
                                const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_GATHER_H_
