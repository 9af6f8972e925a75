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
#include "grader/grader.h"
#include "grader/hints.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/io/text/tokens.h"
#include "tools/python/native/calls.h"
#include "tools/python/native/sources.h"

namespace nonet {
namespace {

using PuzzleWork = absl::FunctionRef<absl::StatusOr<v1::Puzzle>(const v1::Puzzle&, const Context&)>;
using BatchWork =
    absl::FunctionRef<std::vector<absl::Status>(std::span<v1::Puzzle>, const Context&)>;

nanobind::bytes WorkOnOne(nanobind::handle source, const Limits& limits, PuzzleWork work) {
  const v1::Puzzle puzzle = ValueOf(PuzzleFrom(source));
  std::string record;
  RaiseIfFailed(RunBrief(limits, [&](const Context& context) {
    const absl::StatusOr<v1::Puzzle> result = work(puzzle, context);
    if (result.ok()) record = result->SerializeAsString();
    return result.status();
  }));
  return BytesOf(record);
}

// A list gives a `PuzzleSet`, and anything else a `Puzzle`.
nanobind::bytes WorkOnAny(nanobind::handle sources, const Limits& limits, PuzzleWork one,
                          BatchWork many) {
  if (!nanobind::isinstance<nanobind::list>(sources)) return WorkOnOne(sources, limits, one);
  std::vector<v1::Puzzle> puzzles = PuzzlesFrom(nanobind::borrow<nanobind::list>(sources));
  std::string set;
  RaiseIfFailed(RunLong(limits, [&](const Context& context) {
    const std::vector<absl::Status> statuses = many(puzzles, context);
    for (size_t i = 0; i < statuses.size(); ++i) NONET_RETURN_IF_ERROR(AtPuzzle(i, statuses[i]));
    AppendRecords(puzzles, set);
    return absl::OkStatus();
  }));
  return BytesOf(set);
}

nanobind::bytes CheckRecords(nanobind::handle sources, std::optional<uint64_t> count_limit,
                             bool minimality, bool candidates, const Limits& limits) {
  const CheckOptions options = {
      .count_limit = count_limit, .minimality = minimality, .candidates = candidates};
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
      });
}

nanobind::bytes RepairRecords(nanobind::handle sources, const Limits& limits) {
  return WorkOnAny(sources, limits, Repair, RepairBatch);
}

nanobind::bytes HintRecord(nanobind::handle source, int technique, const Limits& limits) {
  const HintOptions options = {.technique = static_cast<v1::Technique>(technique)};
  return WorkOnOne(source, limits, [&](const v1::Puzzle& puzzle, const Context& context) {
    return Hint(puzzle, options, context);
  });
}

nanobind::bytes ExplainRecord(nanobind::handle source, const Limits& limits) {
  return WorkOnOne(source, limits, Explain);
}

// The puzzles that were made, and why there are no more, if some are lacking.
std::pair<nanobind::bytes, std::string> GenerateRecords(const nanobind::bytes& encoded,
                                                        const Limits& limits) {
  const auto order = Decoded<v1::Order>(encoded);
  std::string set;
  const auto collect = [&](std::span<const v1::Puzzle> puzzles) {
    AppendRecords(puzzles, set);
    return absl::OkStatus();
  };
  const absl::Status ending = RunLong(
      limits, [&](const Context& context) { return GenerateStream(order, collect, context); });
  if (!absl::IsDeadlineExceeded(ending) && !absl::IsResourceExhausted(ending))
    RaiseIfFailed(ending);
  return {BytesOf(set), std::string(ending.message())};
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
  module.def("check", CheckRecords, arg(), arg().none(), arg(), arg(), arg())
      .def("grade", GradeRecords)
      .def("repair", RepairRecords)
      .def("hint", HintRecord)
      .def("explain", ExplainRecord)
      .def("generate", GenerateRecords)
      .def("turns_of",
           [](const nanobind::bytes& order) { return ValueOf(TurnsOf(Decoded<v1::Order>(order))); })
      .def("number_of_token", NumberOfToken);
  module.attr("GENERATOR_VERSION") = kGeneratorVersion;
}

}  // namespace nonet
