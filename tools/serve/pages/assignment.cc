#include "tools/serve/pages/assignment.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "solver/rulebook/stated_clue.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// `Puzzle.unread` counts them, as in "2 drawn lines". `look` ends in the noun, as "red line" does.
void CountOneLess(std::string_view look, v1::Puzzle& puzzle) {
  for (int i = 0; i < puzzle.unread_size(); ++i) {
    const std::pair<std::string_view, std::string_view> parts =
        absl::StrSplit(puzzle.unread(i), absl::MaxSplits(' ', 1));
    int count = 0;
    if (!absl::SimpleAtoi(parts.first, &count)) continue;
    const std::string_view noun = count > 1 ? absl::StripSuffix(parts.second, "s") : parts.second;
    if (!look.ends_with(absl::StripPrefix(noun, "drawn "))) continue;
    if (count > 1) {
      puzzle.set_unread(i, Plural(count - 1, noun));
    } else {
      puzzle.mutable_unread()->DeleteSubrange(i, 1);
    }
    break;
  }
  if (puzzle.unread().empty()) puzzle.clear_drawings();
}

}  // namespace

absl::StatusOr<v1::NewClue> TakeUnreadDrawing(std::string_view drawing, const Geometry& geometry,
                                              v1::Puzzle& puzzle) {
  auto& drawings = *puzzle.mutable_reading()->mutable_unread_drawings();
  const auto listed = std::ranges::find(drawings, drawing);
  if (listed == drawings.end())
    return absl::InvalidArgumentError("that drawing is not among those that were not read");
  drawings.erase(listed);

  // Such as "white circle '12' r1c5 down". Only the look is always there.
  v1::NewClue clue;
  std::vector<std::string_view> words =
      absl::StrSplit(absl::StripSuffix(drawing, " outside the grid"), ' ');
  if (const auto* const name = std::ranges::find(kDirectionNames, words.back());
      name != std::end(kDirectionNames)) {
    clue.set_direction(static_cast<v1::Direction>(name - std::begin(kDirectionNames)));
    words.pop_back();
  }
  for (; !words.empty(); words.pop_back()) {
    const std::optional<Square> square = ParseSquareName(words.back());
    const std::optional<Cell> cell = square ? geometry.CellAt(*square) : std::nullopt;
    if (!cell) break;
    clue.add_cells(cell->index());
  }
  std::ranges::reverse(*clue.mutable_cells());
  const std::string head = absl::StrJoin(words, " ");
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(head, absl::MaxSplits(" '", 1));
  clue.set_value(absl::StripSuffix(parts.second, "'"));
  CountOneLess(parts.first == "text" ? "shape" : parts.first, puzzle);
  return clue;
}

}  // namespace nonet
