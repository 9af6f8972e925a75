#include "generator/thinning/stall.h"
#include "solver/model/candidates.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace nonet {

void Stall::Deepen() {
  constexpr uint64_t kMostDeadEnds = 2000;
  if (is_common() || most_dead_ends >= kMostDeadEnds) return;
  enough_dead_ends += enough_dead_ends / 2;
  most_dead_ends += most_dead_ends / 2;
}

std::optional<Stall> StallFor(const OrderSpec& spec, const Target& target) {
  if (target.lowest <= RatingOf({.technique = v1::TECHNIQUE_NAKED_SINGLE})) return std::nullopt;
  // Without givens, even a moderate puzzle makes a search work.
  const bool is_bare = spec.IsBare(target);
  const unsigned with_givens = spec.cell_count > kClassicCells ? 3 : 1;
  Stall stall = {.rating = {target.lowest.tenths - 1},
                 .enough_dead_ends = 0,
                 .most_dead_ends = is_bare ? 40U : with_givens,
                 // One that comes later makes too little work.
                 .fewest_open = std::min(spec.cell_count, kClassicCells) / 4,
                 .most_open = spec.cell_count,
                 .most_turns = 10};
  if (target.lowest <= HighestRatingOf(v1::LEVEL_HARD)) return stall;
  // From clashes up, techniques cost too much to try on every exchange.
  stall.rating = RatingOf({.technique = v1::TECHNIQUE_X_WING});
  stall.enough_dead_ends = 6;
  if (target.lowest > HighestRatingOf(v1::LEVEL_VERY_HARD)) {
    stall.enough_dead_ends = is_bare ? 1000 : 200;
    stall.most_turns *= 2;
  }
  stall.most_dead_ends = 5 * stall.enough_dead_ends;
  return stall;
}

std::optional<Candidates> ThinToAStall(std::vector<Orbit>& givens, std::span<const Orbit> all,
                                       const Stall& stall, const Candidates& without_any,
                                       Deductions& deductions) {
  std::optional<Candidates> found;
  uint64_t hardness = 0;
  const auto is_no_easier = [&](const Candidates& cells) {
    const std::optional<uint64_t> dead_ends = deductions.ProveUnique(cells, stall.most_dead_ends);
    if (!dead_ends || *dead_ends < hardness || OpenCells(cells).size() > stall.most_open)
      return false;
    found = stall.Admits(cells) ? std::optional(cells) : std::nullopt;
    hardness = found ? *dead_ends : 0;
    return true;
  };
  const auto is_done = [&] { return found && hardness >= stall.enough_dead_ends; };

  // A common stall that half the givens do not lead to is sooner found with other clues.
  const int turns = stall.is_common() ? static_cast<int>(givens.size() + 1) / 2 : stall.most_turns;
  for (int turn = 0; turn < turns && !givens.empty() && !is_done(); ++turn) {
    Orbit successor = givens.front();
    givens.erase(givens.begin());
    Candidates base = without_any;
    deductions.Reveal(givens, base);
    deductions.Advance(base, stall.rating);
    if (is_no_easier(base)) continue;
    const AnyCells open = OpenCells(base);
    for (const Orbit& other : all) {
      if (is_done() || open.size() <= stall.fewest_open) break;
      if (std::ranges::none_of(other, [&](Cell cell) { return open.Contains(cell); }) ||
          deductions.AdmitAKnownAlternative(base, other))
        continue;
      Candidates cells = base;
      deductions.Reveal({&other, 1}, cells);
      // The search is cheaper than the techniques, which seldom make it longer.
      if (!(deductions.ProveUnique(cells, stall.most_dead_ends) >= hardness)) continue;
      deductions.Advance(cells, stall.rating);
      if (is_no_easier(cells)) successor = other;
    }
    givens.push_back(successor);
  }
  return found;
}

}  // namespace nonet
