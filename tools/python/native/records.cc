// The library's calls, on records.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "generator/generator.h"
#include "generator/repair/repair.h"
#include "generator/results/refresh.h"
#include "grader/grader.h"
#include "grader/hints.h"
#include "nanobind/ndarray.h"
#include "nanobind/stl/vector.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/record/position.h"
#include "solver/search/threads.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "solver/verification.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"
#include "tools/python/native/calls.h"
#include "tools/python/native/sources.h"

namespace nonet {
namespace {

using PuzzleWork = absl::FunctionRef<absl::StatusOr<v1::Puzzle>(const v1::Puzzle&, const Context&)>;
using BatchWork =
    absl::FunctionRef<std::vector<absl::Status>(std::span<v1::Puzzle>, const Context&)>;

// A call's `as_read` does not stay in its results, where it would bind later calls.
nanobind::bytes WorkOnOne(nanobind::handle source, const Limits& limits, PuzzleWork work,
                          const RefreshOptions& refreshing = {}) {
  v1::Puzzle puzzle = ValueOf(PuzzleFrom(source));
  if (limits.as_read) puzzle.set_as_read(true);
  std::string record;
  RaiseIfFailed(RunBrief(limits, [&](const Context& context) {
    // A stop leaves it without its stored results, and the work then says that it was stopped.
    Refresh(puzzle, refreshing, context).IgnoreError();
    NONET_ASSIGN_OR_RETURN(v1::Puzzle result, work(puzzle, context));
    if (limits.as_read) result.clear_as_read();
    record = result.SerializeAsString();
    return absl::OkStatus();
  }));
  return BytesOf(record);
}

// A list gives a `PuzzleSet`, and anything else a `Puzzle`.
nanobind::bytes WorkOnAny(nanobind::handle sources, const Limits& limits, PuzzleWork one,
                          BatchWork many, const RefreshOptions& refreshing = {}) {
  if (!nanobind::isinstance<nanobind::list>(sources))
    return WorkOnOne(sources, limits, one, refreshing);
  std::vector<v1::Puzzle> puzzles =
      PuzzlesFrom(nanobind::borrow<nanobind::list>(sources), limits.as_read);
  std::string set;
  RaiseIfFailed(RunLong(limits, [&](const Context& context) {
    RefreshBatch(puzzles, refreshing, context);
    const std::vector<absl::Status> statuses = many(puzzles, context);
    for (size_t i = 0; i < statuses.size(); ++i) {
      NONET_RETURN_IF_ERROR(AtPuzzle(i, statuses[i]));
      if (limits.as_read) puzzles[i].clear_as_read();
    }
    AppendRecords(puzzles, set);
    return absl::OkStatus();
  }));
  return BytesOf(set);
}

nanobind::bytes CheckRecords(nanobind::handle sources, std::optional<uint64_t> count_limit,
                             bool minimality, bool candidates, bool why, bool estimate,
                             const Limits& limits) {
  const CheckOptions options = {.count_limit = count_limit,
                                .minimality = minimality,
                                .candidates = candidates,
                                .why = why,
                                .estimate = estimate};
  return WorkOnAny(
      sources, limits,
      [&](const v1::Puzzle& puzzle, const Context& context) {
        return Check(puzzle, options, context);
      },
      [&](std::span<v1::Puzzle> puzzles, const Context& context) {
        return CheckBatch(puzzles, options, context);
      });
}

nanobind::bytes GradeRecords(nanobind::handle sources, const Limits& limits) {
  return WorkOnAny(
      sources, limits,
      [](const v1::Puzzle& puzzle, const Context& context) { return Grade(puzzle, {}, context); },
      [](std::span<v1::Puzzle> puzzles, const Context& context) {
        return GradeBatch(puzzles, {}, context);
      },
      {.will_regrade = true});
}

nanobind::bytes RepairRecords(nanobind::handle sources, const std::vector<std::string>& add,
                              bool minimal, const Limits& limits) {
  const RepairOptions options = {.add = add, .minimal = minimal};
  return WorkOnAny(
      sources, limits,
      [&](const v1::Puzzle& puzzle, const Context& context) {
        return Repair(puzzle, context, options);
      },
      [&](std::span<v1::Puzzle> puzzles, const Context& context) {
        return RepairBatch(puzzles, context, options);
      });
}

// For the library's calls that take one puzzle at a time.
nanobind::bytes WorkOnEach(nanobind::handle sources, const Limits& limits, PuzzleWork work) {
  return WorkOnAny(
      sources, limits, work, [&](std::span<v1::Puzzle> puzzles, const Context& context) {
        std::vector<absl::Status> statuses(puzzles.size());
        ShareJobs(puzzles.size(), context, [&](JobQueue& queue) {
          while (const std::optional<size_t> i = queue.Take()) {
            absl::StatusOr<v1::Puzzle> result = work(puzzles[*i], context.WithThreads(1));
            statuses[*i] = result.status();
            if (result.ok()) puzzles[*i] = *std::move(result);
          }
        });
        return statuses;
      });
}

nanobind::bytes HintRecords(nanobind::handle sources, bool all, int technique, bool to_next_digit,
                            bool as_graded, const std::string& language, const Limits& limits) {
  const HintOptions options = {.all = all,
                               .technique = static_cast<v1::Technique>(technique),
                               .to_next_digit = to_next_digit,
                               .as_graded = as_graded,
                               .language = language};
  return WorkOnEach(sources, limits, [&](const v1::Puzzle& puzzle, const Context& context) {
    absl::StatusOr<v1::Puzzle> hinted = Hint(puzzle, options, context);
    if (!hinted.ok()) return hinted;
    const std::vector<v1::Step> whole = JoinParts(hinted->steps());
    hinted->mutable_steps()->Assign(whole.begin(), whole.end());
    return hinted;
  });
}

nanobind::bytes ExplainRecords(nanobind::handle sources, bool is_short, bool as_graded,
                               const std::string& language, const Limits& limits) {
  const ExplainOptions options = {
      .is_short = is_short, .as_graded = as_graded, .language = language};
  return WorkOnEach(sources, limits, [&](const v1::Puzzle& puzzle, const Context& context) {
    return Explain(puzzle, context, options);
  });
}

nanobind::bytes VerifyRecords(const nanobind::list& sources,
                              const std::vector<std::optional<std::string>>& entries,
                              const Limits& limits) {
  return WorkOnAny(sources, limits, Verify,
                   [&](std::span<v1::Puzzle> puzzles, const Context& context) {
                     for (size_t i = 0; i < entries.size(); ++i) {
                       if (const std::optional<std::string>& digits = entries[i])
                         puzzles[i].mutable_progress()->set_entries(*digits);
                     }
                     std::vector<absl::Status> statuses = VerifyBatch(puzzles, context);
                     for (size_t i = 0; i < puzzles.size(); ++i)
                       if (puzzles[i].has_verification()) statuses[i] = absl::OkStatus();
                     return statuses;
                   });
}

int NumberOfToken(const std::string& type, std::string_view token) {
  const google::protobuf::EnumDescriptor* const values =
      v1::Puzzle::descriptor()->file()->pool()->FindEnumTypeByName(type);
  if (values == nullptr) throw InputError("there is no " + type);
  return ValueOf(ParseToken(*values, token, [](int /*choice*/) { return true; }));
}

}  // namespace

void BindRecords(nanobind::module_& module) {
  using nanobind::arg;
  module.def("check", CheckRecords, arg(), arg().none(), arg(), arg(), arg(), arg(), arg())
      .def("grade", GradeRecords)
      .def("repair", RepairRecords)
      .def("hint", HintRecords)
      .def("explain", ExplainRecords)
      .def("verify", VerifyRecords)
      .def("fault_in_entries",
           [](const nanobind::bytes& record) {
             return Printable(ReadingOfEntries(Decoded<v1::Puzzle>(record)).message());
           })
      .def("has_solution_as_entries",
           [](const nanobind::bytes& record) {
             return HasSolutionAsEntries(Decoded<v1::Puzzle>(record));
           })
      .def("validate_order",
           [](const nanobind::bytes& order) {
             RaiseIfFailed(ValidateOrder(Decoded<v1::Order>(order)));
           })
      .def("has_lower_bound",
           [](const nanobind::bytes& grade) { return HasLowerBound(Decoded<v1::Grade>(grade)); })
      .def("number_of_token", NumberOfToken);
  module.attr("GENERATOR_VERSION") = kGeneratorVersion;
}

}  // namespace nonet
