// The library's calls, on arrays of classic puzzles. The caller provides the arrays to fill.

#include <nanobind/ndarray.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "generator/generator.h"
#include "generator/repair/repair.h"
#include "grader/grader.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/types.h"
#include "solver/search/threads.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/python/native/calls.h"

namespace nonet {
namespace {

// A row for each puzzle.
template <typename T, int kColumns>
using Table =
    nanobind::ndarray<T, nanobind::shape<-1, kColumns>, nanobind::c_contig, nanobind::device::cpu>;
// From 0, for an empty cell, to 9.
using Givens = Table<const uint8_t, kClassicCells>;
using Grids = Table<uint8_t, kClassicCells>;
using Verdicts = Table<uint8_t, 1>;
// Verdict, level, rating, guess depth, guesses, effort, and whether any is a lower bound.
using Figures = Table<double, 7>;

template <typename T, int kColumns>
std::span<T, kColumns> RowOf(const Table<T, kColumns>& table, size_t row) {
  return std::span<T, kColumns>(table.data() + row * kColumns, kColumns);
}

void SpellRows(const Givens& givens, size_t first, size_t count, std::string& symbols) {
  symbols.resize(count * kClassicCells);
  std::ranges::transform(std::span(givens.data() + first * kClassicCells, symbols.size()),
                         symbols.begin(),
                         [](uint8_t digit) { return static_cast<char>('0' + digit); });
}

// No symbols make a row of zeros.
void StoreGrid(std::string_view symbols, const Grids& grids, size_t row) {
  const auto cells = RowOf<uint8_t, kClassicCells>(grids, row);
  if (symbols.size() != cells.size()) {
    std::ranges::fill(cells, 0);
    return;
  }
  std::ranges::transform(symbols, cells.begin(), [](char symbol) {
    return static_cast<uint8_t>(std::max(symbol, '0') - '0');
  });
}

void StoreFigures(const v1::Puzzle& puzzle, const Figures& figures, size_t row) {
  const v1::Grade& grade = puzzle.grade();
  const auto known = [](bool is_known, double figure) {
    return is_known ? figure : std::numeric_limits<double>::quiet_NaN();
  };
  std::ranges::copy(std::array<double, 7>{static_cast<double>(puzzle.uniqueness().verdict()),
                                          static_cast<double>(grade.level()),
                                          known(grade.has_rating(), grade.rating()),
                                          known(grade.has_guess_depth(), grade.guess_depth()),
                                          known(grade.has_guesses(), grade.guesses()),
                                          known(grade.has_effort(), grade.effort()),
                                          HasLowerBound(grade) ? 1.0 : 0.0},
                    RowOf<double, 7>(figures, row).begin());
}

void CheckArray(const Givens& givens, const Verdicts& verdicts, const Grids& solutions,
                const Limits& limits) {
  // Enough to keep the lanes full, and few enough to stay in the cache.
  constexpr size_t kRowsAtOnce = 2048;
  const size_t rows = givens.shape(0);
  const size_t jobs = (rows + kRowsAtOnce - 1) / kRowsAtOnce;
  RaiseIfFailed(RunLong(limits, [&](const Context& context) {
    std::vector<absl::Status> statuses(jobs);
    ShareJobs(jobs, context, [&](JobQueue& queue) {
      std::string symbols;
      std::vector<PackedVerdict> packed;
      while (const std::optional<size_t> job = queue.Take()) {
        const size_t first = *job * kRowsAtOnce;
        packed.assign(std::min(kRowsAtOnce, rows - first), {v1::VERDICT_UNDECIDED, {}, {}});
        SpellRows(givens, first, packed.size(), symbols);
        if (!context.ShouldStop())
          statuses[*job] =
              CheckPacked(symbols, packed, jobs > 1 ? context.WithThreads(1) : context);
        for (size_t row = first; const PackedVerdict& one : packed) {
          verdicts.data()[row] = one.verdict;
          StoreGrid(
              {one.solution.data(), one.verdict == v1::VERDICT_UNIQUE ? one.solution.size() : 0},
              solutions, row++);
        }
      }
    });
    const auto failure = std::ranges::find_if_not(statuses, &absl::Status::ok);
    return failure == statuses.end() ? absl::OkStatus() : *failure;
  }));
}

// For the calls that take messages, which exist for only some of the rows at a time.
void WorkOnRows(
    const Givens& givens, const Limits& limits,
    absl::FunctionRef<std::vector<absl::Status>(std::span<v1::Puzzle>, const Context&)> work,
    absl::FunctionRef<void(const v1::Puzzle&, size_t row)> store) {
  constexpr size_t kRowsAtOnce = 16'384;
  RaiseIfFailed(RunLong(limits, [&](const Context& context) {
    for (size_t first = 0; first < givens.shape(0); first += kRowsAtOnce) {
      if (context.ShouldStop()) return absl::DeadlineExceededError("");
      std::vector<v1::Puzzle> puzzles(std::min(kRowsAtOnce, givens.shape(0) - first));
      for (size_t row = first; v1::Puzzle& puzzle : puzzles)
        SpellRows(givens, row++, 1, *puzzle.mutable_givens());
      const std::vector<absl::Status> statuses = work(puzzles, context);
      for (size_t i = 0; i < puzzles.size(); ++i) {
        NONET_RETURN_IF_ERROR(AtPuzzle(first + i, statuses[i]));
        store(puzzles[i], first + i);
      }
    }
    return context.ShouldStop() ? absl::DeadlineExceededError("") : absl::OkStatus();
  }));
}

void GradeArray(const Givens& givens, const Figures& figures, const Limits& limits) {
  WorkOnRows(
      givens, limits,
      [](std::span<v1::Puzzle> puzzles, const Context& context) {
        return GradeBatch(puzzles, {}, context);
      },
      [&](const v1::Puzzle& puzzle, size_t row) { StoreFigures(puzzle, figures, row); });
}

void RepairArray(const Givens& givens, const Grids& repaired, const Limits& limits) {
  WorkOnRows(
      givens, limits,
      [](std::span<v1::Puzzle> puzzles, const Context& context) {
        std::vector<absl::Status> statuses = RepairBatch(puzzles, context);
        for (size_t i = 0; i < puzzles.size(); ++i) {
          if (puzzles[i].uniqueness().verdict() != v1::VERDICT_UNIQUE)
            statuses[i].Update(absl::ResourceExhaustedError("a limit came before its repair"));
        }
        return statuses;
      },
      [&](const v1::Puzzle& puzzle, size_t row) { StoreGrid(puzzle.givens(), repaired, row); });
}

// `is_possible` has a column for each digit of each cell, and starts as zeros.
void CandidatesArray(const Givens& givens,
                     const Table<uint8_t, kClassicCells * kClassicSize>& is_possible,
                     const Limits& limits) {
  WorkOnRows(
      givens, limits,
      [](std::span<v1::Puzzle> puzzles, const Context& context) {
        std::vector<absl::Status> statuses = CheckBatch(puzzles, {.candidates = true}, context);
        for (size_t i = 0; i < puzzles.size(); ++i) {
          if (puzzles[i].candidates().is_incomplete())
            statuses[i].Update(
                absl::ResourceExhaustedError("a limit came before all its candidates"));
        }
        return statuses;
      },
      [&](const v1::Puzzle& puzzle, size_t row) {
        for (size_t cell = row * kClassicCells;
             const std::string& digits : puzzle.candidates().cells()) {
          for (const char digit : digits)
            is_possible.data()[cell * kClassicSize + (digit - '1')] = 1;
          ++cell;
        }
      });
}

// The arrays have a row for each puzzle that may come. Returns how many did.
size_t GenerateArray(const nanobind::bytes& encoded, const Grids& givens, const Grids& solutions,
                     const Figures& figures, const Limits& limits) {
  const auto order = Decoded<v1::Order>(encoded);
  size_t row = 0;
  const auto store = [&](std::span<const v1::Puzzle> puzzles) {
    for (const v1::Puzzle& puzzle : puzzles) {
      StoreGrid(puzzle.givens(), givens, row);
      StoreGrid(puzzle.solution(), solutions, row);
      StoreFigures(puzzle, figures, row++);
    }
    return absl::OkStatus();
  };
  RaiseIfFailed(RunLong(
      limits, [&](const Context& context) { return GenerateStream(order, store, context); }));
  return row;
}

}  // namespace

void BindArrays(nanobind::module_& module) {
  module.def("check_array", CheckArray)
      .def("grade_array", GradeArray)
      .def("repair_array", RepairArray)
      .def("candidates_array", CandidatesArray)
      .def("generate_array", GenerateArray);
}

}  // namespace nonet
