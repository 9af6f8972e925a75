#ifndef NONET_GENERATOR_RESULTS_FIGURES_H_
#define NONET_GENERATOR_RESULTS_FIGURES_H_

#include <algorithm>
#include <array>

#include "proto/puzzle.pb.h"

namespace nonet {

// Compares the results of two searches, either of which may have given up.

struct Figure {
  bool Contradicts(Figure other) const {
    return (!is_lower_bound && value < other.value) ||
           (!other.is_lower_bound && other.value < value);
  }
  bool TellsMoreThan(Figure other) const {
    return other.is_lower_bound && (!is_lower_bound || value > other.value);
  }

  double value;
  bool is_lower_bound;
};

// A figure that the grade lacks is a lower bound of 0.
inline std::array<Figure, 4> FiguresOf(const v1::Grade& grade) {
  const auto figure = [](double value, bool is_exact) { return Figure{value, !is_exact}; };
  return {
      figure(grade.level(),
             grade.level() != v1::LEVEL_UNSPECIFIED && !grade.level_is_lower_bound()),
      figure(grade.rating(), grade.has_rating() && !grade.rating_is_lower_bound()),
      figure(grade.guess_depth(), grade.has_guess_depth() && !grade.guess_depth_is_lower_bound()),
      figure(grade.guesses(), grade.has_guesses() && !grade.guesses_is_lower_bound())};
}

inline bool Contradicts(const v1::Grade& one, const v1::Grade& other) {
  return !std::ranges::equal(FiguresOf(one), FiguresOf(other),
                             [](Figure a, Figure b) { return !a.Contradicts(b); });
}

inline Figure FigureOf(const v1::SolutionCount& count) {
  return {static_cast<double>(count.count()), count.is_lower_bound()};
}

inline bool IsSettled(v1::Verdict verdict) {
  return verdict != v1::VERDICT_UNSPECIFIED && verdict != v1::VERDICT_UNDECIDED;
}

}  // namespace nonet

#endif  // NONET_GENERATOR_RESULTS_FIGURES_H_
