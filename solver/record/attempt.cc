#include "solver/record/attempt.h"

#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "solver/model/geometry.h"

namespace nonet {
namespace {

std::string WithoutLayout(std::string_view attempt, const Geometry& geometry) {
  std::string symbols(attempt);
  if (std::cmp_equal(symbols.size(), geometry.cell_count())) return symbols;
  std::erase_if(symbols, [](char c) {
    return absl::ascii_isspace(c) || absl::StrContains("|+-=,[]\"'`", c);
  });
  if (std::cmp_not_equal(symbols.size(), geometry.rows() * geometry.columns())) return symbols;
  // Overlapping grids may be written with the gaps between them.
  std::string cells;
  for (const Cell cell : geometry.cells()) {
    const Square square = geometry.SquareOf(cell);
    cells += symbols[square.row * geometry.columns() + square.column];
  }
  return cells;
}

}  // namespace

std::string_view AttemptOf(const v1::Puzzle& puzzle) {
  if (puzzle.has_progress()) return puzzle.progress().entries();
  if (puzzle.has_uniqueness()) return puzzle.uniqueness().wrong_solution();
  return puzzle.solution();
}

absl::StatusOr<Grid> DigitsToVerify(const v1::Puzzle& puzzle, const Problem& problem) {
  Grid digits = problem.givens;
  if (AttemptOf(puzzle).empty()) return digits;
  const Geometry& geometry = problem.topology->geometry();
  if (const absl::Status status =
          digits.Parse(WithoutLayout(AttemptOf(puzzle), geometry), geometry);
      !status.ok())
    return absl::InvalidArgumentError(
        absl::StrCat(puzzle.has_progress() ? "entries: " : "solution: ", status.message()));
  for (const Cell cell : digits.cells()) {
    if (!digits[cell] && problem.givens[cell]) digits.Set(cell, problem.givens.DigitAt(cell));
  }
  return digits;
}

}  // namespace nonet
