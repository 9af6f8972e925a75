#include "solver/solver.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "proto/puzzle.pb.h"
#include "solver/board/clashes.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"
#include "solver/board/types.h"
#include "solver/classic/classic_engine.h"
#include "solver/context.h"
#include "solver/general/general_engine.h"
#include "solver/record/conversion.h"
#include "solver/record/verdict.h"
#include "solver/search/engine.h"
#include "solver/threads.h"

namespace nonet {
namespace {

// The hardest proper puzzles take a few thousand dead ends. A search that needs
// more is thrashing on a sparse grid, which the general engine learns to avoid.
constexpr uint64_t kKernelPatience = 20'000;

Question QuestionAbout(const Problem& problem, uint64_t limit, const Context& context) {
  return {.topology = problem.topology.get(),
          .givens = &problem.givens,
          .limit = limit,
          .budget = context.budget.value_or(kDefaultSearchBudget)};
}

// Overlapping cages are no contradiction to an engine, so clashes are ruled out first.
Answer AskGeneralEngine(const Question& question, const Context& context,
                        absl::FunctionRef<void(const Grid&)> on_solution) {
  if (!FindClashes(*question.topology, *question.givens).empty()) {
    return {.ending = Ending::kCountedAll};
  }
  return GeneralEngine().AnswerOne(question, context, on_solution);
}

v1::SolutionCount CountOf(const Answer& answer, uint64_t limit) {
  v1::SolutionCount count;
  count.set_count(std::min(answer.solutions, limit));
  count.set_is_lower_bound(answer.ending != Ending::kCountedAll);
  return count;
}

// One past the limit, so that a count that equals the limit is known to be exact.
uint64_t SearchLimitFor(uint64_t limit) { return limit == kUnlimited ? limit : limit + 1; }

// One thread's share of a batch. Classic puzzles go to the kernel's lanes, and
// the others are answered on the spot.
class BatchInquiry final : public Inquiry {
 public:
  BatchInquiry(std::span<v1::Puzzle> puzzles, std::span<absl::Status> statuses, Tickets& tickets,
               const CheckOptions& options, const Context& context)
      : puzzles_(puzzles),
        statuses_(statuses),
        tickets_(tickets),
        options_(options),
        context_(context),
        limit_(std::max<uint64_t>(2, SearchLimitFor(options.count_limit.value_or(0)))) {}

  const Question* Ask(Slot slot) override {
    Job& job = jobs_[slot];
    while (const std::optional<size_t> index = tickets_.Take()) {
      job.puzzle = &puzzles_[*index];
      statuses_[*index] = ToProblem(*job.puzzle, job.problem);
      if (!statuses_[*index].ok()) continue;
      if (job.problem.topology->is_classic() && !options_.general_engine && !options_.stats) {
        Prepare(job);
        job.question.budget = std::min(job.question.budget, kKernelPatience);
        return &job.question;
      }
      AnswerOnGeneralEngine(job);
    }
    return nullptr;
  }

  void OnSolution(Slot slot, const Grid& solution) override { jobs_[slot].Keep(solution); }

  void OnAnswer(Slot slot, const Answer& answer) override {
    Job& job = jobs_[slot];
    if (answer.ending == Ending::kOutOfBudget) {
      AnswerOnGeneralEngine(job);
    } else {
      Write(job, answer);
    }
  }

 private:
  struct Job {
    void Keep(const Grid& solution) {
      Grid& kept = findings.solutions[solutions_kept++];
      if (kept.size() != solution.size()) kept = Grid(solution.size());
      std::ranges::copy(solution.numbers(), kept.numbers().data());
    }

    v1::Puzzle* puzzle = nullptr;
    Problem problem;
    Question question;
    Findings findings;
    int solutions_kept = 0;
  };

  void Prepare(Job& job) const {
    job.question = QuestionAbout(job.problem, limit_, context_);
    job.question.solutions_wanted = job.findings.solutions.size();
    job.solutions_kept = 0;
  }

  void AnswerOnGeneralEngine(Job& job) const {
    Prepare(job);
    const absl::Time start = absl::Now();
    const Answer answer =
        AskGeneralEngine(job.question, context_, [&](const Grid& solution) { job.Keep(solution); });
    if (options_.stats) {
      v1::SearchStats& stats = *job.puzzle->mutable_search_stats();
      stats.set_guesses(answer.guesses);
      stats.set_depth(answer.depth);
      stats.set_seconds(absl::ToDoubleSeconds(absl::Now() - start));
    }
    Write(job, answer);
  }

  void Write(Job& job, const Answer& answer) const {
    job.findings.answer = answer;
    WriteVerdict(job.problem, job.findings, *job.puzzle);
    if (options_.count_limit) {
      *job.puzzle->mutable_solution_count() = CountOf(answer, *options_.count_limit);
    }
  }

  std::span<v1::Puzzle> puzzles_;
  std::span<absl::Status> statuses_;
  Tickets& tickets_;
  const CheckOptions& options_;
  const Context& context_;
  uint64_t limit_;
  ArrayBy<Slot, Job, kMaxSlots> jobs_;
};

}  // namespace

absl::Status ValidateEnvironment() { return ClassicEngine::Create().status(); }

absl::Status Validate(const v1::Puzzle& puzzle) {
  Problem problem;
  return ToProblem(puzzle, problem);
}

absl::StatusOr<v1::Puzzle> Check(v1::Puzzle puzzle, const CheckOptions& options,
                                 const Context& context) {
  const absl::Status status = CheckBatch({&puzzle, 1}, options, context).front();
  if (!status.ok()) return status;
  return puzzle;
}

std::vector<absl::Status> CheckBatch(std::span<v1::Puzzle> puzzles, const CheckOptions& options,
                                     const Context& context) {
  const absl::StatusOr<ClassicEngine> engine = ClassicEngine::Create();
  std::vector<absl::Status> statuses(puzzles.size(), engine.status());
  if (!engine.ok()) return statuses;
  ShareJobs(puzzles.size(), context, [&](Tickets& tickets) {
    BatchInquiry inquiry(puzzles, statuses, tickets, options, context);
    ClassicEngine(*engine).Run(inquiry, context);
  });
  return statuses;
}

absl::StatusOr<v1::SolutionCount> ForEachSolution(
    const v1::Puzzle& puzzle, uint64_t limit,
    absl::FunctionRef<void(std::string_view solution)> on_solution, const Context& context) {
  Problem problem;
  if (absl::Status status = ToProblem(puzzle, problem); !status.ok()) return status;
  Question question = QuestionAbout(problem, SearchLimitFor(limit), context);
  question.solutions_wanted = limit;
  std::string symbols;
  const Answer answer = AskGeneralEngine(question, context, [&](const Grid& solution) {
    solution.WriteSymbols(symbols);
    on_solution(symbols);
  });
  return CountOf(answer, limit);
}

}  // namespace nonet
