#include <atomic>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "generator/generator.h"
#include "grader/board/work_meter.h"
#include "grader/grader.h"
#include "grader/measures/guess_depth.h"
#include "grader/measures/walk.h"
#include "grader/rating/scale.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/types.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

// The grader checks each step against the solution, and a fault would be an error.
TEST(Grade, NeverStrikesATrueDigit) {
  std::vector<v1::Puzzle> puzzles = MinimalPuzzles(3000, 6);
  for (const absl::Status& status : GradeBatch(puzzles)) EXPECT_EQ(status, absl::OkStatus());
  std::set<v1::Technique> seen;
  for (const v1::Puzzle& puzzle : puzzles) {
    EXPECT_FALSE(puzzle.grade().rating_is_lower_bound()) << puzzle.givens();
    for (const v1::TechniqueUse& use : puzzle.grade().techniques()) seen.insert(use.technique());
  }
  EXPECT_GE(seen.size(), 28);
}

TEST(Grade, FindsTheSameLevelWhenItStopsEarly) {
  std::vector<v1::Puzzle> full = MinimalPuzzles(400, 7);
  std::vector<v1::Puzzle> quick = full;
  GradeBatch(full);
  GradeBatch(quick, {.level_only = true});
  for (size_t i = 0; i < full.size(); ++i) {
    EXPECT_EQ(quick[i].grade().level(), full[i].grade().level());
    EXPECT_FALSE(quick[i].grade().level_is_lower_bound());
    EXPECT_LE(quick[i].grade().rating(), full[i].grade().rating());
  }
}

// A grade infers the depth from its techniques where it can, and searches only otherwise.
TEST(Grade, GivesTheDepthThatASearchFinds) {
  const Context context;
  std::set<int> depths;
  for (const char* options :
       {"", "size: 6", "variants: VARIANT_X", "size: 6 variants: VARIANT_JIGSAW",
        "size: 6 variants: VARIANT_KILLER", "variants: VARIANT_ANTI_KING"}) {
    v1::Order order = SeededOrder(150, 8, options);
    order.set_graded(true);
    order.set_allow_repeats(true);
    const std::vector<v1::Puzzle> puzzles = Generate(order).value();
    for (const v1::Puzzle& puzzle : puzzles) {
      if (puzzle.grade().guess_depth_is_lower_bound()) continue;
      const auto [problem, solution] = SolvedProblemOf(puzzle);
      WorkMeter meter(kUnlimited, context);
      const int depth = GuessDepth(problem, solution, kMaxSize, meter).value;
      EXPECT_EQ(puzzle.grade().guess_depth(), depth) << options << puzzle.givens();
      depths.insert(depth);
    }
  }
  EXPECT_TRUE(depths.contains(0) && depths.contains(1));
}

TEST(Grade, TakesTheSameWalkWithTheClassicShortcutAsWithout) {
  const Context context;
  for (const v1::Puzzle& puzzle : MinimalPuzzles(600, 9)) {
    const auto [problem, solution] = SolvedProblemOf(puzzle);
    for (const Rating ceiling :
         {Rating{12}, Rating{17}, Rating{23}, Rating{28}, Rating{44}, kNoCeiling}) {
      WorkMeter meter(kUnlimited, context);
      const Walk quick = WalkThrough(problem, solution, ceiling, meter).value();
      const Walk plain = WalkByLadder(problem, solution, ceiling, meter).value();
      ASSERT_TRUE(quick.scans == plain.scans && quick.uses == plain.uses &&
                  quick.unsolved == plain.unsolved && quick.rating.value == plain.rating.value &&
                  quick.rating.is_lower_bound == plain.rating.is_lower_bound)
          << puzzle.givens() << " up to " << ceiling.value();
    }
  }
}

TEST(Grade, CallsAFullGridEasyWithNothingToDo) {
  const v1::Grade grade = Grade(PuzzleOf(MinimalPuzzles(1, 2)[0].solution()))->grade();
  EXPECT_EQ(grade.level(), v1::LEVEL_EASY);
  EXPECT_TRUE(grade.has_rating() && grade.has_guess_depth() && grade.has_guesses());
  EXPECT_EQ(grade.rating() + grade.guess_depth() + grade.guesses() + grade.effort(), 0);
  EXPECT_TRUE(grade.techniques().empty());
}

TEST(Grade, CountsEachDigitPlaced) {
  std::string givens = MinimalPuzzles(1, 3)[0].solution();
  givens[0] = givens[40] = givens[80] = '.';
  const v1::Grade grade = Grade(PuzzleOf(givens))->grade();
  EXPECT_EQ(grade.rating(), 1.0);
  ASSERT_EQ(grade.techniques_size(), 1);
  EXPECT_EQ(grade.techniques(0).technique(), v1::TECHNIQUE_FULL_HOUSE);
  EXPECT_EQ(grade.techniques(0).count(), 3);
}

TEST(Grade, DropsTheStoredGradeOfAPuzzleThatIsNotUnique) {
  v1::Puzzle puzzle = PuzzleOf(std::string(81, '.'));
  puzzle.mutable_grade()->set_rating(4.2);
  const v1::Puzzle graded = *Grade(puzzle);
  EXPECT_EQ(graded.uniqueness().verdict(), v1::VERDICT_MULTIPLE);
  EXPECT_FALSE(graded.has_grade());
}

TEST(Grade, GivesTrueLowerBoundsOnASmallBudget) {
  std::vector<v1::Puzzle> exact = MinimalPuzzles(200, 4);
  std::vector<v1::Puzzle> hurried = exact;
  GradeBatch(exact);
  GradeBatch(hurried, {}, {.budget = 100});
  int bounds = 0;
  const auto expect_bound = [&](double value, bool is_lower_bound, double truth) {
    EXPECT_TRUE(is_lower_bound ? value <= truth : value == truth) << value << " for " << truth;
    bounds += is_lower_bound ? 1 : 0;
  };
  for (size_t i = 0; i < exact.size(); ++i) {
    const v1::Grade& grade = hurried[i].grade();
    const v1::Grade& truth = exact[i].grade();
    expect_bound(grade.level(), grade.level_is_lower_bound(), truth.level());
    expect_bound(grade.rating(), grade.rating_is_lower_bound(), truth.rating());
    expect_bound(grade.guess_depth(), grade.guess_depth_is_lower_bound(), truth.guess_depth());
    expect_bound(grade.guesses(), grade.guesses_is_lower_bound(), truth.guesses());
  }
  EXPECT_GT(bounds, 0);
}

TEST(Grade, GivesNoGradeWhenStopped) {
  const std::atomic<bool> cancelled = true;
  EXPECT_FALSE(Grade(MinimalPuzzles(1, 5)[0], {}, {.cancelled = &cancelled})->has_grade());
}

}  // namespace
}  // namespace nonet
