#include "grader/rules/cages.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {
namespace {

// A sum on a board, ready to be pruned.
template <Capacity kCapacity>
struct SumView {
  SumView(const Board<kCapacity>& its_board, const Sum& its_sum) : board(its_board), sum(its_sum) {
    for (int i = 0; const Sum::Term& term : sum.terms) {
      cells.Insert(term.cell);
      digits[i++] = board.DigitsOf(term.cell);
    }
  }

  CellSet<kCapacity> open() const { return cells & board.open(); }

  // Most looks at a sum find nothing, and a step is dear to make.
  bool has_news() const {
    bool has_struck = false;
    for (int i = 0; const Sum::Term& term : sum.terms)
      has_struck |= digits[i++] != board.DigitsOf(term.cell);
    return has_struck || open().has_one();
  }

  // What pruning has concluded.
  Step<kCapacity> ToStep(const Method& method) const {
    Step<kCapacity> step = {.method = method, .cells = cells, .sum = &sum};
    for (int i = 0; const Sum::Term& term : sum.terms) {
      const DigitSet kept = digits[i++];
      step.digits |= kept;
      step.eliminations.Insert(board, {term.cell}, board.CandidatesOf(term.cell) - kept);
      if (open() == CellSet<kCapacity>{term.cell} && kept.has_one()) {
        step.placement = {.cell = term.cell, .digit = kept.first()};
      }
    }
    return step;
  }

  const Board<kCapacity>& board;
  const Sum& sum;
  CellSet<kCapacity> cells;
  TermDigits digits;
  DigitSet required;
};

}  // namespace

template <Capacity kCapacity>
void FindCageCombinations(const Board<kCapacity>& board, const SumPruner& pruner,
                          StepSink<kCapacity>& sink) {
  for (const Sum& sum : board.layout().cage_sums()) {
    SumView cage(board, sum);
    if (cage.open().empty() || !pruner.KeepCombinations(sum, cage.digits, cage.required) ||
        !cage.has_news())
      continue;
    sink.Offer(cage.ToStep({.technique = cage.open().has_one() ? v1::TECHNIQUE_FULL_CAGE
                                                               : v1::TECHNIQUE_CAGE_COMBINATIONS}));
  }
}

template <Capacity kCapacity>
void FindCageLocks(const Board<kCapacity>& board, const SumPruner& pruner,
                   StepSink<kCapacity>& sink) {
  const Layout<kCapacity>& layout = board.layout();
  for (const Sum& sum : layout.cage_sums()) {
    SumView cage(board, sum);
    Houses<kCapacity> houses;
    for (const Cell cell : cage.open()) houses |= layout.HousesOf(cell);
    for (const HouseId house : houses) {
      cage.required |= board.CandidatesIn(board.OpenIn(house)) -
                       board.CandidatesIn(board.OpenIn(house) - cage.cells);
    }
    if (houses.empty() || !pruner.KeepCombinations(sum, cage.digits, cage.required)) continue;
    Step<kCapacity> step = cage.ToStep({.technique = v1::TECHNIQUE_CAGE_LOCK});
    step.digits = cage.required;
    for (const Digit digit : cage.required) {
      const CellSet<kCapacity> places = cage.cells & board.PlacesOf(digit);
      step.eliminations.Insert(board, layout.CommonPeers(places), {digit});
      if (places.has_one()) step.eliminations.Insert(board, places, layout.digits().Without(digit));
    }
    sink.Offer(step);
  }
}

template <Capacity kCapacity>
void FindCageArrangements(const Board<kCapacity>& board, const SumPruner& pruner,
                          StepSink<kCapacity>& sink) {
  for (const Sum& sum : board.layout().cage_sums()) {
    SumView cage(board, sum);
    if (cage.open().has_several() && pruner.Prune(sum, cage.digits, cage.required) &&
        cage.has_news()) {
      sink.Offer(cage.ToStep({.technique = v1::TECHNIQUE_CAGE_ARRANGEMENTS}));
    }
  }
}

template <Capacity kCapacity>
void FindInniesAndOuties(const Board<kCapacity>& board, const SumPruner& pruner, int most_open,
                         bool from_one_house, StepSink<kCapacity>& sink) {
  for (const Sum& sum : board.layout().DerivedSums(from_one_house)) {
    SumView view(board, sum);
    const int open = view.open().size();
    if (open == 0 || open > most_open || !pruner.Prune(sum, view.digits, view.required) ||
        !view.has_news())
      continue;
    const bool is_plainest = open == 1 && sum.houses == 1;
    sink.Offer(view.ToStep(is_plainest
                               ? Method{.technique = v1::TECHNIQUE_SINGLE_INNIE_OUTIE}
                               : Method{.technique = v1::TECHNIQUE_INNIES_OUTIES,
                                        .further_parts = open - 2 + (sum.houses > 1 ? 1 : 0)}));
  }
}

NONET_INSTANTIATE_FINDER(FindCageCombinations);
NONET_INSTANTIATE_FINDER(FindCageLocks);
NONET_INSTANTIATE_FINDER(FindCageArrangements);
NONET_INSTANTIATE_FINDER(FindInniesAndOuties);

}  // namespace nonet
