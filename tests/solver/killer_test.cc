#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <vector>

#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "generator/grids/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"
#include "solver/solver.h"
#include "solver/sums/combinations.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

using Sets = std::vector<std::vector<int>>;

Sets SetsFor(const CageQuery& query) {
  Sets sets;
  const auto keep = [&](std::span<const int> set) { sets.emplace_back(set.begin(), set.end()); };
  EXPECT_TRUE(ForEachCageSet(query, keep).ok());
  return sets;
}

TEST(CageSets, MatchEverySubsetTriedInTurn) {
  for (int cells = 1; cells <= 10; ++cells) {
    for (int sum = 0; sum <= 46; ++sum) {
      Sets expected;
      for (unsigned bits = 0; bits < 512; ++bits) {
        std::vector<int> set;
        int total = 0;
        for (int digit = 1; digit <= 9; ++digit) {
          if ((bits >> (digit - 1) & 1) != 0) total += set.emplace_back(digit);
        }
        const bool has_5_not_8 = (bits & 0b10010000) == 0b00010000;
        if (std::popcount(bits) == cells && total == sum && has_5_not_8) expected.push_back(set);
      }
      std::ranges::sort(expected);
      EXPECT_EQ(SetsFor({.sum = sum, .cells = cells, .excluded = {8}, .included = {5}}), expected);
    }
  }
}

TEST(CombinationTable, NoListIsLongerThanPromised) {
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    const CombinationTable table(size, size);
    for (int count = 0; table.Covers(count); ++count) {
      for (int sum = 0; sum <= count * size; ++sum) {
        ASSERT_LE(table.Of(count, sum).size(), CombinationTable::kLongestList);
      }
    }
  }
}

// Cages of any shape over part of a solved 6x6 grid, some without a sum or with a wrong one.
v1::Puzzle RandomCages(Random& random) {
  const std::string solution = "123456456123231564564231312645645312";
  v1::Puzzle puzzle = PuzzleOf(std::string(36, '.'));
  std::vector<bool> is_caged(36);
  for (int start = 0; start < 36; ++start) {
    if (is_caged[start] || random.Below(12) == 0) continue;
    v1::Cage& cage = *puzzle.add_cages();
    std::string digits;
    for (int cell = start, left = 1 + random.Below(5); cell < 36 && left > 0; --left) {
      if (!is_caged[cell] && digits.find(solution[cell]) == std::string::npos) {
        is_caged[cell] = true;
        digits += solution[cell];
        cage.add_cells(cell);
        cage.set_sum(cage.sum() + solution[cell] - '0');
      }
      cell += random.Below(2) == 0 ? 1 : 6;
    }
    if (random.Below(60) == 0) cage.set_sum(cage.sum() + 1);
    if (random.Below(20) == 0) cage.clear_sum();
  }
  return puzzle;
}

TEST(Killer, WithOverlappingCagesCountsAsTheNaiveSolverDoes) {
  Random random(2, 0);
  int unique = 0;
  for (int i = 0; i < 60; ++i) {
    v1::Puzzle puzzle = RandomCages(random);
    puzzle.mutable_cages()->MergeFrom(RandomCages(random).cages());
    const size_t expected = SolveNaively(puzzle, 40).size();
    EXPECT_EQ(Check(puzzle, {.count_limit = 40})->solution_count().count(), expected) << i;
    unique += expected == 1 ? 1 : 0;
  }
  EXPECT_GT(unique, 10);
}

TEST(Killer, CountsAsTheNaiveSolverDoes) {
  Random random(1, 0);
  int solvable = 0;
  for (int i = 0; i < 100; ++i) {
    const v1::Puzzle puzzle = RandomCages(random);
    const size_t expected = SolveNaively(puzzle, 40).size();
    EXPECT_EQ(Check(puzzle, {.count_limit = 40})->solution_count().count(), expected) << i;
    solvable += expected > 0 ? 1 : 0;
  }
  EXPECT_GT(solvable, 50);
  EXPECT_LT(solvable, 100);
}

TEST(OneSearch, CountsTheSameOnManyThreads) {
  // There are 28,200,960 grids of 6x6, and 720 first rows.
  const v1::Puzzle puzzle = PuzzleOf("123456" + std::string(30, '.'));
  for (const int threads : {1, 4}) {
    const auto checked = Check(puzzle, {.count_limit = 100'000}, {.threads = threads});
    EXPECT_EQ(checked->solution_count().count(), 28'200'960 / 720);
    EXPECT_FALSE(checked->solution_count().is_lower_bound());
  }
}

TEST(OneSearch, EndsAtItsDeadlineOnManyThreads) {
  const auto checked = Check(PuzzleOf(std::string(256, '.')), {.count_limit = kUnlimited},
                             {.threads = 4, .deadline = absl::Now() + absl::Milliseconds(200)});
  EXPECT_TRUE(checked->solution_count().is_lower_bound());
}

TEST(Killer, HardOnesGetTheVerdictsOfASatSolver) {
  const auto rows = FixtureRows("killers.tsv");
  std::vector<v1::Puzzle> puzzles = PuzzlesOf(rows);
  for (v1::Puzzle& puzzle : puzzles) puzzle.set_givens(std::string(81, '.'));
  CheckBatch(puzzles);
  for (size_t i = 0; i < rows.size(); ++i) {
    const v1::Puzzle& puzzle = puzzles[i];
    EXPECT_THAT(v1::Verdict_Name(puzzle.uniqueness().verdict()),
                testing::StrCaseEq("VERDICT_" + rows[i][1]));
    for (const std::string& solution : {puzzle.solution(), puzzle.uniqueness().other_solution()})
      EXPECT_TRUE(solution.empty() || NaiveIsSolution(puzzle, solution)) << rows[i][0];
  }
}

TEST(Variants, MatchPublishedSolutions) {
  if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  for (const std::string name : {"killer", "solo"}) {
    const std::vector<v1::Puzzle> published = PuzzlesOf(CorpusRows("variants/" + name + ".jsonl"));
    std::vector<v1::Puzzle> puzzles = published;
    for (v1::Puzzle& puzzle : puzzles) puzzle.clear_solution();
    CheckBatch(puzzles);
    for (size_t i = 0; i < puzzles.size(); ++i) {
      const bool is_unique = published[i].title() != "Wecoc #1 [mod B]";
      EXPECT_EQ(puzzles[i].uniqueness().verdict(),
                is_unique ? v1::VERDICT_UNIQUE : v1::VERDICT_MULTIPLE);
      EXPECT_TRUE(NaiveIsSolution(puzzles[i], puzzles[i].solution()));
      if (is_unique && !published[i].solution().empty()) {
        EXPECT_EQ(puzzles[i].solution(), published[i].solution());
      }
    }
  }
}

}  // namespace
}  // namespace nonet
