#include "tools/formats/pattern.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "tools/formats/drawn/row.h"
#include "tools/formats/input.h"
#include "tools/io/byte_source.h"
#include "tools/io/line_source.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// "# x # ." is a row, and "# Heart" a comment.
bool IsComment(const InputLine& line) {
  return line.is_comment() &&
         line.plain.find_first_not_of("#xX*.0-_| \t") != std::string_view::npos;
}

bool IsFrame(const InputLine& line) {
  return IsRuleLine(line.plain) && line.plain.find_first_not_of("*.| \t") != std::string_view::npos;
}

std::string PatternOf(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (absl::StrContains(".0-_", c)) {
      pattern += '.';
    } else if (absl::ascii_isalnum(c) || absl::StrContains("*#@?", c)) {
      pattern += 'x';
    }
  }
  return pattern;
}

}  // namespace

absl::StatusOr<std::string> ReadPattern(std::string_view path) {
  absl::StatusOr<std::unique_ptr<ByteSource>> bytes = ByteSource::Open(std::string(path), {});
  if (!bytes.ok())
    return absl::InvalidArgumentError(absl::StrCat(path, ": ", bytes.status().message()));
  (*bytes)->ReadAsText();
  LineSource lines(**bytes);
  std::string pattern;
  bool is_picture = true;
  for (; lines.Peek() != nullptr && pattern.size() <= kMaxSize * kMaxSize; lines.Advance()) {
    const InputLine& line = *lines.Peek();
    if (IsComment(line) || IsFrame(line)) continue;
    is_picture &= line.plain.find_first_of("{\"=\x12") == std::string_view::npos;
    pattern += PatternOf(line.plain);
  }
  if (is_picture && SizeWithCells(pattern.size())) return pattern;
  if (const absl::StatusOr<std::vector<v1::Puzzle>> puzzles = ReadAll(std::string(path));
      puzzles.ok() && puzzles->size() == 1 && SizeWithCells(puzzles->front().givens().size())) {
    return PatternOf(puzzles->front().givens());
  }
  return absl::InvalidArgumentError(
      absl::StrCat(path, " shows ", Plural(pattern.size(), "cell"),
                   ", which make no grid; write x for a clue and . for an empty cell"));
}

}  // namespace nonet
