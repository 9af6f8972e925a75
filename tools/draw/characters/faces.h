#ifndef NONET_TOOLS_DRAW_CHARACTERS_FACES_H_
#define NONET_TOOLS_DRAW_CHARACTERS_FACES_H_

#include <map>
#include <optional>
#include <string_view>

#include "proto/puzzle.pb.h"
#include "solver/model/types.h"
#include "solver/record/position.h"
#include "tools/draw/characters/canvas.h"

namespace nonet {

// A digit, with a sign before it that does the work of its colour where there is none.
struct Shown {
  Ink ink = Ink::kMark;
  char sign = ' ';
  bool is_inverted = false;
};

// What one cell shows: its digit, or else its marks.
struct Face {
  std::optional<Digit> digit = std::nullopt;
  Shown style;  // of the digit, or of the cell as a whole
  std::map<Digit, Shown> marks = {};
  bool is_cursor = false;
};

using Faces = VectorBy<Cell, Face>;

// With `shows_candidates`, a cell without marks shows all that it may hold.
Faces FacesOf(const Position& position, bool shows_candidates);

// Picks out whatever the step reveals.
void Highlight(const v1::Step& step, const Position& position, Faces& faces);

inline constexpr std::string_view kSignsLegend = "* pattern   + place   - remove";

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_CHARACTERS_FACES_H_
