#ifndef NONET_GENERATOR_THINNING_STALL_H_
#define NONET_GENERATOR_THINNING_STALL_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "generator/order/order_spec.h"
#include "generator/thinning/deductions.h"
#include "solver/model/candidates.h"

namespace nonet {

// What makes a puzzle hard: the techniques up to a rating come to a stop in it, and yet it has one
// solution. The dead ends that a search meets in proving that are a cheap measure of how hard it is
// to go on.
struct Stall {
  bool Admits(const Candidates& cells) const {
    const int open = OpenCells(cells).size();
    return fewest_open <= open && open <= most_open;
  }
  // Whether the first that turns up will do.
  bool is_common() const { return enough_dead_ends == 0; }
  // Asks for more dead ends, up to a bound.
  void Deepen();

  Rating rating;
  uint64_t enough_dead_ends;
  uint64_t most_dead_ends;
  int fewest_open;  // cells
  int most_open;
  int most_turns;  // of a climb towards it
};

// Nothing below `hard`: singles go beyond `easy`, so only a walk can tell a moderate puzzle.
std::optional<Stall> StallFor(const OrderSpec& spec, const Target& target);

// Takes each orbit in turn from `givens`, which have one solution, or exchanges it for one of
// `all`, until there is a stall with enough dead ends. Returns the candidates at that, or else at
// the best with fewer. Either way, `givens` still have one solution.
std::optional<Candidates> ThinToAStall(std::vector<Orbit>& givens, std::span<const Orbit> all,
                                       const Stall& stall, const Candidates& without_any,
                                       Deductions& deductions);

}  // namespace nonet

#endif  // NONET_GENERATOR_THINNING_STALL_H_
