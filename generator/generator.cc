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
#include "generator/classic_grid.h"
#include "generator/dig.h"
#include "generator/random.h"
#include "generator/symmetry.h"
#include "grader/grader.h"
#include "proto/puzzle.pb.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"
#include "solver/classic/classic_engine.h"
#include "solver/context.h"
#include "solver/search/engine.h"
#include "solver/threads.h"

namespace nonet {
namespace {

constexpr size_t kBatchPerThread = 1024;

absl::Status Stopped() {
  return absl::DeadlineExceededError("stopped before the order was filled");
}

absl::StatusOr<v1::Origin> WithDefaults(v1::Origin origin) {
  if (origin.generator_version() == 0) origin.set_generator_version(kGeneratorVersion);
  if (origin.generator_version() != kGeneratorVersion) {
    return absl::InvalidArgumentError(absl::StrCat("generator version ", origin.generator_version(),
                                                   " is unknown; the newest is ",
                                                   kGeneratorVersion));
  }
  v1::GeneratorOptions& options = *origin.mutable_options();
  if (!v1::Symmetry_IsValid(options.symmetry())) {
    return absl::InvalidArgumentError(absl::StrCat("symmetry ", options.symmetry(), " is unknown"));
  }
  if (options.symmetry() == v1::SYMMETRY_UNSPECIFIED) options.set_symmetry(v1::SYMMETRY_ROTATE180);
  return origin;
}

// Digs one puzzle in each lane.
class LaneDigs final : public Inquiry {
 public:
  LaneDigs(const v1::Origin& first, std::span<v1::Puzzle> puzzles, Tickets& tickets)
      : first_(first),
        puzzles_(puzzles),
        tickets_(tickets),
        orbits_(OrbitsOf(first.options().symmetry(), kClassicSize)) {}

  const Question* Ask(Slot slot) override {
    Job& job = jobs_[slot];
    while (!stopped_) {
      if (job.ticket) {
        if (const Question* const question = job.dig.Ask()) return question;
        Write(job.dig, *job.ticket);
      }
      job.ticket = tickets_.Take();
      if (!job.ticket) break;
      Random random(first_.seed(), first_.index() + *job.ticket);
      job.dig.Start(*Topology::Classic(), RandomClassicGrid(random), orbits_, random);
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

  void Write(const Dig& dig, size_t ticket) {
    v1::Puzzle& puzzle = puzzles_[ticket];
    puzzle.set_size(kClassicSize);
    dig.givens().WriteSymbols(*puzzle.mutable_givens());
    dig.solution().WriteSymbols(*puzzle.mutable_solution());
    puzzle.mutable_uniqueness()->set_verdict(v1::VERDICT_UNIQUE);
    *puzzle.mutable_origin() = first_;
    puzzle.mutable_origin()->set_index(first_.index() + ticket);
  }

  const v1::Origin& first_;
  std::span<v1::Puzzle> puzzles_;
  Tickets& tickets_;
  std::vector<Orbit> orbits_;
  ArrayBy<Slot, Job, kMaxSlots> jobs_;
  bool stopped_ = false;
};

// Makes the puzzles from index `first.index()` on. One that was cut short stays empty.
absl::Status MakeBatch(const v1::Origin& first, std::span<v1::Puzzle> puzzles,
                       const Context& context) {
  const absl::StatusOr<ClassicEngine> engine = ClassicEngine::Create();
  if (!engine.ok()) return engine.status();
  for (v1::Puzzle& puzzle : puzzles) puzzle.Clear();
  ShareJobs(puzzles.size(), context, [&](Tickets& tickets) {
    LaneDigs digs(first, puzzles, tickets);
    ClassicEngine(*engine).Run(digs, context);
  });
  return absl::OkStatus();
}

}  // namespace

uint64_t RandomSeed() {
  std::random_device entropy("/dev/urandom");
  return uint64_t{entropy()} << 32 | entropy();
}

absl::Status GenerateStream(const v1::Order& order,
                            absl::FunctionRef<absl::Status(std::span<const v1::Puzzle>)> deliver,
                            const Context& context) {
  v1::Origin requested;
  requested.set_seed(order.has_seed() ? order.seed() : RandomSeed());
  requested.set_generator_version(order.generator_version());
  *requested.mutable_options() = order.options();
  absl::StatusOr<v1::Origin> next = WithDefaults(requested);
  if (!next.ok()) return next.status();

  const uint64_t count = order.has_count() ? order.count() : 1;
  std::vector<v1::Puzzle> batch;
  for (uint64_t made = 0; made < count; made += batch.size()) {
    batch.resize(std::min<uint64_t>(count - made, kBatchPerThread * ThreadCount(context)));
    next->set_index(made);
    if (absl::Status status = MakeBatch(*next, batch, context); !status.ok()) return status;
    if (order.graded()) GradeBatch(batch, {}, context);

    const auto unfinished = std::ranges::find_if(batch, [&](const v1::Puzzle& puzzle) {
      return order.graded() ? !puzzle.has_grade() : !puzzle.has_origin();
    });
    if (absl::Status status = deliver({batch.begin(), unfinished}); !status.ok()) return status;
    if (unfinished != batch.end()) return Stopped();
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
  const absl::StatusOr<v1::Origin> complete = WithDefaults(origin);
  if (!complete.ok()) return complete.status();
  v1::Puzzle puzzle;
  if (absl::Status status = MakeBatch(*complete, {&puzzle, 1}, context); !status.ok())
    return status;
  if (!puzzle.has_origin()) return Stopped();
  return puzzle;
}

}  // namespace nonet
