#include "solver/solver.h"

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/classic/classic_engine.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

using ::testing::ElementsAre;
using ::testing::ElementsAreArray;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAreArray;

void ExpectMatchesNaiveSolver(const v1::Puzzle& checked, int limit) {
  SCOPED_TRACE(checked.givens());
  const std::vector<std::string> solutions = SolveNaively(checked, limit);
  ASSERT_EQ(checked.solution_count().count(), solutions.size());
  if (solutions.empty()) {
    EXPECT_THAT(checked.uniqueness().verdict(),
                testing::AnyOf(v1::VERDICT_UNSOLVABLE, v1::VERDICT_INVALID));
    return;
  }
  EXPECT_TRUE(NaiveIsSolution(checked, checked.solution()));
  ASSERT_EQ(checked.uniqueness().verdict(),
            solutions.size() == 1 ? v1::VERDICT_UNIQUE : v1::VERDICT_MULTIPLE);
  if (solutions.size() > 1) {
    EXPECT_TRUE(NaiveIsSolution(checked, checked.uniqueness().other_solution()));
    EXPECT_NE(checked.solution(), checked.uniqueness().other_solution());
  }
}

class EveryTarget : public testing::TestWithParam<std::string_view> {
 protected:
  void SetUp() override { setenv("NONET_TARGET", std::string(GetParam()).c_str(), 1); }
  void TearDown() override { unsetenv("NONET_TARGET"); }

  static void ExpectVerdicts(std::string_view path, v1::Verdict verdict) {
    std::vector<v1::Puzzle> puzzles = PuzzlesOf(CorpusRows(path));
    CheckBatch(puzzles);
    for (const v1::Puzzle& puzzle : puzzles) {
      ASSERT_EQ(puzzle.uniqueness().verdict(), verdict) << puzzle.givens();
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, EveryTarget, testing::ValuesIn(ClassicEngine::AvailableTargets()),
                         [](const auto& test) { return std::string(test.param); });

TEST_P(EveryTarget, IsTheOneInUse) { EXPECT_EQ(ClassicEngine::Create()->target(), GetParam()); }

TEST_P(EveryTarget, AgreesWithTheGeneralEngine) {
  std::vector<v1::Puzzle> by_kernel = MixedPuzzles(3000, 1);
  std::vector<v1::Puzzle> by_general = by_kernel;
  CheckBatch(by_kernel, {.count_limit = 30});
  CheckBatch(by_general, {.count_limit = 30, .general_engine = true});
  std::map<v1::Verdict, int> seen;
  for (size_t i = 0; i < by_kernel.size(); ++i) {
    ASSERT_EQ(by_kernel[i].solution_count().count(), by_general[i].solution_count().count());
    ASSERT_EQ(by_kernel[i].uniqueness().verdict(), by_general[i].uniqueness().verdict());
    ++seen[by_kernel[i].uniqueness().verdict()];
  }
  EXPECT_EQ(seen.size(), 4);
}

TEST_P(EveryTarget, AgreesWithTheNaiveSolver) {
  std::vector<v1::Puzzle> puzzles = MixedPuzzles(80, 2);
  CheckBatch(puzzles, {.count_limit = 5});
  for (const v1::Puzzle& puzzle : puzzles) ExpectMatchesNaiveSolver(puzzle, 5);
}

TEST_P(EveryTarget, GivesTheSameEvidenceWhateverElseIsInTheBatch) {
  const std::vector<v1::Puzzle> puzzles = MixedPuzzles(200, 3);
  std::vector<v1::Puzzle> together = puzzles;
  CheckBatch(together);
  unsetenv("NONET_TARGET");
  for (size_t i = 0; i < puzzles.size(); ++i) {
    v1::Puzzle alone = puzzles[i];
    CheckBatch({&alone, 1});
    EXPECT_EQ(alone.SerializeAsString(), together[i].SerializeAsString());
  }
}

TEST_P(EveryTarget, ChecksOnePuzzleAsTheGeneralEngineDoes) {
  for (const v1::Puzzle& puzzle : MixedPuzzles(1000, 11)) {
    const v1::Puzzle by_kernel = Check(puzzle, {.count_limit = 30}).value();
    const v1::Puzzle by_general =
        Check(puzzle, {.count_limit = 30, .general_engine = true}).value();
    ASSERT_EQ(by_kernel.solution_count().count(), by_general.solution_count().count());
    ASSERT_EQ(by_kernel.uniqueness().verdict(), by_general.uniqueness().verdict());
  }
}

TEST_P(EveryTarget, ChecksOnePuzzleAsTheNaiveSolverDoes) {
  for (const v1::Puzzle& puzzle : MixedPuzzles(80, 12)) {
    ExpectMatchesNaiveSolver(Check(puzzle, {.count_limit = 5}).value(), 5);
  }
}

TEST_P(EveryTarget, SolvesPuzzlesFromAllOverTheScale) {
  std::vector<v1::Puzzle> puzzles = PuzzlesOf(FixtureRows("rated.tsv"));
  CheckBatch(puzzles);
  for (const v1::Puzzle& puzzle : puzzles) {
    EXPECT_EQ(puzzle.uniqueness().verdict(), v1::VERDICT_UNIQUE) << puzzle.givens();
    EXPECT_TRUE(NaiveIsSolution(puzzle, puzzle.solution())) << puzzle.givens();
  }
}

TEST_P(EveryTarget, MatchesPublishedVerdicts) {
  if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  for (const std::string name :
       {"17_clue", "easy", "minimal", "top1465", "hardest_1106", "hardest_11plus"}) {
    ExpectVerdicts("classic/" + name + ".txt", v1::VERDICT_UNIQUE);
  }
  ExpectVerdicts("classic/serg.txt", v1::VERDICT_MULTIPLE);
  for (const auto& row : CorpusRows("classic/mixed.tsv")) {
    EXPECT_EQ(Check(PuzzleOf(row[0]), {.count_limit = 2})->solution_count().count(),
              std::stoul(row[1]));
  }
  for (const auto& row : CorpusRows("reported.tsv")) {
    EXPECT_THAT(v1::Verdict_Name(Check(PuzzleOf(row[0]))->uniqueness().verdict()),
                testing::StrCaseEq("VERDICT_" + row[1]));
  }
}

TEST(GeneralEngine, AgreesWithTheNaiveSolver) {
  std::vector<v1::Puzzle> puzzles = MixedPuzzles(80, 4);
  CheckBatch(puzzles, {.count_limit = 5, .general_engine = true});
  for (const v1::Puzzle& puzzle : puzzles) ExpectMatchesNaiveSolver(puzzle, 5);
}

TEST(GeneralEngine, CountsSmallGridsUnderEveryRule) {
  EXPECT_EQ(Check(PuzzleFromJson(R"({"size":4})"), {.count_limit = 999})->solution_count().count(),
            288);
  for (const std::string rules : {
           R"("rules":["RULE_MAIN_DIAGONAL"])",
           R"("rules":["RULE_MAIN_DIAGONAL","RULE_ANTI_DIAGONAL"])",
           R"("rules":["RULE_WINDOWS"])",
           R"("rules":["RULE_ANTI_KNIGHT"])",
           R"("rules":["RULE_ANTI_KING"])",
           R"("regions":[0,0,0,1,0,2,1,1,2,2,3,1,2,3,3,3])",
           R"("cages":[{"sum":7,"cells":[0,5,10]},{"cells":[3,12]},{"sum":5,"cells":[1,2]}])",
       }) {
    const v1::Puzzle puzzle = PuzzleFromJson(R"({"givens":"................",)" + rules + "}");
    ExpectMatchesNaiveSolver(*Check(puzzle, {.count_limit = 999}), 999);
  }
}

TEST(Check, NamesClashingCells) {
  const v1::Puzzle checked = *Check(PuzzleOf("5.......5" + std::string(72, '.')));
  EXPECT_EQ(checked.uniqueness().verdict(), v1::VERDICT_INVALID);
  EXPECT_THAT(checked.uniqueness().clashing_cells(), ElementsAre(0, 8));
}

TEST(Check, CallsImpossibleCagesInvalid) {
  const auto clashes = [](const std::string& cages) {
    return Check(PuzzleFromJson(R"({"size":9,"cages":)" + cages + "}"))
        ->uniqueness()
        .clashing_cells();
  };
  EXPECT_THAT(clashes(R"([{"sum":18,"cells":[0,1]}])"), ElementsAre(0, 1));
  EXPECT_THAT(clashes(R"([{"sum":-2147483648,"cells":[0]}])"), ElementsAre(0));
  EXPECT_THAT(clashes(R"([{"sum":9,"cells":[0,1]},{"sum":9,"cells":[1,10]}])"), ElementsAre());
}

TEST(Check, SetsAsideAWrongStoredSolution) {
  v1::Puzzle puzzle = MinimalPuzzles(1, 5)[0];
  const std::string right = puzzle.solution();
  for (const std::string& wrong : {MinimalPuzzles(1, 6)[0].solution(), std::string("123")}) {
    puzzle.set_solution(wrong);
    const v1::Puzzle checked = *Check(puzzle);
    EXPECT_EQ(checked.solution(), right);
    EXPECT_EQ(checked.uniqueness().wrong_solution(), wrong);
    EXPECT_EQ(Check(checked)->uniqueness().wrong_solution(), wrong);
  }
}

TEST(Check, KeepsAStoredSolutionThatIsOneOfSeveralButNotAStoredVerdict) {
  v1::Puzzle puzzle = MinimalPuzzles(1, 7)[0];
  puzzle.set_givens(std::string(81, '.'));
  const v1::Puzzle checked = *Check(puzzle);
  EXPECT_EQ(checked.uniqueness().verdict(), v1::VERDICT_MULTIPLE);
  EXPECT_EQ(checked.solution(), puzzle.solution());
}

TEST(Check, IsUndecidedWhenStopped) {
  const std::atomic<bool> cancelled = true;
  for (const bool general : {false, true}) {
    const auto checked =
        Check(MinimalPuzzles(1, 8)[0], {.general_engine = general}, {.cancelled = &cancelled});
    EXPECT_EQ(checked->uniqueness().verdict(), v1::VERDICT_UNDECIDED);
  }
}

TEST(Check, NeverGuessesAVerdictWhenTheBudgetRunsOut) {
  std::vector<v1::Puzzle> puzzles = MinimalPuzzles(200, 9);
  CheckBatch(puzzles, {}, {.budget = 1});
  std::map<v1::Verdict, int> seen;
  for (const v1::Puzzle& puzzle : puzzles) ++seen[puzzle.uniqueness().verdict()];
  EXPECT_THAT(seen,
              ElementsAre(testing::Key(v1::VERDICT_UNIQUE), testing::Key(v1::VERDICT_UNDECIDED)));
}

TEST(Check, NamesWhatIsWrongWithARecord) {
  const auto error = [](std::string_view json) {
    return std::string(Check(PuzzleFromJson(json)).status().message());
  };
  EXPECT_THAT(error(R"({"givens":"123"})"), HasSubstr("3 cells"));
  EXPECT_THAT(error(R"({"size":26})"), HasSubstr("between 4 and 25"));
  EXPECT_THAT(error(R"({"size":5})"), HasSubstr("needs regions"));
  EXPECT_THAT(error(R"({"size":4,"rules":[77]})"), HasSubstr("77"));
  EXPECT_THAT(error(R"({"size":6,"rules":["RULE_WINDOWS"]})"), HasSubstr("windows"));
  EXPECT_THAT(error(R"({"size":4,"cages":[{"cells":[16]}]})"), HasSubstr("cage 1 has cell 16"));
  EXPECT_THAT(error(R"({"size":4,"regions":[0,0,0,0,0,1,1,1,2,2,2,2,3,3,3,3]})"),
              HasSubstr("region 0 has 5 cells"));
}

TEST(CheckPacked, GivesTheVerdictsAndSolutionsOfABatch) {
  std::vector<v1::Puzzle> expected = MixedPuzzles(500, 10);
  std::string givens;
  for (const v1::Puzzle& puzzle : expected) givens += puzzle.givens();
  CheckBatch(expected);
  std::vector<PackedVerdict> verdicts(expected.size());
  ASSERT_TRUE(CheckPacked(givens, verdicts).ok());
  for (size_t i = 0; i < expected.size(); ++i) {
    const auto& [verdict, solution, other_solution] = verdicts[i];
    ASSERT_EQ(verdict, expected[i].uniqueness().verdict());
    if (!expected[i].solution().empty()) {
      EXPECT_THAT(solution, ElementsAreArray(expected[i].solution()));
    }
    if (verdict == v1::VERDICT_MULTIPLE) {
      EXPECT_THAT(other_solution, ElementsAreArray(expected[i].uniqueness().other_solution()));
    }
  }
}

TEST(CheckPacked, NamesWhatIsWrongWithItsInput) {
  std::vector<PackedVerdict> verdicts(2);
  EXPECT_THAT(CheckPacked(std::string(81, '.'), verdicts).message(), HasSubstr("81 for each of 2"));
  EXPECT_THAT(CheckPacked(std::string(161, '.') + '?', verdicts).message(), HasSubstr("puzzle 2"));
}

TEST(ForEachSolution, ListsAllUpToTheLimit) {
  const v1::Puzzle puzzle = PuzzleOf("1234............");
  std::vector<std::string> seen;
  const auto keep = [&](std::string_view solution) { seen.emplace_back(solution); };
  EXPECT_FALSE(ForEachSolution(puzzle, 12, keep)->is_lower_bound());
  EXPECT_THAT(seen, UnorderedElementsAreArray(SolveNaively(puzzle, 99)));
  seen.clear();
  EXPECT_TRUE(ForEachSolution(puzzle, 11, keep)->is_lower_bound());
  EXPECT_EQ(seen.size(), 11);
}

}  // namespace
}  // namespace nonet
