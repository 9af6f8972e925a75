#ifndef NONET_GRADER_EXPLANATION_SCOPE_EVIDENCE_H_
#define NONET_GRADER_EXPLANATION_SCOPE_EVIDENCE_H_

#include <array>
#include <span>
#include <string>
#include <vector>

#include "grader/board/scope.h"
#include "grader/explanation/clue_words.h"
#include "grader/explanation/names.h"
#include "solver/mdd/fragment.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/record/position.h"

namespace nonet {

// Shows what a search within one scope found, so that a player can check it.
class ScopeEvidence {
 public:
  ScopeEvidence(const Scope& scope, const Position& position);

  // What its sums say: "r1c1 + 7 = r2c1".
  std::string Equation() const;

  // The rest are sentences, each with a space before it.

  // How far the least and the most that the sum's cells can hold are from its total.
  std::string Bounds() const;
  // Why these candidates are in no way to fill it.
  std::string Against(std::span<const Candidate> struck) const;
  // Why every way to fill it has these digits in those places.
  std::string For(DigitSet needed, const AnyCells& places) const;
  // What is left to the `struck` cells, for each place that a digit can take.
  std::string ByPlace(Digit digit, const AnyCells& places, const AnyCells& struck) const;

 private:
  struct Side {
    std::vector<std::string> terms;
    int least = 0;
    int most = 0;
  };

  std::array<Side, 2> SidesOf(const Fragment::Total& sum) const;
  // What follows from `digits`, beyond what the player has been `told`.
  std::string FollowPairs(ScopeDigits digits, const ScopeDigits& told) const;
  bool IsOpen(int place) const { return !position_.digits[scope_.cells()[place]]; }
  std::string NameOf(int place) const { return names_.Of(scope_.cells()[place]); }
  std::vector<int> InOrderOfLabel(Way way) const;

  // These are empty where they would be too long, or do not apply.
  std::string ListWays() const;
  std::string ListFacets() const;
  std::string ListReadings(std::span<const Candidate> struck) const;
  std::string ListTotals(std::span<const Candidate> struck) const;
  std::string ListConsequences(std::span<const Candidate> struck) const;
  std::string ListLack(Digit digit) const;
  std::string ListNeeds() const;

  const Scope& scope_;
  const Position& position_;
  Names names_;
  ScopeDigits digits_;
  ClueWords words_;  // if the scope is a whole clue
};

}  // namespace nonet

#endif  // NONET_GRADER_EXPLANATION_SCOPE_EVIDENCE_H_
