#include "grader/hints/refutation.h"

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/work_meter.h"
#include "grader/hints/deduction.h"
#include "grader/hints/names.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"
#include "solver/sums/sum_pruner.h"

namespace nonet {
namespace {

// Nobody would read more.
constexpr int kMostGuesses = 200;

// A board on which guesses are followed up.
template <int kCapacity>
class Trial {
 public:
  Trial(const Board<kCapacity>& board, const SumPruner& pruner, const Names& names)
      : board_(board), pruner_(&pruner), names_(&names) {}

  const Board<kCapacity>& board() const { return board_; }

  // What cannot be, in words. It is empty while all is well.
  const std::string& contradiction() const { return contradiction_; }

  void Place(Candidate placement) {
    board_.Place(placement);
    for (const Sum& sum : board_.layout().cage_sums()) Prune(sum);
    for (const Cell cell : board_.open()) {
      if (board_.CandidatesOf(cell).empty()) Contradict(names_->Of(cell), " has no digit left");
    }
    for (const HouseId house : board_.layout().houses()) {
      DigitSet lacking = board_.layout().digits();
      for (const Cell cell : board_.layout().CellsOf(house)) lacking -= board_.DigitsOf(cell);
      if (!lacking.empty())
        Contradict(names_->Of(house),
                   absl::StrCat(" has no place for ", Names::Of(lacking.first())));
    }
  }

  bool IsSingle(Candidate candidate) const {
    if (!board_.CandidatesOf(candidate.cell).Contains(candidate.digit)) return false;
    bool is_single = board_.CandidatesOf(candidate.cell).has_one();
    for (const HouseId house : board_.layout().HousesOf(candidate.cell))
      is_single |= board_.PlacesIn(house, candidate.digit).has_one();
    return is_single;
  }

  // Places singles until there is a contradiction or none is left, and returns them.
  std::vector<Candidate> FollowUp() {
    std::vector<Candidate> forced;
    for (size_t before = 1; before != forced.size();) {
      before = forced.size();
      for (const Cell cell : board_.open()) {
        for (const Digit digit : board_.CandidatesOf(cell)) {
          if (contradiction_.empty() && IsSingle({cell, digit}))
            Place(forced.emplace_back(Candidate{cell, digit}));
        }
      }
    }
    return forced;
  }

 private:
  void Contradict(std::string_view subject, std::string_view predicate) {
    if (contradiction_.empty()) contradiction_ = absl::StrCat(subject, predicate);
  }

  void Prune(const Sum& sum) {
    TermDigits digits;
    DigitSet required;
    for (int i = 0; const Sum::Term& term : sum.terms) digits[i++] = board_.DigitsOf(term.cell);
    if (!pruner_->Prune(sum, digits, required)) {
      Contradict(names_->CageOf(sum), " cannot make its sum");
      return;
    }
    for (int i = 0; const Sum::Term& term : sum.terms) {
      for (const Digit digit : board_.CandidatesOf(term.cell) - digits[i++])
        board_.Eliminate({term.cell}, digit);
    }
  }

  Board<kCapacity> board_;
  const SumPruner* pruner_;
  const Names* names_;
  std::string contradiction_;
};

template <int kCapacity>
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
  std::vector<Candidate> forced = {};
  std::vector<Branch> alternatives = {};
};

template <int kCapacity>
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

// Drops the placements that the contradiction does not need.
template <int kCapacity>
void Trim(const Trial<kCapacity>& start, std::vector<Candidate>& forced) {
  for (size_t dropped = forced.size(); dropped-- > 0;) {
    Trial<kCapacity> trial = start;
    for (size_t i = 0; i < forced.size() && trial.contradiction().empty(); ++i) {
      if (i == dropped) continue;
      if (!trial.IsSingle(forced[i])) break;
      trial.Place(forced[i]);
    }
    if (!trial.contradiction().empty()) forced.erase(forced.begin() + static_cast<int>(dropped));
  }
}

template <int kCapacity>
std::string Tell(Trial<kCapacity> trial, Branch branch, const Names& names, int depth,
                 AnyCells& cells) {
  const auto claim = [&](Candidate c) {
    if (depth == 0) cells.Insert(c.cell);
    return absl::StrCat(names.Of(c.cell), " is ", Names::Of(c.digit));
  };
  trial.Place(branch.guess);
  if (branch.alternatives.empty()) Trim(trial, branch.forced);
  std::vector<std::string> claims;
  for (const Candidate placement : branch.forced) {
    if (!trial.contradiction().empty()) break;
    trial.Place(placement);
    claims.push_back(claim(placement));
  }
  if (branch.alternatives.empty()) {
    claims.push_back(trial.contradiction());
  } else {
    const Cell cell = branch.alternatives.front().guess.cell;
    claims.push_back(
        absl::StrCat(names.Of(cell), " is ", names.OneOf(trial.board().CandidatesOf(cell))));
  }
  std::string text =
      absl::StrCat(std::string(2 * depth, ' '), "If ", claim(branch.guess), ", then ",
                   Names::List(claims), branch.alternatives.empty() ? "." : ":");
  for (Branch& alternative : branch.alternatives)
    absl::StrAppend(&text, "\n", Tell(trial, std::move(alternative), names, depth + 1, cells));
  return text;
}

// The false candidate whose refutation costs least, with at most `most_guesses`.
template <int kCapacity>
std::optional<Branch> QuickestRefutation(const Trial<kCapacity>& start, const Grid& solution,
                                         int most_guesses, WorkMeter& meter) {
  std::optional<Branch> best;
  int least_cost = std::numeric_limits<int>::max();
  const int fewest = start.board().CandidatesOf(TightestCell(start.board())).size();
  for (const Cell cell : start.board().open()) {
    const DigitSet digits = start.board().CandidatesOf(cell);
    // Deep searches are dear, so they are kept for the cells that they may settle.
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

template <int kCapacity>
Deduction RefuteAGuess(const Board<kCapacity>& board, const Grid& solution, const SumPruner& pruner,
                       const Names& names, WorkMeter& meter) {
  const Trial start(board, pruner, names);
  std::optional<Branch> branch = QuickestRefutation(start, solution, 1, meter);
  if (!branch) branch = QuickestRefutation(start, solution, kMostGuesses, meter);
  Deduction deduction;
  deduction.technique = v1::TECHNIQUE_GUESS;
  if (branch) {
    deduction.eliminations = {branch->guess};
    deduction.digits = {branch->guess.digit};
    deduction.refutation = Tell(start, *std::move(branch), names, 0, deduction.cells);
    return deduction;
  }
  const Cell cell = TightestCell(board);
  deduction.placement = {cell, solution.DigitAt(cell)};
  deduction.cells = {cell};
  deduction.digits = board.CandidatesOf(cell);
  deduction.refutation =
      absl::StrCat("With ", names.OneOf(deduction.digits.Without(solution.DigitAt(cell))), " in ",
                   names.Of(cell), ", a full search finds no solution. It is too long to show.");
  return deduction;
}

NONET_INSTANTIATE_FINDER(RefuteAGuess);

}  // namespace nonet
