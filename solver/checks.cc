#include "solver/checks.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "solver/board/clashes.h"
#include "solver/board/grid.h"
#include "solver/board/problem.h"
#include "solver/board/types.h"
#include "solver/classic/classic_engine.h"
#include "solver/context.h"
#include "solver/general/general_engine.h"
#include "solver/search/engine.h"
#include "solver/search/findings.h"
#include "solver/threads.h"

namespace nonet {
namespace {

// The hardest proper puzzles take a few thousand dead ends. A search that needs
// more is thrashing on a sparse grid, which the general engine learns to avoid.
constexpr uint64_t kKernelPatience = 20'000;

// One thread's share. Classic puzzles go to the kernel's lanes, and the others
// are answered on the spot.
class CheckInquiry final : public Inquiry {
 public:
  CheckInquiry(Checks& checks, const CheckPlan& plan, Tickets& tickets, const Context& context)
      : checks_(checks), plan_(plan), tickets_(tickets), context_(context) {}

  const Question* Ask(Slot slot) override {
    Job& job = jobs_[slot];
    while (const std::optional<size_t> index = tickets_.Take()) {
      job.index = *index;
      if (!checks_.Load(job.index, job.problem)) continue;
      if (job.problem.topology->is_classic() && !plan_.general_engine) {
        return &Pose(job, std::min(budget_, kKernelPatience));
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
      job.findings.answer = answer;
      checks_.Store(job.index, job.problem, job.findings);
    }
  }

 private:
  struct Job {
    void Keep(const Grid& solution) { findings.solutions[solutions_kept++].CopyFrom(solution); }

    size_t index = 0;
    Problem problem;
    Question question;
    Findings findings;
    int solutions_kept = 0;
  };

  const Question& Pose(Job& job, uint64_t budget) const {
    job.solutions_kept = 0;
    return job.question = {.topology = job.problem.topology.get(),
                           .givens = &job.problem.givens,
                           .limit = plan_.limit,
                           .solutions_wanted = job.findings.solutions.size(),
                           .budget = budget};
  }

  void AnswerOnGeneralEngine(Job& job) const {
    const absl::Time start = absl::Now();
    job.findings.answer = AskGeneralEngine(Pose(job, budget_), context_,
                                           [&](const Grid& solution) { job.Keep(solution); });
    job.findings.time = absl::Now() - start;
    checks_.Store(job.index, job.problem, job.findings);
  }

  Checks& checks_;
  const CheckPlan& plan_;
  Tickets& tickets_;
  const Context& context_;
  const uint64_t budget_ = context_.budget.value_or(kUnlimited);
  ArrayBy<Slot, Job, kMaxSlots> jobs_;
};

}  // namespace

absl::Status RunChecks(Checks& checks, const CheckPlan& plan, const Context& context) {
  const absl::StatusOr<ClassicEngine> engine = ClassicEngine::Create();
  if (!engine.ok()) return engine.status();
  // Threads that have no problem of their own can help with a hard one.
  const Context each = context.WithThreads(
      plan.count <= 1 ? context.threads
                      : static_cast<int>(std::max<size_t>(1, ThreadCount(context) / plan.count)));
  ShareJobs(plan.count, context, [&](Tickets& tickets) {
    CheckInquiry inquiry(checks, plan, tickets, each);
    ClassicEngine(*engine).Run(inquiry, context);
  });
  return absl::OkStatus();
}

Answer AskGeneralEngine(const Question& question, const Context& context,
                        absl::FunctionRef<void(const Grid&)> on_solution) {
  if (!FindClashes(*question.topology, *question.givens).empty()) {
    return {.ending = Ending::kCountedAll};
  }
  return GeneralEngine().AnswerOne(question, context, on_solution);
}

}  // namespace nonet
