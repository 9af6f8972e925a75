// One line of a grid drawn in text.

#ifndef NONET_TOOLS_FORMATS_DRAWN_ROW_H_
#define NONET_TOOLS_FORMATS_DRAWN_ROW_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/formats/parsing/alphabet.h"

namespace nonet {

inline constexpr std::string_view kBars = "|!:";

struct Row {
  std::string text;
  std::vector<std::string> cells = {};  // a field left blank is an empty string
  bool is_delimited = false;            // by commas, semicolons or tabs
  int64_t line = 0;
  int gap = 0;  // how strongly the lines before it part it from the last row

  int width() const { return static_cast<int>(cells.size()); }
  bool has_bars() const { return text.find_first_of(kBars) != std::string::npos; }

  // What every cell holds, if the line could as well be a rule or a spacer: one
  // of "-_*", or ' ' for blank cells. Otherwise 0.
  char Filler() const;
};

Row SplitRow(std::string_view plain);

// A cell without what programs make of a digit: "5.0" and "5.0e+00" are "5", and "NaN" is empty.
std::string BareCell(std::string_view cell);

// Whether the line is part of a frame, and cannot be a row of empty cells.
bool IsRuleLine(std::string_view plain);

// Whether the cells are those of a row, rather than words or a whole puzzle.
bool IsGridRow(const Row& row, const Alphabet& alphabet);

// Whether they would be, but for a typing mistake.
bool IsMistypedRow(const Row& row);

// The width that most of the rows have.
int CommonWidth(std::span<const Row> rows);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_DRAWN_ROW_H_
