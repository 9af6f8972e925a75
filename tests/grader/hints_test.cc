#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/generator.h"
#include "gmock/gmock.h"
#include "grader/grader.h"
#include "grader/hints.h"
#include "grader/rating/scale.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/record/position.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/trials.h"

namespace nonet {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAreArray;

v1::Order OrderOf(int count, std::string_view options) { return SeededOrder(count, 8, options); }

void ExpectTrue(const v1::Step& step, std::string_view solution) {
  const auto is_true = [&](const v1::Candidate& c) {
    return solution[c.cell()] == SymbolOf(DigitFromNumber(c.digit()));
  };
  EXPECT_TRUE(std::ranges::all_of(step.placements(), is_true)) << step.reason();
  EXPECT_TRUE(std::ranges::none_of(step.eliminations(), is_true)) << step.reason();
  // The parts of an argument have no move of their own.
  EXPECT_EQ(step.placements_size() + step.eliminations_size() > 0, step.depth() == 0);
  EXPECT_EQ(step.move().empty(), step.depth() > 0);
  for (const std::string& words : {step.where(), step.name(), step.reason()})
    EXPECT_GT(words.size(), 3);
}

// Follows hints to the end, and now and then looks at every step that is open.
void ExpectHintsSolve(v1::Puzzle puzzle) {
  const std::string solution = puzzle.solution();
  ASSERT_TRUE(NaiveIsSolution(puzzle, solution));
  for (int turn = 0; turn < 5000; ++turn) {
    const absl::StatusOr<v1::Puzzle> hinted = Hint(puzzle, {.all = turn == 20});
    ASSERT_TRUE(hinted.ok()) << hinted.status();
    if (hinted->steps().empty()) break;
    for (const v1::Step& step : hinted->steps()) ExpectTrue(step, solution);
    ASSERT_TRUE(ApplyStep(hinted->steps(0), puzzle).ok());
  }
  EXPECT_EQ(ToPosition(puzzle)->digits.Symbols(), solution);
}

TEST(HintsTest, HintsAloneSolveEveryKind) {
  for (const char* options :
       {"levels: [LEVEL_EASY, LEVEL_MODERATE, LEVEL_HARD, LEVEL_VERY_HARD, LEVEL_EVIL]", "size: 6",
        "variants: VARIANT_JIGSAW", "variants: [VARIANT_X, VARIANT_WINDOKU]",
        "variants: VARIANT_ANTI_KNIGHT", "variants: VARIANT_KILLER size: 6",
        "variants: VARIANT_KILLER levels: LEVEL_MODERATE"}) {
    SCOPED_TRACE(options);
    const std::vector<v1::Puzzle> puzzles = Generate(OrderOf(Trials(5), options)).value();
    for (const v1::Puzzle& puzzle : puzzles) ExpectHintsSolve(puzzle);
  }
}

TEST(HintsTest, WhereNothingAppliesAGuessIsRefuted) {
  // Arto Inkala's puzzle of 2012.
  const absl::StatusOr<v1::Puzzle> explained = Explain(PuzzleOf(
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."));
  ASSERT_TRUE(explained.ok()) << explained.status();
  const auto guess =
      std::ranges::find(explained->steps(), v1::TECHNIQUE_GUESS, &v1::Step::technique);
  ASSERT_NE(guess, explained->steps().end());
  EXPECT_THAT(guess->reason(), ContainsRegex("^Suppose r.c. is "));
  EXPECT_EQ(guess[1].depth(), 1);
  const std::vector<v1::Step> whole = JoinParts(explained->steps());
  EXPECT_THAT(std::ranges::find(whole, v1::TECHNIQUE_GUESS, &v1::Step::technique)->reason(),
              ContainsRegex("\nThen .*But then"));
  int placed = 0;
  for (const v1::Step& step : explained->steps()) {
    ExpectTrue(step, explained->solution());
    placed += step.placements_size();
  }
  EXPECT_EQ(placed, 60);
}

TEST(HintsTest, MistakesComeFirstAndStagesHoldBackTheMove) {
  v1::Puzzle puzzle =
      PuzzleFromJson(R"({"givens": "12343412214..3..", "progress": {"entries": "...........4....",
      "marks": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0]}})");
  v1::Step step = Hint(puzzle)->steps(0);
  EXPECT_EQ(step.mistake(), v1::MISTAKE_WRONG_ENTRY);
  EXPECT_EQ(step.move(), "Clear r3c4.");
  ASSERT_TRUE(ApplyStep(step, puzzle).ok());

  step = Hint(puzzle)->steps(0);
  EXPECT_EQ(step.move(), "Mark 4 in r4c1.");
  EXPECT_TRUE(Reveal(step, HintStage::kReason).digits().empty());
  ASSERT_TRUE(ApplyStep(step, puzzle).ok());

  step = Hint(puzzle)->steps(0);
  EXPECT_EQ(step.technique(), v1::TECHNIQUE_FULL_HOUSE);
  EXPECT_EQ(Reveal(step, HintStage::kWhere).name(), "");
  EXPECT_TRUE(Reveal(step, HintStage::kTechnique).cells().empty());
  EXPECT_TRUE(Reveal(step, HintStage::kReason).placements().empty());

  puzzle.mutable_progress()->add_marks(1);
  EXPECT_THAT(Hint(puzzle).status().message(), HasSubstr("progress.marks"));
}

TEST(HintsTest, ASingleInTheMarksComesBeforeADirectTechnique) {
  int compared = 0;
  for (v1::Puzzle& puzzle : MinimalPuzzles(100, 4)) {
    const v1::Puzzle explained = Explain(puzzle).value();
    for (const v1::Step& step : explained.steps()) {
      if (step.technique() == v1::TECHNIQUE_DIRECT_HIDDEN_PAIR) break;
      ASSERT_TRUE(ApplyStep(step, puzzle).ok());
    }
    Position position = ToPosition(puzzle).value();
    for (const Cell cell : position.digits.cells())
      position.marks[cell] = position.CandidatesOf(cell);
    if (std::ranges::none_of(position.marks, &DigitSet::has_one)) continue;
    *puzzle.mutable_progress() = ProgressOf(position);
    EXPECT_EQ(Hint(puzzle)->steps(0).technique(), v1::TECHNIQUE_NAKED_SINGLE);
    ++compared;
  }
  EXPECT_GT(compared, 0);
}

TEST(HintsTest, TheStepsToTheNextDigitEndWithOne) {
  int with_several = 0;
  const std::vector<v1::Puzzle> puzzles =
      Generate(OrderOf(3, "variants: VARIANT_KILLER size: 6 levels: LEVEL_HARD")).value();
  for (v1::Puzzle puzzle : puzzles) {
    // A player who keeps no marks writes only the digit.
    for (int digits = 0; digits < 36; ++digits) {
      const v1::Puzzle hinted = Hint(puzzle, {.to_next_digit = true}).value();
      ASSERT_FALSE(hinted.steps().empty());
      const v1::Step& last = *hinted.steps().rbegin();
      ASSERT_EQ(last.placements_size(), 1);
      with_several += hinted.steps_size() > 1 ? 1 : 0;
      ASSERT_TRUE(ApplyStep(last, puzzle).ok());
    }
    EXPECT_EQ(ToPosition(puzzle)->digits.Symbols(), puzzle.solution());
  }
  EXPECT_GT(with_several, 0);
  EXPECT_FALSE(Hint(puzzles[0], {.all = true, .to_next_digit = true}).ok());
}

TEST(HintsTest, AsGradedThePathHasTheChainThatSetTheRating) {
  for (const v1::Technique technique :
       {v1::TECHNIQUE_FORCING_CHAIN, v1::TECHNIQUE_CELL_FORCING_CHAINS}) {
    const std::vector<v1::Puzzle> puzzles =
        Generate(OrderOf(2, absl::StrCat("required_techniques: ", technique))).value();
    for (const v1::Puzzle& puzzle : puzzles) {
      const v1::Puzzle explained = Explain(puzzle, {}, {.as_graded = true}).value();
      const v1::Step& hardest = *std::ranges::max_element(explained.steps(), {}, &v1::Step::rating);
      EXPECT_NEAR(hardest.rating(), Grade(puzzle)->grade().rating(), 0.11);
      EXPECT_EQ(TierOf(hardest.technique()), Tier::kChain);
      EXPECT_THAT(hardest.reason(), HasSubstr("Suppose "));
    }
  }
}

TEST(HintsTest, AnExclusionIsNoSubsetInDisguise) {
  // Its aligned pairs are two naked triples.
  const v1::Puzzle triples =
      PuzzleOf("........6..8.3.51.73.....9..6.14.7.3.2.......9..6.........2...7......2.....9.816.");
  EXPECT_THAT(Hint(triples, {.technique = v1::TECHNIQUE_ALIGNED_PAIR_EXCLUSION})->steps(),
              testing::IsEmpty());

  for (const v1::Technique technique :
       {v1::TECHNIQUE_ALIGNED_PAIR_EXCLUSION, v1::TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION}) {
    const v1::Puzzle puzzle =
        Generate(OrderOf(1, absl::StrCat("required_techniques: ", technique)))->front();
    const std::vector<v1::Step> steps =
        JoinParts(Explain(puzzle, {}, {.as_graded = true})->steps());
    const auto step = std::ranges::find(steps, technique, &v1::Step::technique);
    ASSERT_NE(step, steps.end());
    EXPECT_THAT(
        step->reason(),
        ContainsRegex("^Try the ways to fill r.c.*\n.*[1-9] in r.c. would leave nothing for r.c."));
  }
}

TEST(HintsTest, LeftoversNameTheirLinesAndRegions) {
  const std::vector<v1::Puzzle> puzzles = Generate(OrderOf(5, "variants: VARIANT_JIGSAW")).value();
  int steps = 0;
  for (const v1::Puzzle& puzzle : puzzles) {
    const v1::Puzzle hinted = Hint(puzzle, {.technique = v1::TECHNIQUE_LAW_OF_LEFTOVERS}).value();
    for (const v1::Step& step : hinted.steps()) {
      ++steps;
      EXPECT_THAT(step.reason(), ContainsRegex("in (row|column).* as in the region"));
      std::set<int> covered_once;
      for (const v1::House& house : step.houses()) {
        for (const int cell : house.cells()) {
          if (!covered_once.insert(cell).second) covered_once.erase(cell);
        }
      }
      EXPECT_THAT(step.cells(), UnorderedElementsAreArray(covered_once));
    }
  }
  EXPECT_GT(steps, 0);
}

TEST(HintsTest, AnOrderCanRequireANamedPattern) {
  for (const v1::Technique technique :
       {v1::TECHNIQUE_SKYSCRAPER, v1::TECHNIQUE_W_WING, v1::TECHNIQUE_XY_CHAIN}) {
    const std::vector<v1::Puzzle> puzzles =
        Generate(OrderOf(3, absl::StrCat("required_techniques: ", technique))).value();
    for (const v1::Puzzle& puzzle : puzzles) {
      std::optional<int> hardest;
      const v1::Puzzle explained = Explain(puzzle).value();
      for (const v1::Step& step : explained.steps())
        hardest = std::max(hardest, RankOfNamedPattern(step.technique()));
      EXPECT_EQ(hardest, RankOfNamedPattern(technique)) << puzzle.givens();
    }
  }
}

}  // namespace
}  // namespace nonet
