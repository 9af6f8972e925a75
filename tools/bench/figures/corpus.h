#ifndef NONET_TOOLS_BENCH_FIGURES_CORPUS_H_
#define NONET_TOOLS_BENCH_FIGURES_CORPUS_H_

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// The folder of public sets that docs/performance.md lists.
struct Corpus {
  // Those of a .tsv file are in its column `puzzle` or `string`.
  absl::StatusOr<std::vector<v1::Puzzle>> Puzzles(std::string_view file) const;

  absl::StatusOr<std::vector<std::string>> Lines(std::string_view file) const;

  // The fields of a .tsv file under a heading.
  absl::StatusOr<std::vector<std::string>> Column(std::string_view file,
                                                  std::string_view heading) const;

  std::filesystem::path folder;
};

absl::StatusOr<std::vector<v1::Puzzle>> PuzzlesIn(std::string text);

// Removes the first `count` givens.
void Loosen(v1::Puzzle& puzzle, int count);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_FIGURES_CORPUS_H_
