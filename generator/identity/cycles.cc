#include "generator/identity/cycles.h"

#include "generator/identity/refinement.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {

LineColours CycleColoursOf(const Grid& full) {
  const int size = full.size();
  const auto digit_at = [&](int line, int place) {
    return full.DigitAt(Cell(line < size ? line * size + place : place * size + line - size));
  };
  LineColours colours = {};
  for (int line = 0; line < 2 * size; ++line) {
    for (int other = line < size ? 0 : size; other < line; ++other) {
      ArrayBy<Digit, Digit, kMaxSize> partners = {};
      DigitSet unvisited;
      DigitSet in_other;
      for (int place = 0; place < size; ++place) {
        partners[digit_at(line, place)] = digit_at(other, place);
        unvisited.Insert(digit_at(line, place));
        in_other.Insert(digit_at(other, place));
      }
      if (unvisited.size() < size || in_other.size() < size) return {};  // Its givens clash.
      LineColour cycles = 0;
      while (!unvisited.empty()) {
        int length = 0;
        for (Digit digit = unvisited.first(); unvisited.Contains(digit);
             digit = partners[digit], ++length)
          unvisited = unvisited.Without(digit);
        cycles += Scramble(length);
      }
      colours[line] += Scramble(cycles);
      colours[other] += Scramble(cycles);
    }
  }
  return colours;
}

}  // namespace nonet
