#include "grader/hints/refutation.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/work_meter.h"
#include "grader/explanation/deduction.h"
#include "grader/explanation/names.h"
#include "grader/hints/trial.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Nobody would read more.
constexpr int kMostGuesses = 200;
constexpr size_t kLongestRefutation = 20'000;

template <Capacity kCapacity>
Cell TightestCell(const Board<kCapacity>& board) {
  Cell best = board.open().first();
  for (const Cell cell : board.open()) {
    if (board.CandidatesOf(cell).size() < board.CandidatesOf(best).size()) best = cell;
  }
  return best;
}

// A guess and all that it forces. If that is no contradiction, each digit of some cell fails.
struct Branch {
  Candidate guess;
  std::vector<Inference> forced = {};
  std::vector<Branch> alternatives = {};
};

template <Capacity kCapacity>
std::optional<Branch> Refute(Trial<kCapacity> trial, Candidate guess, int& guesses_left,
                             WorkMeter& meter) {
  if (guesses_left-- <= 0 || meter.exhausted()) return std::nullopt;
  trial.Place(guess);
  Branch branch = {guess, trial.FollowUp()};
  meter.Spend((branch.forced.size() + 1) * trial.board().open().size());
  if (!trial.contradiction().empty()) return branch;
  if (trial.board().open().empty()) return std::nullopt;
  const Cell cell = TightestCell(trial.board());
  for (const Digit digit : trial.board().CandidatesOf(cell)) {
    std::optional<Branch> alternative = Refute(trial, {cell, digit}, guesses_left, meter);
    if (!alternative) return std::nullopt;
    branch.alternatives.push_back(*std::move(alternative));
  }
  return branch;
}

// Drops the inferences that the contradiction does not need.
template <Capacity kCapacity>
void Trim(const Trial<kCapacity>& start, std::vector<Inference>& forced) {
  for (size_t dropped = forced.size(); dropped-- > 0;) {
    Trial<kCapacity> trial = start;
    for (size_t i = 0; i < forced.size() && trial.contradiction().empty(); ++i) {
      if (i != dropped && !trial.Apply(forced[i])) break;
    }
    if (!trial.contradiction().empty()) forced.erase(forced.begin() + static_cast<int>(dropped));
  }
}

void NoteGrounds(const Inference& inference, Deduction& deduction) {
  if (inference.kind != Inference::Kind::kLock) deduction.cells.Insert(inference.candidate.cell);
  if (inference.scope != nullptr) deduction.AddClues(inference.scope->clues);
}

// Also notes in the deduction what its first branch rests on.
template <Capacity kCapacity>
std::string Tell(Trial<kCapacity> trial, Branch branch, const Names& names, int depth,
                 Deduction& deduction) {
  const std::string guess = trial.WordsFor({Inference::Kind::kSingle, branch.guess});
  trial.Place(branch.guess);
  if (branch.alternatives.empty()) Trim(trial, branch.forced);
  if (depth == 0) deduction.cells.Insert(branch.guess.cell);

  std::vector<std::string> claims;
  for (const Inference& inference : branch.forced) {
    if (!trial.contradiction().empty()) break;
    if (std::string claim = trial.WordsFor(inference);
        !claim.empty() && std::ranges::count(claims, claim) == 0 &&
        (claims.empty() || !claims.back().starts_with(claim + " by")))
      claims.push_back(std::move(claim));
    trial.Apply(inference);
    if (depth == 0) NoteGrounds(inference, deduction);
  }
  if (branch.alternatives.empty()) {
    claims.push_back(trial.contradiction());
  } else {
    const Cell cell = branch.alternatives.front().guess.cell;
    claims.push_back(
        absl::StrCat(names.Of(cell), " is ", names.OneOf(trial.board().CandidatesOf(cell))));
  }
  std::string text = absl::StrCat(std::string(2 * depth, ' '), "If ", guess, ", then ",
                                  Names::List(claims), branch.alternatives.empty() ? "." : ":");
  for (Branch& alternative : branch.alternatives)
    absl::StrAppend(&text, "\n", Tell(trial, std::move(alternative), names, depth + 1, deduction));
  return text;
}

// The false candidate whose refutation costs least, with at most `most_guesses`.
template <Capacity kCapacity>
std::optional<Branch> QuickestRefutation(const Trial<kCapacity>& start, const Grid& solution,
                                         int most_guesses, WorkMeter& meter) {
  std::optional<Branch> best;
  int least_cost = std::numeric_limits<int>::max();
  const int fewest = start.board().CandidatesOf(TightestCell(start.board())).size();
  for (const Cell cell : start.board().open()) {
    const DigitSet digits = start.board().CandidatesOf(cell);
    // Deep searches are expensive, so they are kept for the cells that they may settle.
    if (most_guesses > 1 && digits.size() > fewest) continue;
    for (const Digit digit : digits.Without(solution.DigitAt(cell))) {
      int guesses_left = most_guesses;
      std::optional<Branch> branch = Refute(start, {cell, digit}, guesses_left, meter);
      if (!branch) continue;
      const int cost = 100 * (most_guesses - guesses_left) +
                       static_cast<int>(branch->forced.size()) + 8 * digits.size();
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = std::move(branch);
    }
  }
  return best;
}

}  // namespace

template <Capacity kCapacity>
Deduction RefuteAGuess(const Board<kCapacity>& board, const Grid& solution, const Names& names,
                       WorkMeter& meter) {
  const Trial start(board, names);
  std::optional<Branch> branch = QuickestRefutation(start, solution, 1, meter);
  if (!branch) branch = QuickestRefutation(start, solution, kMostGuesses, meter);
  if (branch) {
    Deduction deduction;
    deduction.technique = v1::TECHNIQUE_GUESS;
    deduction.eliminations = {branch->guess};
    deduction.digits = {branch->guess.digit};
    deduction.refutation = Tell(start, *std::move(branch), names, 0, deduction);
    if (deduction.refutation.size() <= kLongestRefutation) return deduction;
  }
  Deduction deduction;
  deduction.technique = v1::TECHNIQUE_GUESS;
  const Cell cell = TightestCell(board);
  deduction.placement = {cell, solution.DigitAt(cell)};
  deduction.cells = {cell};
  deduction.digits = board.CandidatesOf(cell);
  deduction.refutation = absl::StrCat(
      "No technique applies, and no refutation is short enough to follow. So this is no "
      "deduction: ",
      names.Of(cell), " is revealed from the solution.");
  return deduction;
}

template <Capacity kCapacity>
void TellClash(const Board<kCapacity>& board, const Names& names, Deduction& clash) {
  const Trial start(board, names);
  Trial trial = start;
  trial.Place(clash.eliminations.front());
  clash.refutation = Tell(start, {clash.eliminations.front(), trial.FollowUp()}, names, 0, clash);
}

NONET_INSTANTIATE_FINDER(RefuteAGuess);
NONET_INSTANTIATE_FINDER(TellClash);

}  // namespace nonet
