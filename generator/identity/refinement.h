// Colour refinement: each line gets a colour that depends only on the structure around it.
// The arithmetic here is part of every id.

#ifndef NONET_GENERATOR_IDENTITY_REFINEMENT_H_
#define NONET_GENERATOR_IDENTITY_REFINEMENT_H_

#include <array>
#include <cstdint>
#include <span>

#include "generator/identity/structure.h"
#include "solver/model/fixed_list.h"
#include "solver/model/types.h"

namespace nonet {

using LineColour = uint64_t;

// Rows come first, then columns.
using LineColours = std::array<LineColour, 2 * kMaxSize>;
using Lines = FixedList<int, 2 * kMaxSize>;

constexpr LineColour Scramble(LineColour x) {
  x = (x ^ x >> 32) * 0x9E3779B97F4A7C15;
  return (x ^ x >> 29) + 1;
}

Lines ByColour(const LineColours& lines, int size);

// Spreads the colours until no more lines are told apart, and returns the lines by colour. It
// starts afresh from the lines, so that the result depends on nothing else.
Lines Refine(const Structure& structure, LineColours& lines);

struct Refinement {
  LineColours lines;
  bool is_discrete = false;  // whether each line has a colour of its own
  // If so, with the lines in that order: the least set of cells below 64 that any house has.
  uint64_t first_house = 0;
};

// Does the same for each, one in each vector lane. A full 9x9 grid takes over 3,000 refinements.
void RefineTogether(const Structure& structure, std::span<Refinement> refinements);

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_REFINEMENT_H_
