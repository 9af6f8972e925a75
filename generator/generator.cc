#include "generator/generator.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "generator/any_kind.h"
#include "generator/classic_grid.h"
#include "generator/dig.h"
#include "generator/random.h"
#include "generator/recipe.h"
#include "grader/grader.h"
#include "proto/puzzle.pb.h"
#include "solver/board/grid.h"
#include "solver/board/rules.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"
#include "solver/classic/classic_engine.h"
#include "solver/context.h"
#include "solver/record/conversion.h"
#include "solver/search/engine.h"
#include "solver/threads.h"

namespace nonet {
namespace {

constexpr uint64_t kLargestBatchPerThread = 1024;
constexpr absl::Duration kQuickBatch = absl::Milliseconds(100);

absl::Status Stopped() {
  return absl::DeadlineExceededError("stopped before the order was filled");
}

// Also rewrites `origin` in the form that puzzles record.
absl::StatusOr<Recipe> RecipeFor(v1::Origin& origin) {
  if (origin.generator_version() == 0) origin.set_generator_version(kGeneratorVersion);
  if (origin.generator_version() != kGeneratorVersion) {
    return absl::InvalidArgumentError(absl::StrCat("generator version ", origin.generator_version(),
                                                   " is unknown; the newest is ",
                                                   kGeneratorVersion));
  }
  return MakeRecipe(*origin.mutable_options());
}

// Some puzzles of a sequence, from index `first.index()` on. One that was cut short stays empty.
struct Run {
  Random RandomFor(size_t ticket) const { return {first.seed(), first.index() + ticket}; }

  void Write(size_t ticket, const Rules& rules, const Grid& givens, const Grid& solution) const {
    v1::Puzzle& puzzle = puzzles[ticket];
    WriteRules(rules, puzzle);
    givens.WriteSymbols(*puzzle.mutable_givens());
    solution.WriteSymbols(*puzzle.mutable_solution());
    puzzle.mutable_uniqueness()->set_verdict(v1::VERDICT_UNIQUE);
    *puzzle.mutable_origin() = first;
    puzzle.mutable_origin()->set_index(first.index() + ticket);
  }

  const v1::Origin& first;
  const Recipe& recipe;
  std::span<v1::Puzzle> puzzles;
};

// Digs one puzzle in each lane.
class LaneDigs final : public Inquiry {
 public:
  LaneDigs(const Run& run, Tickets& tickets) : run_(run), tickets_(tickets) {}

  const Question* Ask(Slot slot) override {
    Job& job = jobs_[slot];
    while (!stopped_) {
      if (job.ticket) {
        if (const Question* const question = job.dig.Ask()) return question;
        run_.Write(*job.ticket, run_.recipe.rules, job.dig.givens(), job.dig.solution());
      }
      job.ticket = tickets_.Take();
      if (!job.ticket) break;
      Random random = run_.RandomFor(*job.ticket);
      job.dig.Start(*Topology::Classic(), RandomClassicGrid(random), run_.recipe.orbits, kUnlimited,
                    random);
    }
    return nullptr;
  }

  void OnAnswer(Slot slot, const Answer& answer) override {
    stopped_ |= answer.ending == Ending::kStopped;
    jobs_[slot].dig.OnAnswer(answer);
  }

 private:
  struct Job {
    std::optional<size_t> ticket;
    Dig dig;
  };

  const Run& run_;
  Tickets& tickets_;
  ArrayBy<Slot, Job, kMaxSlots> jobs_;
  bool stopped_ = false;
};

// Returns the error of the earliest puzzle that has one.
absl::Status MakeBatch(const Run& run, const Context& context) {
  const absl::StatusOr<ClassicEngine> engine = ClassicEngine::Create();
  if (!engine.ok()) return engine.status();
  for (v1::Puzzle& puzzle : run.puzzles) puzzle.Clear();
  std::vector<absl::Status> statuses(run.puzzles.size());
  ShareJobs(run.puzzles.size(), context, [&](Tickets& tickets) {
    if (run.recipe.is_classic) {
      LaneDigs digs(run, tickets);
      ClassicEngine(*engine).Run(digs, context);
      return;
    }
    while (const std::optional<size_t> ticket = tickets.Take()) {
      Random random = run.RandomFor(*ticket);
      const absl::StatusOr<Made> made = MakeAnyKind(run.recipe, random, context.WithThreads(1));
      if (context.ShouldStop()) return;
      statuses[*ticket] = made.status();
      if (!made.ok()) return;
      run.Write(*ticket, made->rules, made->givens, made->solution);
    }
  });
  const auto error = std::ranges::find_if_not(statuses, &absl::Status::ok);
  return error == statuses.end() ? absl::OkStatus() : *error;
}

}  // namespace

uint64_t RandomSeed() {
  std::random_device entropy("/dev/urandom");
  return uint64_t{entropy()} << 32 | entropy();
}

absl::Status GenerateStream(const v1::Order& order,
                            absl::FunctionRef<absl::Status(std::span<const v1::Puzzle>)> deliver,
                            const Context& context) {
  v1::Origin next;
  next.set_seed(order.has_seed() ? order.seed() : RandomSeed());
  next.set_generator_version(order.generator_version());
  *next.mutable_options() = order.options();
  const absl::StatusOr<Recipe> recipe = RecipeFor(next);
  if (!recipe.ok()) return recipe.status();

  const uint64_t count = order.has_count() ? order.count() : 1;
  std::vector<v1::Puzzle> batch;
  uint64_t per_thread = 1;
  for (uint64_t made = 0; made < count; made += batch.size()) {
    const absl::Time start = absl::Now();
    batch.resize(std::min(count - made, per_thread * ThreadCount(context)));
    next.set_index(made);
    const absl::Status made_status =
        MakeBatch({.first = next, .recipe = *recipe, .puzzles = batch}, context);
    if (order.graded()) {
      for (const absl::Status& status : GradeBatch(batch, {}, context)) {
        if (absl::IsInternal(status)) return status;
      }
    }
    // Batches grow while they are quick. Their size does not affect the puzzles.
    if (absl::Now() - start < kQuickBatch)
      per_thread = std::min(4 * per_thread, kLargestBatchPerThread);

    const auto unfinished = std::ranges::find_if(batch, [&](const v1::Puzzle& puzzle) {
      return order.graded() ? !puzzle.has_grade() : !puzzle.has_origin();
    });
    if (absl::Status status = deliver({batch.begin(), unfinished}); !status.ok()) return status;
    if (unfinished != batch.end()) return made_status.ok() ? Stopped() : made_status;
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<v1::Puzzle>> Generate(const v1::Order& order, const Context& context) {
  std::vector<v1::Puzzle> puzzles;
  const auto collect = [&](std::span<const v1::Puzzle> batch) {
    puzzles.insert(puzzles.end(), batch.begin(), batch.end());
    return absl::OkStatus();
  };
  if (absl::Status status = GenerateStream(order, collect, context); !status.ok()) return status;
  return puzzles;
}

absl::StatusOr<v1::Puzzle> Regenerate(const v1::Origin& origin, const Context& context) {
  v1::Origin complete = origin;
  const absl::StatusOr<Recipe> recipe = RecipeFor(complete);
  if (!recipe.ok()) return recipe.status();
  v1::Puzzle puzzle;
  absl::Status status =
      MakeBatch({.first = complete, .recipe = *recipe, .puzzles = {&puzzle, 1}}, context);
  if (!status.ok()) return status;
  if (!puzzle.has_origin()) return Stopped();
  return puzzle;
}

}  // namespace nonet
