// The library's calls whose answers are no records.

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "generator/identity/identity.h"
#include "proto/puzzle.pb.h"
#include "solver/record/conversion.h"
#include "solver/rulebook/translations.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/describe/describe.h"
#include "tools/draw/kind_names.h"
#include "tools/io/text/printable.h"
#include "tools/python/native/calls.h"
#include "tools/python/native/sources.h"

namespace nonet {
namespace {

std::vector<std::string> ListSolutions(nanobind::handle source, uint64_t limit,
                                       const Limits& limits) {
  v1::Puzzle puzzle = ValueOf(PuzzleFrom(source));
  if (limits.as_read) puzzle.set_as_read(true);
  std::vector<std::string> solutions;
  RaiseIfFailed(RunLong(limits, [&](const Context& context) -> absl::Status {
    const auto list = [&](std::string_view solution) { solutions.emplace_back(solution); };
    NONET_ASSIGN_OR_RETURN(const v1::SolutionCount count,
                           ForEachSolution(puzzle, limit, list, context));
    return count.is_lower_bound() && count.count() < limit
               ? absl::ResourceExhaustedError("a limit came before all the solutions")
               : absl::OkStatus();
  }));
  return solutions;
}

// A text for each puzzle.
std::vector<std::string> TextsOf(
    const nanobind::list& sources, const Limits& limits,
    absl::FunctionRef<absl::StatusOr<std::string>(const v1::Puzzle&, const Context&)> text_of) {
  const std::vector<v1::Puzzle> puzzles = PuzzlesFrom(sources, limits.as_read);
  std::vector<std::string> texts;
  RaiseIfFailed(RunLong(limits, [&](const Context& context) {
    for (const v1::Puzzle& puzzle : puzzles) {
      if (context.ShouldStop()) return absl::DeadlineExceededError("");
      const absl::StatusOr<std::string> text = text_of(puzzle, context);
      NONET_RETURN_IF_ERROR(AtPuzzle(texts.size(), text.status()));
      texts.push_back(*text);
    }
    return absl::OkStatus();
  }));
  return texts;
}

std::vector<std::string> DescribeRecords(const nanobind::list& sources, const std::string& language,
                                         const Limits& limits) {
  RaiseIfFailed(At("language", ParseLanguage(language).status()));
  return TextsOf(sources, limits, [&](const v1::Puzzle& puzzle, const Context& /*context*/) {
    return Describe(puzzle, language);
  });
}

std::vector<std::string> IdsOfRecords(const nanobind::list& sources, const Limits& limits) {
  return TextsOf(sources, limits, [](const v1::Puzzle& puzzle, const Context& context) {
    return IdOf(puzzle, context);
  });
}

std::vector<std::string> KindsOfRecords(const nanobind::list& sources) {
  return TextsOf(
      sources, {},
      [](const v1::Puzzle& puzzle, const Context& /*context*/) -> absl::StatusOr<std::string> {
        Problem problem;
        NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
        return problem.topology->is_classic() ? "" : KindName(*problem.topology, English());
      });
}

std::vector<std::vector<int>> CageSets(int sum, int cells, const std::vector<int>& excluded,
                                       const std::vector<int>& included, int size) {
  std::vector<std::vector<int>> sets;
  RaiseIfFailed(ForEachCageSet(
      {sum, cells, excluded, included, size},
      [&](std::span<const int> digits) { sets.emplace_back(digits.begin(), digits.end()); }));
  return sets;
}

}  // namespace

void BindAnswers(nanobind::module_& module) {
  module.def("solutions", ListSolutions)
      .def("describe", DescribeRecords)
      .def("ids", IdsOfRecords)
      .def("kinds", KindsOfRecords)
      .def("cage", CageSets);
}

}  // namespace nonet
