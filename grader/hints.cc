#include "grader/hints.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "grader/board/capacity.h"
#include "grader/explanation/deduction.h"
#include "grader/hints/hint_options.h"
#include "grader/hints/step_record.h"
#include "grader/hints/tutor.h"
#include "grader/rating/scale.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/record/position.h"
#include "solver/solver.h"
#include "solver/status_macros.h"

namespace nonet {
namespace {

absl::Status Apply(const v1::Step& step, Position& position) {
  const auto candidate_of = [&](int cell, int digit) -> absl::StatusOr<Candidate> {
    if (cell >= 0 && cell < position.digits.cell_count() && digit >= 1 &&
        digit <= position.size() && !position.problem.givens[Cell(cell)])
      return Candidate{Cell(cell), DigitFromNumber(digit)};
    return absl::InvalidArgumentError("the step does not belong to this puzzle");
  };
  for (const v1::Candidate& record : step.eliminations()) {
    NONET_ASSIGN_OR_RETURN(const Candidate struck, candidate_of(record.cell(), record.digit()));
    position.marks[struck.cell] = position.CandidatesOf(struck.cell).Without(struck.digit);
  }
  for (const v1::Candidate& record : step.placements()) {
    NONET_ASSIGN_OR_RETURN(const Candidate placed, candidate_of(record.cell(), record.digit()));
    position.Place(placed);
  }
  if (step.mistake() == v1::MISTAKE_UNSPECIFIED || step.cells().empty() || step.digits().empty())
    return absl::OkStatus();
  NONET_ASSIGN_OR_RETURN(const Candidate faulty, candidate_of(step.cells(0), step.digits(0)));
  if (step.mistake() == v1::MISTAKE_WRONG_ENTRY)
    position.digits.Clear(faulty.cell);
  else
    position.marks[faulty.cell].Insert(faulty.digit);
  return absl::OkStatus();
}

// A unique puzzle, and what it takes to find its steps.
class StepFinder {
 public:
  StepFinder(const Problem& problem, const Grid& solution, const Context& context)
      : solution_(solution), tutor_(Tutor::For(problem, solution, context)), context_(context) {}

  absl::StatusOr<std::vector<v1::Step>> StepsFrom(const Position& position,
                                                  const HintOptions& options) const {
    std::vector<v1::Step> steps = MistakesIn(position, solution_);
    if (steps.size() > 1 && !options.all) steps.resize(1);
    if (!steps.empty() || position.digits == solution_) return steps;
    for (const Deduction& deduction :
         tutor_->Find(position, options, context_.budget.value_or(kDefaultHintBudget), context_)) {
      if (!AgreesWithSolution(deduction)) {
        return absl::InternalError(absl::StrCat("a step by ", TechniqueTitle(deduction.technique),
                                                " is wrong; please report this puzzle"));
      }
      steps.push_back(RecordOf(deduction, position));
    }
    if (context_.ShouldStop())
      return absl::DeadlineExceededError("stopped before the steps were found");
    return steps;
  }

 private:
  bool AgreesWithSolution(const Deduction& deduction) const {
    const auto is_true = [&](Candidate candidate) {
      return solution_[candidate.cell] == candidate.digit;
    };
    return deduction.placement ? is_true(*deduction.placement)
                               : std::ranges::none_of(deduction.eliminations, is_true);
  }

  Grid solution_;
  std::unique_ptr<Tutor> tutor_;
  const Context& context_;
};

absl::StatusOr<v1::Puzzle> Teach(v1::Puzzle puzzle, const HintOptions& options, bool to_the_end,
                                 const Context& context) {
  NONET_ASSIGN_OR_RETURN(Position position, ToPosition(puzzle));
  NONET_ASSIGN_OR_RETURN(puzzle, Check(std::move(puzzle), {}, context.WithBudget(std::nullopt)));
  puzzle.clear_steps();
  if (puzzle.uniqueness().verdict() != v1::VERDICT_UNIQUE) return puzzle;
  NONET_RETURN_IF_ERROR(RefuseIfBeyondCapacity(position.topology()));
  Grid solution;
  NONET_RETURN_IF_ERROR(solution.Parse(puzzle.solution(), position.topology().geometry()));
  if (to_the_end && position.digits == solution) position.digits = position.problem.givens;
  const StepFinder finder(position.problem, solution, context);
  // Each step mends a mistake, fills a cell or strikes a candidate, so this ends.
  while (true) {
    NONET_ASSIGN_OR_RETURN(std::vector<v1::Step> steps, finder.StepsFrom(position, options));
    const bool goes_on = to_the_end && !steps.empty();
    if (goes_on) NONET_RETURN_IF_ERROR(Apply(steps.front(), position));
    for (v1::Step& step : steps) *puzzle.add_steps() = std::move(step);
    if (!goes_on) return puzzle;
  }
}

}  // namespace

absl::Status ValidateHintOptions(const HintOptions& options) {
  const v1::Technique technique = options.technique;
  if (!v1::Technique_IsValid(technique))
    return absl::InvalidArgumentError("technique: it is unknown");
  if (TierOf(technique) != Tier::kChain) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("the technique '", TechniqueTitle(technique),
                   "' is for grades; hints show its steps as x-chain, xy-chain, aic or guess"));
}

absl::StatusOr<v1::Puzzle> Hint(v1::Puzzle puzzle, const HintOptions& options,
                                const Context& context) {
  NONET_RETURN_IF_ERROR(ValidateHintOptions(options));
  return Teach(std::move(puzzle), options, /*to_the_end=*/false, context);
}

absl::StatusOr<v1::Puzzle> Explain(v1::Puzzle puzzle, const Context& context) {
  return Teach(std::move(puzzle), {}, /*to_the_end=*/true, context);
}

absl::Status ApplyStep(const v1::Step& step, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(Position position, ToPosition(puzzle));
  NONET_RETURN_IF_ERROR(Apply(step, position));
  *puzzle.mutable_progress() = ProgressOf(position);
  return absl::OkStatus();
}

v1::Step Reveal(v1::Step step, HintStage stage) {
  if (stage == HintStage::kMove) return step;
  step.clear_move();
  step.clear_placements();
  step.clear_eliminations();
  if (step.mistake() == v1::MISTAKE_MISSING_MARK) step.clear_digits();
  if (stage == HintStage::kReason) return step;
  step.clear_reason();
  step.clear_cells();
  step.clear_digits();
  step.clear_links();
  step.clear_clues();
  if (stage == HintStage::kTechnique) return step;
  step.clear_name();
  step.clear_technique();
  return step;
}

}  // namespace nonet
