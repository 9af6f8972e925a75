// The backend's answers to the calls of service.proto that are one call of the library.

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "generator/repair/repair.h"
#include "grader/grader.h"
#include "grader/hints.h"
#include "solver/rulebook/rulebook.h"
#include "solver/rulebook/sentences.h"
#include "solver/rulebook/stated_clue.h"
#include "solver/rulebook/translations.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "solver/verification.h"
#include "tools/describe/describe.h"
#include "tools/io/text/printable.h"
#include "tools/ledger/dedupe.h"
#include "tools/serve/backend.h"

namespace nonet {
namespace {

constexpr int kUsuallyListed = 1000;
constexpr int kMostListed = 10'000;
constexpr int kMostCageSets = 100'000;

}  // namespace

absl::Status Backend::Answer(const Caller& caller, const v1::CheckRequest& request,
                             v1::CheckResponse& response) {
  CheckOptions options = {
      .minimality = request.minimality(), .why = request.why(), .estimate = request.estimate()};
  if (request.count_limit() > 0) options.count_limit = request.count_limit();
  return FillFrom(caller, request.puzzle(), *response.mutable_puzzle(),
                  [&](v1::Puzzle puzzle, const Context& context) {
                    return Check(std::move(puzzle), options, context);
                  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::SolveRequest& request,
                             v1::SolveResponse& response) {
  if (request.limit() < 0 || request.limit() > kMostListed)
    return absl::InvalidArgumentError(absl::StrCat("limit: it goes up to ", kMostListed));
  const auto solve = [&](v1::Puzzle record, const Context& context) -> absl::StatusOr<v1::Puzzle> {
    NONET_ASSIGN_OR_RETURN(record, Check(std::move(record), {}, context));
    if (!request.all() || record.uniqueness().verdict() == v1::VERDICT_PARTLY_READ) return record;
    response.clear_solutions();
    const auto list = [&](std::string_view solution) { response.add_solutions(solution); };
    NONET_ASSIGN_OR_RETURN(
        *record.mutable_solution_count(),
        ForEachSolution(record, request.limit() > 0 ? request.limit() : kUsuallyListed, list,
                        context));
    return record;
  };
  v1::Puzzle& puzzle = *response.mutable_puzzle();
  NONET_RETURN_IF_ERROR(FillFrom(caller, request.puzzle(), puzzle, solve));
  if (puzzle.uniqueness().verdict() != v1::VERDICT_UNIQUE) {
    puzzle.clear_solution();
    puzzle.mutable_uniqueness()->clear_other_solution();
  }
  return absl::OkStatus();
}

absl::Status Backend::Answer(const Caller& caller, const v1::CandidatesRequest& request,
                             v1::CandidatesResponse& response) {
  return FillFrom(caller, request.puzzle(), *response.mutable_puzzle(), FindCandidates);
}

absl::Status Backend::Answer(const Caller& caller, const v1::GradeRequest& request,
                             v1::GradeResponse& response) {
  return FillFrom(caller, request.puzzle(), *response.mutable_puzzle(),
                  [&](v1::Puzzle puzzle, const Context& context) {
                    return Grade(std::move(puzzle), {request.level_only()}, context);
                  },
                  {.will_regrade = true});
}

absl::Status Backend::Answer(const Caller& caller, const v1::HintRequest& request,
                             v1::HintResponse& response) {
  HintOptions options = {.all = request.all(),
                         .technique = request.technique(),
                         .to_next_digit = request.to_next_digit(),
                         .as_graded = request.as_graded()};
  if (!request.language().empty()) options.language = request.language();
  NONET_RETURN_IF_ERROR(ValidateHintOptions(options));
  return FillFrom(caller, request.puzzle(), *response.mutable_puzzle(),
                  [&](v1::Puzzle puzzle, const Context& context) {
                    return Hint(std::move(puzzle), options, context);
                  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::ExplainRequest& request,
                             v1::ExplainResponse& response) {
  ExplainOptions options = {.is_short = request.short_(), .as_graded = request.as_graded()};
  if (!request.language().empty()) options.language = request.language();
  NONET_RETURN_IF_ERROR(At("language", ParseLanguage(options.language).status()));
  return FillFrom(caller, request.puzzle(), *response.mutable_puzzle(),
                  [&](v1::Puzzle puzzle, const Context& context) {
                    return Explain(std::move(puzzle), context, options);
                  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::RepairRequest& request,
                             v1::RepairResponse& response) {
  const RepairOptions options = {.add = {request.add().begin(), request.add().end()},
                                 .minimal = request.minimal()};
  // It stops a little early, so that its best repair so far is an answer.
  constexpr double kShareOfTime = 0.9;
  const absl::Time enough = absl::Now() + kShareOfTime * time_limit();
  return FillFrom(caller, request.puzzle(), *response.mutable_puzzle(),
                  [&](v1::Puzzle puzzle, Context context) {
                    context.deadline = std::min(context.deadline, enough);
                    return Repair(std::move(puzzle), context, options);
                  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::VerifyRequest& request,
                             v1::VerifyResponse& response) {
  return FillFrom(caller, request.puzzle(), *response.mutable_puzzle(),
                  [&](v1::Puzzle puzzle, const Context& context) {
                    if (request.has_entries())
                      puzzle.mutable_progress()->set_entries(request.entries());
                    return Verify(std::move(puzzle), context);
                  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::DescribeRequest& request,
                             v1::DescribeResponse& response) {
  const std::string language = request.language().empty() ? "en" : request.language();
  NONET_RETURN_IF_ERROR(At("language", ParseLanguage(language).status()));
  return scheduler_.Run(caller, [&](const Context& /*context*/) {
    NONET_ASSIGN_OR_RETURN(*response.mutable_description(),
                           At("puzzle", Describe(request.puzzle(), language)));
    return absl::OkStatus();
  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::DedupeRequest& request,
                             v1::DedupeResponse& response) {
  return RunOnBatch(caller, request.puzzles(),
                    [&](std::vector<v1::Puzzle> puzzles, const Context& context) {
                      NONET_ASSIGN_OR_RETURN(puzzles, Dedupe(std::move(puzzles), nullptr, context));
                      response.mutable_puzzles()->Assign(puzzles.begin(), puzzles.end());
                      return absl::OkStatus();
                    });
}

absl::Status Backend::Answer(const Caller& caller, const v1::CageRequest& request,
                             v1::CageResponse& response) {
  CageQuery query = {.sum = request.sum(),
                     .cells = request.cells(),
                     .excluded = {request.excluded().begin(), request.excluded().end()},
                     .included = {request.included().begin(), request.included().end()}};
  if (request.size() != 0) query.size = request.size();
  return scheduler_.Run(caller, [&](const Context& /*context*/) {
    NONET_RETURN_IF_ERROR(ForEachCageSet(query, [&](std::span<const int> digits) {
      if (response.sets_size() <= kMostCageSets)
        response.add_sets()->mutable_digits()->Assign(digits.begin(), digits.end());
    }));
    return response.sets_size() <= kMostCageSets
               ? absl::OkStatus()
               : absl::InvalidArgumentError(
                     absl::StrCat("cells: there are over ", kMostCageSets, " sets"));
  });
}

absl::Status Backend::Answer(const Caller& /*caller*/, const v1::RulesRequest& /*request*/,
                             v1::RulesResponse& response) {
  for (const Definition& kind : TheRulebook().kinds()) {
    v1::RulesResponse::Kind& record = *response.add_kinds();
    record.set_name(kind.name);
    record.set_form(UsageOf(kind));
    record.set_rule(SummaryOf(kind));
  }
  return absl::OkStatus();
}

}  // namespace nonet
