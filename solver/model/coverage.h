#ifndef NONET_SOLVER_MODEL_COVERAGE_H_
#define NONET_SOLVER_MODEL_COVERAGE_H_

namespace nonet {

// Which elements are in at least one of some sets, and which in at least two.
template <typename Set>
struct Coverage {
  Set once;
  Set twice;

  constexpr void Add(const Set& set) {
    twice |= once & set;
    once |= set;
  }
  constexpr Set exactly_once() const { return once - twice; }
};

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_COVERAGE_H_
