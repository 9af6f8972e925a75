#ifndef NONET_GENERATOR_IDENTITY_COLOUR_FLOW_H_
#define NONET_GENERATOR_IDENTITY_COLOUR_FLOW_H_

#include <cstdint>
#include <span>
#include <vector>

#include "generator/identity/statements.h"
#include "solver/context.h"
#include "solver/model/bit_set.h"
#include "solver/model/primitives.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {

// A colour for each cell, and then for each digit.
using Palette = std::vector<uint64_t>;

// Lets each cell and digit absorb the colours of all that the givens and primitives tie it to.
// Only what a primitive says counts: not its kind of clue, the order of its cells, or how its
// state machine is numbered. The arithmetic here is part of every id.
class ColourFlow {
 public:
  // With `is_reversed`, each digit d stands for size + 1 - d, and sums follow.
  ColourFlow(const Problem& problem, bool is_reversed, const Context& context)
      : problem_(problem),
        context_(context),
        statements_(StatementsOf(*problem.topology)),
        is_reversed_(is_reversed) {}

  // All alike, unless sums give the digits values.
  Palette Start() const;

  // The result means nothing once the context says to stop.
  Palette Spread(const Palette& colours);

  // The steps that all the spreading so far has taken.
  uint64_t work() const { return work_; }

 private:
  void Tint(Candidate candidate, uint64_t colour);
  void SpreadGroup(std::span<const Cell> cells, const Palette& colours);
  void SpreadMask(Cell cell, DigitSet digits, uint64_t label);
  void SpreadPair(Cell from, Cell to, const Partners& partners);
  void SpreadSum(const WeightedSum& sum, const Palette& colours);
  void SpreadSequence(const Sequence& sequence);

  const Problem& problem_;
  const Context& context_;
  Statements statements_;
  bool is_reversed_;
  VectorBy<Cell, ArrayBy<Digit, uint64_t, kMaxSize>> candidates_;  // their colours in this round
  Palette next_;
  uint64_t work_ = 0;
};

constexpr uint64_t Stir(uint64_t x) {
  x = ((x ^ x >> 31) + 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 29) * 0x94D049BB133111EB;
  return x ^ x >> 32;
}

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_COLOUR_FLOW_H_
