#include "solver/general/sat_fallback.h"
#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>
#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "generator/generator.h"
#include "generator/grids/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/general/general_engine.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/search/engine.h"
#include "solver/solver.h"
#include "solver/sums/hidden_houses.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

Problem ProblemOf(const v1::Puzzle& puzzle) {
  Problem problem;
  EXPECT_EQ(ToProblem(puzzle, problem), absl::OkStatus());
  return problem;
}

Answer Count(const Problem& problem, SatTiming timing, const Context& context,
             uint64_t limit = 100'000) {
  std::set<std::string> solutions;
  const Question question = {.topology = problem.topology.get(),
                             .givens = &problem.givens,
                             .limit = limit,
                             .solutions_wanted = limit};
  const Answer answer = GeneralEngine(timing).AnswerOne(
      question, context, [&](const Grid& grid) { solutions.insert(grid.Symbols()); });
  EXPECT_EQ(solutions.size(), answer.solutions);
  return answer;
}

// A share of a full grid's cells, at random.
v1::Puzzle PartlyFilled(std::string_view options, int percent, uint64_t seed) {
  v1::Puzzle puzzle = Generate(SeededOrder(1, seed, options))->front();
  Random random(seed, percent);
  puzzle.set_givens(puzzle.solution());
  for (char& symbol : *puzzle.mutable_givens()) symbol = random.Below(100) < percent ? symbol : '.';
  return ProblemPartOf(puzzle);
}

TEST(SatFallback, CountsCagesJigsawsAndWindowsAsTheNaiveSolverDoes) {
  for (const std::string_view options :
       {"size: 6 variants: VARIANT_KILLER", "size: 6 variants: VARIANT_JIGSAW",
        "variants: VARIANT_WINDOKU", "variants: VARIANT_ANTI_KNIGHT"}) {
    for (uint64_t seed = 0; seed < 10; ++seed) {
      v1::Puzzle puzzle =
          PartlyFilled(options, absl::StrContains(options, "KILLER") ? 5 : 30, seed);
      puzzle.mutable_cages()->DeleteSubrange(0, puzzle.cages_size() / 4);
      EXPECT_EQ(Count(ProblemOf(puzzle), SatTiming::kAtOnce, {.threads = 1}, 200).solutions,
                SolveNaively(puzzle, 200).size())
          << puzzle.ShortDebugString();
    }
  }
}

// Restarts, other threads and CaDiCaL all cover the same ground, and each may meet a solution
// again.
TEST(SatFallback, NoSolutionIsCountedTwice) {
  uint64_t most_guesses = 0;
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const Problem problem =
        ProblemOf(PartlyFilled("size: 16 variants: VARIANT_ANTI_KNIGHT", 26, seed));
    const Answer alone = Count(problem, SatTiming::kAtOnce, {.threads = 1}, 300);
    const Answer shared = Count(problem, SatTiming::kInTurns, {.threads = 4}, 300);
    EXPECT_EQ(shared.solutions, alone.solutions) << seed;
    most_guesses = std::max(most_guesses, shared.guesses);
  }
  EXPECT_GT(most_guesses, 2'000);
}

TEST(SatFallback, TheSearchGoesOnPastTheSolutionsThatAreRemembered) {
  const Problem problem =
      ProblemOf(PuzzleFromJson(R"({"size": 6, "givens": "123456456123........................"})"));
  EXPECT_EQ(Count(problem, SatTiming::kAtOnce, {.threads = 1}).solutions,
            Count(problem, SatTiming::kNever, {.threads = 1}).solutions);
}

TEST(SatFallback, DecidesWhatBacktrackingCannot) {
  const v1::Puzzle puzzle = PartlyFilled("size: 16 variants: VARIANT_WINDOKU", 12, 1);
  const v1::Puzzle checked = Check(puzzle, {}, {.budget = 200'000}).value();
  ASSERT_EQ(checked.uniqueness().verdict(), v1::VERDICT_MULTIPLE);
  EXPECT_TRUE(NaiveIsSolution(puzzle, checked.solution()));
  EXPECT_TRUE(NaiveIsSolution(puzzle, checked.uniqueness().other_solution()));
}

TEST(SatFallback, ABudgetGivesOneResultOnAnyNumberOfThreads) {
  const v1::Puzzle puzzle = PartlyFilled("size: 25", 42, 2);
  for (const uint64_t budget : {3'000, 30'000}) {
    EXPECT_EQ(Check(puzzle, {}, {.threads = 1, .budget = budget})->SerializeAsString(),
              Check(puzzle, {}, {.threads = 4, .budget = budget})->SerializeAsString());
  }
}

TEST(SatFallback, StopsAtTheDeadline) {
  const Problem problem =
      ProblemOf(PuzzleFromJson(R"({"size": 25, "rules": ["RULE_ANTI_KNIGHT"]})"));
  const Context context = {.threads = 1, .deadline = absl::Now() + absl::Milliseconds(300)};
  EXPECT_EQ(Count(problem, SatTiming::kAtOnce, context).ending, Ending::kStopped);
}

TEST(HiddenHouses, OfAWindokuHoldEveryDigit) {
  for (const int size : {9, 16}) {
    const SolvedProblem solved = SolvedProblemOf(
        Generate(SeededOrder(1, 3, absl::StrCat("variants: VARIANT_WINDOKU size: ", size)))
            ->front());
    const std::vector<House> houses = HiddenHouses(*solved.problem.topology);
    EXPECT_EQ(houses.size(), size == 9 ? 5 : 7);
    for (const House& house : houses) {
      DigitSet digits;
      for (const Cell cell : house.cells) digits.Insert(solved.solution.DigitAt(cell));
      EXPECT_EQ(digits.size(), size);
    }
  }
}

TEST(HardCases, HaveTheirVerdicts) {
  if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  const auto records = CorpusRows("hard.jsonl");
  const auto verdicts = CorpusRows("hard.tsv");
  ASSERT_EQ(records.size() + 1, verdicts.size());
  for (size_t i = 0; i < records.size(); ++i) {
    const v1::Verdict expected =
        verdicts[i + 1][2] == "multiple" ? v1::VERDICT_MULTIPLE : v1::VERDICT_UNSOLVABLE;
    EXPECT_EQ(Check(PuzzleFromJson(records[i][0]))->uniqueness().verdict(), expected)
        << "line " << i + 1;
  }
}

}  // namespace
}  // namespace nonet
