#include "tools/cli/tally.h"

#include <algorithm>
#include <functional>

namespace nonet {

Tally& Tally::operator+=(const Tally& other) {
  puzzles += other.puzzles;
  unreadable += other.unreadable;
  wrong_solutions += other.wrong_solutions;
  ungraded += other.ungraded;
  bounded_levels += other.bounded_levels;
  std::ranges::transform(by_verdict, other.by_verdict, by_verdict.begin(), std::plus());
  std::ranges::transform(by_level, other.by_level, by_level.begin(), std::plus());
  return *this;
}

}  // namespace nonet
