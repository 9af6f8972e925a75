#include "generator/local_search/clue_moves.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <ranges>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "generator/grids/clues.h"
#include "generator/thinning/needed_givens.h"
#include "solver/model/candidates.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "solver/verify/clashes.h"

namespace nonet {
namespace {

using Change = ClueLayer::Change;

constexpr int kPatienceToSettle = 25;
constexpr uint64_t kDeadEndsForAnyLevel = 150;
constexpr int kPatienceForLeanClues = 200;  // that usually come with givens
constexpr int kPatienceToMend = 1;
constexpr int kVariationsToStall = 3;
constexpr int kLooseningsForEachTurn = 3;
constexpr int kAttemptsToWeaken = 40;
// After so many drafts that were too easy, one that meets the order is too rare to be choosy about.
constexpr int kManyMisses = 4;

// An easy puzzle shows more than it must.
int FewestGivens(const OrderSpec& spec, const Target& target) {
  if (spec.max_clues < spec.cell_count || spec.min_clues > 0) return spec.min_clues;
  return target.highest <= HighestRatingOf(v1::LEVEL_EASY) && spec.plans.size() < 2
             ? spec.cell_count / 6
             : 0;
}

auto Meets(const AnyCells& cells) {
  return [cells](const Orbit& orbit) {
    return std::ranges::any_of(orbit, [&](Cell cell) { return cells.Contains(cell); });
  };
}

int CountCandidates(const Candidates& cells) {
  return std::transform_reduce(cells.begin(), cells.end(), 0, std::plus(),
                               [](DigitSet digits) { return digits.size(); });
}

// Such as whispers, with all digits reversed, or sandwiches, with the lowest and highest exchanged.
bool HoldsWithOtherDigits(const Draft& draft) {
  const int highest = draft.solution.size() - 1;
  return std::ranges::any_of(std::array{true, false}, [&](bool reverses_all) {
    Grid other = draft.solution;
    for (const Cell cell : other.cells()) {
      if (const int digit = other.DigitAt(cell).index(); reverses_all || digit % highest == 0)
        other.Set(cell, Digit(highest - digit));
    }
    return FindClashes(*draft.problem.topology, other).empty();
  });
}

}  // namespace

ClueMoves::ClueMoves(const OrderSpec& spec, const Target& target, Random& random, ClueCache& cache,
                     const Context& context)
    : spec_(spec),
      target_(target),
      stall_(StallFor(spec, target)),
      ceiling_(stall_ ? stall_->rating
                      : std::min(target.highest, HighestRatingOf(v1::LEVEL_MODERATE))),
      chooses_givens_(!spec.pattern && !spec.IsBare(target)),
      random_(random),
      cache_(cache),
      context_(context),
      layer_(spec, target, random, cache, context) {}

absl::Status ClueMoves::Start(Draft& draft) {
  visited_.clear();
  NONET_RETURN_IF_ERROR(layer_.Lay(draft));
  if (spec_.pattern) draft.problem.givens = CluesAt(*spec_.pattern, draft.solution);
  if (spec_.max_clues == 0 && !spec_.Lays(Laying::Option::kBare) && HoldsWithOtherDigits(draft))
    return absl::NotFoundError(
        "still held with some digits exchanged throughout, which only a given can rule out");
  if (NeedsWeakClues()) Weaken(draft);
  Outcome outcome =
      Thin(draft, spec_.max_clues == spec_.cell_count || spec_.Lays(Laying::Option::kBare)
                      ? kPatienceToSettle
                      : kPatienceForLeanClues);
  if (outcome == Outcome::kAmbiguous) return absl::NotFoundError("needed more givens");
  for (int attempt = 0; outcome == Outcome::kTooEasy && attempt < kVariationsToStall; ++attempt) {
    Draft next = draft;
    const Outcome then = Vary(next);
    if (then == Outcome::kAmbiguous) continue;
    draft = std::move(next);
    outcome = then;
  }
  if (outcome == Outcome::kFit && IsNew(draft)) return absl::OkStatus();
  ++misses_;
  return absl::NotFoundError("were too easy");
}

std::vector<Draft> ClueMoves::Neighbours(const Draft& draft, const Assessment& assessment) {
  if (assessment.fault == Fault::kTooEasy && stall_) {
    ++misses_;
    stall_->Deepen();  // How many dead ends make a level differs from kind to kind.
  }
  Draft next = draft;
  next.grade.reset();
  // Where clues are everywhere, one more given may leave nothing to do.
  const bool tries_other_digits = chooses_givens_ && target_.level == v1::LEVEL_MODERATE &&
                                  spec_.Lays(Laying::Option::kEvery) && random_.Below(3) == 0;
  const bool eases = !assessment.stuck.empty() && !tries_other_digits;
  const bool is_fit = eases ? Ease(assessment.stuck, next) : Vary(next) == Outcome::kFit;
  return is_fit ? std::vector{next} : std::vector<Draft>();
}

bool ClueMoves::IsNew(const Draft& neighbour) {
  return visited_.insert(SpellingOf(neighbour.problem)).second;
}

int ClueMoves::PatienceFor(const Assessment& assessment) const {
  const bool can_be_eased = !assessment.stuck.empty();
  if (assessment.meets_order() && misses_ >= kManyMisses) return 0;
  if (assessment.meets_order() && can_be_eased && !stall_) return 10;
  if (assessment.meets_order()) return can_be_eased || spec_.cell_count < kClassicCells ? 4 : 1;
  // A rare level depends more on the clues than on the givens, so a new start does better.
  return target_.is_rare() || (target_.level == v1::LEVEL_EVIL && !can_be_eased) ? 1 : 4;
}

Deductions& ClueMoves::DeductionsFor(const Draft& draft) {
  if (!deductions_ || !deductions_->IsFor(draft))
    deductions_.emplace(draft.problem.topology, draft.solution, context_, cache_.mdds);
  return *deductions_;
}

std::vector<Orbit> ClueMoves::OrbitsForGivens(const Draft& draft) {
  std::vector<Orbit> orbits = spec_.orbits;
  std::erase_if(orbits, Meets(ArrowheadsOf(draft.clues)));
  random_.Shuffle(orbits);
  // A given on a clue does the clue's work.
  AnyCells clued;
  for (const auto& orbit : draft.clues) clued |= CellsUnder(*orbit);
  std::ranges::stable_partition(orbits, Meets(clued));
  return orbits;
}

ClueMoves::Outcome ClueMoves::Thin(Draft& draft, int patience) {
  const Outcome outcome = chooses_givens_ ? ChooseGivens(draft) : Outcome::kAmbiguous;
  return outcome == Outcome::kAmbiguous ? Settle(draft, patience) : outcome;
}

ClueMoves::Outcome ClueMoves::ChooseGivens(Draft& draft) {
  Deductions& deductions = DeductionsFor(draft);
  const std::vector<Orbit> all = OrbitsForGivens(draft);
  const Candidates without_any = deductions.From(Grid(draft.ground->geometry()));
  Candidates with_all = without_any;
  deductions.Reveal(all, with_all);
  // Singles cheaply dispose of most.
  std::vector<Orbit> needed = NeededGivens(all, {}, without_any, deductions);
  if (!stall_) needed = NeededGivens(needed, ceiling_, without_any, deductions);
  bool is_unique = OpenCells(with_all).empty();
  std::optional<Candidates> at_stall;
  if (is_unique && stall_) {
    // A way in is wanted; but where few givens are needed, the first digit is the hard one.
    constexpr size_t kFewOrbits = 4;
    Stall later = *stall_;
    if (later.is_common()) later.most_open = 3 * spec_.cell_count / 4;
    at_stall = ThinToAStall(needed, all, later, without_any, deductions);
    if (!at_stall && needed.size() <= kFewOrbits)
      at_stall = ThinToAStall(needed, all, *stall_, without_any, deductions);
  }

  AnyCells cells;
  for (const Orbit& orbit : needed | std::views::reverse) {
    if (cells.size() + orbit.size() > spec_.max_clues) {
      is_unique = false;
    } else {
      for (const Cell cell : orbit) cells.Insert(cell);
    }
  }
  draft.problem.givens = CluesAt(cells, draft.solution);
  if (at_stall) {
    // A digit that is found before the stall can be given without ending it.
    std::vector<Orbit> harmless = all;
    std::erase_if(harmless, Meets(OpenCells(*at_stall)));
    PadClues(harmless, spec_.min_clues, spec_.max_clues, random_, draft);
  }
  PadClues(all, FewestGivens(spec_, target_), spec_.max_clues, random_, draft);
  if (!is_unique) return Outcome::kAmbiguous;
  return stall_ && !at_stall ? Outcome::kTooEasy : Outcome::kFit;
}

Candidates ClueMoves::Reached(const Draft& draft, const Candidates* earlier) {
  Deductions& deductions = DeductionsFor(draft);
  Candidates cells = deductions.From(draft.problem.givens);
  if (earlier != nullptr) deductions.KeepOnly(*earlier, cells);
  deductions.Advance(cells, ceiling_);
  return cells;
}

bool ClueMoves::IsAtAStall(const Draft& draft, const Candidates& cells) {
  // Without a level, any one solution will do.
  if (!stall_ && !target_.needs_grade())
    return spec_.max_clues < spec_.cell_count &&
           DeductionsFor(draft).ProveUnique(cells, kDeadEndsForAnyLevel);
  return stall_ && stall_->Admits(cells) &&
         DeductionsFor(draft).ProveUnique(cells, stall_->most_dead_ends);
}

ClueMoves::Outcome ClueMoves::Settle(Draft& draft, int patience) {
  const auto is_settled = [&](const Candidates& cells) {
    return OpenCells(cells).empty() || IsAtAStall(draft, cells);
  };
  Candidates cells = Reached(draft);
  bool is_done = is_settled(cells);
  for (int stale = 0; !is_done; ++stale) {
    if (stale == patience || context_.ShouldStop()) return Outcome::kAmbiguous;
    Draft next = draft;
    const Change change = layer_.Tighten(OpenCells(cells), next);
    if (change == Change::kNone) continue;
    Candidates then = Reached(next, change == Change::kAdded ? &cells : nullptr);
    const int gain = CountCandidates(cells) - CountCandidates(then);
    if (gain < (change == Change::kAdded ? 1 : 0)) continue;
    if (gain > 0) stale = -1;
    draft = std::move(next);
    cells = std::move(then);
    // A cage that is split no longer keeps the digits of its parts apart.
    is_done =
        is_settled(cells) && (change == Change::kAltered || is_settled(cells = Reached(draft)));
  }
  if (!stall_ || (stall_->is_common() && !OpenCells(cells).empty())) return Outcome::kFit;
  return LoosenToAStall(draft) ? Outcome::kFit : Outcome::kTooEasy;
}

bool ClueMoves::LoosenToAStall(Draft& draft) {
  uint64_t hardness = 0;
  bool stalls = false;
  for (int attempt = 0; attempt < kLooseningsForEachTurn * stall_->most_turns &&
                        (!stalls || hardness < stall_->enough_dead_ends) && !context_.ShouldStop();
       ++attempt) {
    Draft next = draft;
    if (layer_.Loosen(next) == Change::kNone) continue;
    const Candidates cells = Reached(next);
    const std::optional<uint64_t> dead_ends =
        DeductionsFor(next).ProveUnique(cells, stall_->most_dead_ends);
    if (!dead_ends || *dead_ends < hardness) continue;
    draft = std::move(next);
    stalls = stall_->Admits(cells);
    hardness = *dead_ends;
  }
  return stalls;
}

bool ClueMoves::NeedsWeakClues() const {
  return chooses_givens_ && stall_ && spec_.Lays(Laying::Option::kEvery) &&
         (!stall_->is_common() || misses_ >= kManyMisses);
}

void ClueMoves::Weaken(Draft& draft) {
  const auto left_by = [&](const Draft& each) {
    return CountCandidates(DeductionsFor(each).From(each.problem.givens));
  };
  int most = left_by(draft);
  for (int attempt = 0; attempt < kAttemptsToWeaken && !context_.ShouldStop(); ++attempt) {
    Draft next = draft;
    if (layer_.Loosen(next) == Change::kNone) continue;
    if (const int left = left_by(next); left >= most) {
      most = left;
      draft = std::move(next);
    }
  }
}

// Other givens cost least, since the rules stay compiled.
ClueMoves::Outcome ClueMoves::Vary(Draft& draft) {
  const bool loosens =
      !chooses_givens_ || (!spec_.plans.empty() && !NeedsWeakClues() && random_.Below(2) == 0);
  if (loosens && layer_.Loosen(draft) == Change::kNone) return Outcome::kAmbiguous;
  return Thin(draft, kPatienceToMend);
}

bool ClueMoves::Ease(const AnyCells& stuck, Draft& draft) {
  if (chooses_givens_) {
    AnyCells allowed;
    for (const Orbit& orbit : OrbitsForGivens(draft)) {
      for (const Cell cell : orbit) allowed.Insert(cell);
    }
    if (AddClueAmong(stuck & allowed, spec_.orbits, spec_.max_clues, random_, draft)) return true;
  }
  return layer_.Tighten(stuck, draft) != Change::kNone &&
         Settle(draft, kPatienceToMend) == Outcome::kFit;
}

}  // namespace nonet
