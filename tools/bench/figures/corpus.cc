#include "tools/bench/figures/corpus.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/formats/input.h"
#include "tools/io/byte_source.h"
#include "tools/io/small_file.h"

namespace nonet {

absl::StatusOr<std::vector<v1::Puzzle>> Corpus::Puzzles(std::string_view file) const {
  if (!file.ends_with(".tsv")) return ReadAll(folder / file);
  absl::StatusOr<std::vector<std::string>> lines = Column(file, "puzzle");
  if (absl::IsNotFound(lines.status())) lines = Column(file, "string");
  NONET_RETURN_IF_ERROR(lines.status());
  return PuzzlesIn(absl::StrJoin(*lines, "\n"));
}

absl::StatusOr<std::vector<std::string>> Corpus::Lines(std::string_view file) const {
  constexpr size_t kMostBytes = 1 << 26;
  NONET_ASSIGN_OR_RETURN(const std::string text, ReadSmallFile(folder / file, kMostBytes));
  return std::vector<std::string>(absl::StrSplit(text, '\n', absl::SkipEmpty()));
}

absl::StatusOr<std::vector<std::string>> Corpus::Column(std::string_view file,
                                                        std::string_view heading) const {
  NONET_ASSIGN_OR_RETURN(const std::vector<std::string> lines, Lines(file));
  std::vector<std::string> fields;
  size_t column = 0;
  for (const std::string& line : lines) {
    const std::vector<std::string> row = absl::StrSplit(line, '\t');
    if (fields.empty()) column = std::ranges::find(row, heading) - row.begin();
    if (column >= row.size()) return absl::NotFoundError(absl::StrCat(file, " lacks ", heading));
    fields.push_back(row[column]);
  }
  if (!fields.empty()) fields.erase(fields.begin());
  return fields;
}

absl::StatusOr<std::vector<v1::Puzzle>> PuzzlesIn(std::string text) {
  Input input(ByteSource::FromString(std::move(text)), {}, {});
  return ReadAll(input, {});
}

void Loosen(v1::Puzzle& puzzle, int count) {
  for (char& symbol : *puzzle.mutable_givens())
    if (symbol != '.' && count-- > 0) symbol = '.';
}

}  // namespace nonet
