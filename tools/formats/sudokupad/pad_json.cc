#include "tools/formats/sudokupad/pad_json.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/formats/sudokupad/board.h"
#include "tools/formats/sudokupad/groups.h"
#include "tools/io/text/json_values.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

absl::StatusOr<v1::Puzzle> ReadGivens(const Json& rows, const PadBoard& board,
                                      UnreadDrawings& unread) {
  const int size = board.size();
  std::string givens(static_cast<size_t>(size) * size, '.');

  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; rows[row].is_array() && column < std::ssize(rows[row]); ++column) {
      const Json& value = MemberOf(rows[row][column], "value");
      const std::optional<int32_t> cell = board.CellAt({row, column});
      const auto leave_unread = [&](std::string_view noun) {
        unread.Count(noun, "cells", {row, column, rows[row][column]});
      };
      if (absl::StripAsciiWhitespace(TextIn(value)).empty()) {
        if (IsSet(MemberOf(rows[row][column], "pencilMarks")) ||
            IsSet(MemberOf(rows[row][column], "centremarks")))
          leave_unread("pencil-marked cell");
        continue;
      }
      if (!cell) {
        leave_unread("outside clue");
      } else if (const std::optional<Digit> digit = DigitIn(value, size)) {
        givens[*cell] = SymbolOf(*digit);
      } else {
        return absl::InvalidArgumentError(
            absl::StrCat(CellName(Cell(*cell), size), " ",
                         NotA(absl::StrCat("a digit from 1 to ", size), value).message()));
      }
    }
  }
  v1::Puzzle puzzle;
  puzzle.set_size(size);
  puzzle.set_givens(givens);
  return puzzle;
}

void ReadGlobalRules(const Json& object, const PadBoard& board, v1::Puzzle& puzzle,
                     UnreadDrawings& unread) {
  std::set<std::string> names;
  for (const Json& name : MemberOf(object, "global")) names.insert(TextIn(name));
  for (const char* const name : {"antiknight", "antiking"}) {
    if (TextIn(board.Metadata(name)) == "true") names.insert(name);
  }
  if (names.erase("antiknight") > 0) puzzle.add_rules(v1::RULE_ANTI_KNIGHT);
  if (names.erase("antiking") > 0) puzzle.add_rules(v1::RULE_ANTI_KING);
  names.erase("");
  for (const std::string& name : names)
    unread.Name(absl::StrCat("the rule ", Quoted(name)), "global", name);
  for (const std::string_view key : {"foglight", "triggereffect"}) {
    if (object.contains(key)) unread.Name("fog", key, object[key]);
  }
  if (const Json& picture = board.Metadata("bgimage"); IsSet(picture))
    unread.Name("a background picture", "bgimage", picture);
}

}  // namespace

bool IsSudokuPad(const Json& object) {
  const Json& rows = MemberOf(object, "cells");
  return rows.is_array() && !rows.empty() && rows.front().is_array() && !rows.front().empty() &&
         rows.front().front().is_object() &&
         (object.contains("cellSize") || object.contains("regions"));
}

absl::StatusOr<v1::Puzzle> ReadSudokuPad(const Json& object) {
  NONET_ASSIGN_OR_RETURN(const PadBoard board, PadBoard::Find(object));
  UnreadDrawings unread;
  unread.SetOrigin(board.origin());
  NONET_ASSIGN_OR_RETURN(v1::Puzzle puzzle, ReadGivens(MemberOf(object, "cells"), board, unread));
  NONET_RETURN_IF_ERROR(ReadGroups(object, board, puzzle, unread));
  ReadGlobalRules(object, board, puzzle, unread);
  unread.WriteTo(puzzle, "sudokupad");
  std::ranges::sort(*puzzle.mutable_rules());
  if (Grid solution; !board.solution().empty()) {
    if (!solution.Parse(board.solution(), board.size()).ok() ||
        absl::StrContains(board.solution(), '0'))
      return absl::InvalidArgumentError(
          absl::StrCat("its stored solution has other digits than 1 to ", board.size(),
                       ", so it is not a grid that Nonet can check"));
    puzzle.set_solution(board.solution());
  }
  puzzle.set_title(TextIn(board.Metadata("title")));
  puzzle.set_author(TextIn(board.Metadata("author")));
  puzzle.set_ruleset(
      absl::StrJoin(board.Metadata("rules"), "\n",
                    [](std::string* out, const Json& words) { *out += TextIn(words); }));
  return puzzle;
}

}  // namespace nonet
