#include "tests/tools/formats/round_trip.h"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tests/tools/formats/reading.h"
#include "tools/formats/format.h"
#include "tools/formats/records/jsonl.h"

namespace nonet {

std::string ProblemText(const v1::Puzzle& puzzle) {
  Problem problem;
  if (!ToProblem(puzzle, problem).ok()) return "";
  Rules rules = problem.topology->rules();
  if (rules.regions == BoxRegions(rules.size)) rules.regions.clear();
  for (Cage& cage : rules.cages) std::ranges::sort(cage.cells);
  std::ranges::stable_sort(rules.cages, {}, &Cage::cells);
  v1::Puzzle spelled;
  WriteRules(rules, spelled);
  spelled.set_givens(problem.givens.Symbols());
  std::string text;
  AppendJson(spelled, text).IgnoreError();
  return text;
}

absl::StatusOr<std::string> WriteFile(const Format& format, std::span<const v1::Puzzle> puzzles) {
  std::string bytes(format.opening);
  for (const v1::Puzzle& puzzle : puzzles) {
    NONET_RETURN_IF_ERROR(format.append(puzzle, bytes));
  }
  return bytes.append(format.closing);
}

std::string FaultInReading(std::string_view bytes) {
  const Reading reading = ReadBytes(bytes);
  if (reading.puzzles.empty()) return reading.errors.empty() ? "no puzzle and no error" : "";
  const v1::Puzzle& puzzle = reading.puzzles.back();
  const std::string expected = ProblemText(puzzle);
  const Format& format = AllFormats()[bytes.size() % AllFormats().size()];
  if (format.append == nullptr || expected.empty()) return "";
  const absl::StatusOr<std::string> written = WriteFile(format, {&puzzle, 1});
  if (!written.ok()) return "";
  const Reading again = ReadBytes(*written);
  if (again.puzzles.size() == 1 && ProblemText(again.puzzles.front()) == expected) return "";
  return absl::StrCat(format.name, " does not give back ", expected, " from:\n", *written,
                      absl::StrJoin(again.errors, "\n"));
}

}  // namespace nonet
