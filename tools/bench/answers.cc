#include "tools/bench/answers.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

std::vector<std::string_view> FieldsOf(std::string_view line) {
  return absl::StrSplit(line, absl::ByAnyChar(" \t,:;=/+"), absl::SkipEmpty());
}

absl::StatusOr<std::span<const std::string>> WithoutHeading(std::span<const std::string> lines,
                                                            size_t expected) {
  if (lines.size() == expected || lines.size() == expected + 1) return lines.last(expected);
  return absl::DataLossError(absl::StrCat(lines.size(), " answers for ", expected, " puzzles"));
}

bool IsRight(const v1::Puzzle& puzzle, std::string_view line) {
  const v1::Verdict verdict = puzzle.uniqueness().verdict();
  const uint64_t solutions = verdict == v1::VERDICT_MULTIPLE ? 2 : verdict == v1::VERDICT_UNIQUE;
  std::string_view grid;
  for (const std::string_view field : FieldsOf(line)) {
    uint64_t count = 0;
    if (field.size() == puzzle.givens().size()) {
      grid = field;
    } else if (absl::SimpleAtoi(field, &count)) {
      return std::min<uint64_t>(count, 2) == solutions;
    }
  }
  if (grid.empty() || grid.find_first_of(".0") != std::string_view::npos) return solutions == 0;
  v1::Puzzle claim = puzzle;
  claim.set_solution(grid);
  const absl::StatusOr<v1::Puzzle> checked = Check(claim);
  return checked.ok() && checked->uniqueness().wrong_solution().empty();
}

std::optional<v1::Verdict> VerdictIn(std::string_view line) {
  for (const std::string_view field : absl::StrSplit(line, '\t')) {
    if (const absl::StatusOr<v1::Verdict> verdict = ParseToken<v1::Verdict>(field); verdict.ok()) {
      return *verdict;
    }
  }
  return std::nullopt;
}

std::optional<double> RatingIn(std::string_view line) {
  for (const std::string_view field : FieldsOf(line)) {
    double rating = 0;
    if (field.size() <= 4 && field.find('.') != std::string_view::npos &&
        absl::SimpleAtod(field, &rating)) {
      return rating;
    }
  }
  return std::nullopt;
}

}  // namespace

absl::StatusOr<std::string> JudgeVerdicts(std::span<const v1::Puzzle> puzzles,
                                          std::span<const std::string> lines) {
  NONET_ASSIGN_OR_RETURN(const auto answers, WithoutHeading(lines, puzzles.size()));
  for (size_t i = 0; i < puzzles.size(); ++i) {
    const std::optional<v1::Verdict> verdict = VerdictIn(answers[i]);
    if (verdict ? verdict != puzzles[i].uniqueness().verdict() : !IsRight(puzzles[i], answers[i])) {
      return absl::DataLossError(absl::StrCat("wrong for puzzle ", i + 1));
    }
  }
  return "right";
}

absl::StatusOr<std::string> JudgeCounts(std::span<const v1::Puzzle> puzzles,
                                        std::span<const std::string> lines) {
  NONET_ASSIGN_OR_RETURN(const auto answers, WithoutHeading(lines, puzzles.size()));
  for (size_t i = 0; i < puzzles.size(); ++i) {
    const std::vector<std::string_view> fields = FieldsOf(answers[i]);
    if (fields.empty() || fields.front() != absl::StrCat(puzzles[i].solution_count().count()))
      return absl::DataLossError(absl::StrCat("wrong count for puzzle ", i + 1));
  }
  return "right";
}

absl::StatusOr<std::string> JudgeRatings(std::span<const v1::Puzzle> puzzles,
                                         std::span<const std::string> lines) {
  NONET_ASSIGN_OR_RETURN(const auto answers, WithoutHeading(lines, puzzles.size()));
  double agreeing = 0;
  for (size_t i = 0; i < puzzles.size(); ++i) {
    const std::optional<double> rating = RatingIn(answers[i]);
    if (!rating) return absl::DataLossError(absl::StrCat("no rating for puzzle ", i + 1));
    if (std::abs(*rating - puzzles[i].grade().rating()) < 0.05) ++agreeing;
  }
  return absl::StrFormat("%.1f%% as Nonet", 100 * agreeing / static_cast<double>(puzzles.size()));
}

absl::StatusOr<std::string> JudgeGenerated(std::span<v1::Puzzle> puzzles, size_t expected) {
  if (puzzles.size() != expected) {
    return absl::DataLossError(absl::StrCat(puzzles.size(), " puzzles instead of ", expected));
  }
  CheckBatch(puzzles, {.general_engine = true});
  for (size_t i = 0; i < puzzles.size(); ++i) {
    if (puzzles[i].uniqueness().verdict() != v1::VERDICT_UNIQUE) {
      return absl::DataLossError(absl::StrCat("puzzle ", i + 1, " is not unique"));
    }
  }
  return "all unique";
}

}  // namespace nonet
