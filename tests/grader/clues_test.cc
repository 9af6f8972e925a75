// Grades and hints for the kinds that need constraints or several grids.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "generator/generator.h"
#include "generator/grids/random.h"
#include "gmock/gmock.h"
#include "grader/board/capacity.h"
#include "grader/grader.h"
#include "grader/hints.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/model/rules.h"
#include "solver/record/conversion.h"
#include "solver/rules/compile.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/random_clues.h"
#include "tests/support/trials.h"
#include "tests/support/turns.h"
#include "tools/formats/input.h"

namespace nonet {
namespace {

using ::testing::HasSubstr;

// Explaining fails on any step that contradicts the solution, which the naive solver confirms.
v1::Puzzle Explained(const v1::Puzzle& puzzle) {
  v1::Puzzle explained = Explain(ProblemPartOf(puzzle)).value();
  std::string grid = puzzle.givens();
  for (const v1::Step& step : explained.steps()) {
    for (const v1::Candidate& placed : step.placements())
      grid[placed.cell()] = static_cast<char>('0' + placed.digit());
    EXPECT_THAT(step.reason(),
                testing::Not(testing::ContainsRegex("  [a-z]| [.,]|\\$|nothing for \\.")));
  }
  EXPECT_TRUE(NaiveIsSolution(puzzle, grid));
  return explained;
}

void ExpectSameGradeWhenTurned(const v1::Puzzle& puzzle, std::span<const int> turns) {
  if (ChangesWhenTurned(puzzle)) return;
  const std::string grade = Grade(ProblemPartOf(puzzle))->grade().DebugString();
  for (const int turn : turns) {
    v1::Puzzle turned = Turned(puzzle, turn);
    std::ranges::reverse(*turned.mutable_constraints());
    EXPECT_EQ(Grade(turned)->grade().DebugString(), grade) << turn << puzzle.ShortDebugString();
  }
}

TEST(Clues, EveryKindIsTaughtWithoutAGuessAndGradedAlikeWhenTurned) {
  for (const v1::Variant kind : KindsWithLaidClues()) {
    const bool is_layout = IsLayout(kind);
    const std::vector<v1::Puzzle> puzzles =
        Generate(SeededOrder(is_layout ? 1 : 3, 2,
                             absl::StrCat("variants: ", kind, is_layout ? "" : " size: 6")))
            .value();
    for (const v1::Puzzle& puzzle : puzzles) {
      EXPECT_EQ(
          std::ranges::count(Explained(puzzle).steps(), v1::TECHNIQUE_GUESS, &v1::Step::technique),
          0);
      ExpectSameGradeWhenTurned(puzzle, std::array{1, is_layout ? 6 : 2});
    }
  }
}

TEST(Clues, ChainsThroughCluesAreSoundAndAlikeWhenTurned) {
  const std::vector<v1::Puzzle> puzzles =
      Generate(SeededOrder(3, 1,
                           "size: 6 variants: [VARIANT_KROPKI_PAIRS, VARIANT_ARROW] levels: "
                           "[LEVEL_VERY_HARD, LEVEL_EVIL]"))
          .value();
  for (const v1::Puzzle& puzzle : puzzles) {
    Explained(puzzle);
    ExpectSameGradeWhenTurned(puzzle, std::array{1, 2, 3});
  }
}

TEST(Clues, ALongLineGradesAlikeFromEitherEnd) {
  const std::vector<int> course = {0, 1, 2, 12, 13, 14, 24, 33, 42, 50, 49};
  for (v1::Puzzle& puzzle : MinimalPuzzles(4, 6)) {
    const auto digit = [&](int cell) { return puzzle.solution()[cell] - '0'; };
    puzzle.set_size(9);
    v1::Arrow arrow;
    int total = 0;
    for (const int cell : course) total += digit(cell);
    arrow.mutable_cells()->Assign(course.begin(), course.end());
    for (const int figure : {total / 10, total % 10})
      arrow.add_bulb(static_cast<int>(
          puzzle.solution().find(static_cast<char>('0' + figure), 63 + 9 * arrow.bulb_size())));
    if (total % 10 == 0) continue;
    *puzzle.add_constraints()->mutable_arrow() = arrow;
    const std::string grade = Grade(puzzle)->grade().DebugString();
    std::ranges::reverse(*puzzle.mutable_constraints(0)->mutable_arrow()->mutable_cells());
    EXPECT_EQ(Grade(puzzle)->grade().DebugString(), grade);
    ExpectSameGradeWhenTurned(puzzle, std::array{1, 4});
  }
}

// Odd shapes too: clues that wind, overlap or jump, and cells in no region.
TEST(Clues, EveryStepOnOfferIsSoundUnderRandomClues) {
  for (int index = 0; index < Trials(3) * ConstraintKindCount(); ++index) {
    Random random(9, index);
    v1::Puzzle puzzle = RandomLoosePuzzle(random);
    const std::vector<std::string> grids = SolveNaively(puzzle, 1);
    if (grids.empty()) continue;
    AddRandomConstraint(index % ConstraintKindCount(), grids[0], random, puzzle);
    AddRandomConstraint(random.Below(ConstraintKindCount()), grids[0], random, puzzle);
    for (std::vector<std::string> two = SolveNaively(puzzle, 2); two.size() == 2;
         two = SolveNaively(puzzle, 2)) {
      const int64_t cell = std::ranges::mismatch(two[0], two[1]).in1 - two[0].begin();
      (*puzzle.mutable_givens())[cell] = two[0][cell];
    }
    EXPECT_EQ(Grade(puzzle).status(), absl::OkStatus()) << puzzle.ShortDebugString();
    EXPECT_EQ(Hint(puzzle, {.all = true}).status(), absl::OkStatus()) << puzzle.ShortDebugString();
    EXPECT_EQ(Explain(puzzle).status(), absl::OkStatus()) << puzzle.ShortDebugString();
  }
}

// Such a sum is no cage: a rectangle's swap can change it.
TEST(Clues, ASumOverSomeOfTheCellsThatDifferIsNoCage) {
  const v1::Puzzle puzzle = PuzzleFromJson(R"({
      "givens": "......6..........9..96.23...7.3.....6.84...........9.4..67..8........5.7...13....",
      "definitions": [{"name": "q", "lines": ["shape cage", "pairs a != b", "whole d[1] + d[3] == value"]}],
      "constraints": [{"defined": {"kind": "q", "numbers": [13], "cells": [0, 4, 45]}},
                      {"defined": {"kind": "q", "numbers": [11], "cells": [9, 11, 59]}},
                      {"defined": {"kind": "q", "numbers": [6], "cells": [32, 34, 45]}}]})");
  EXPECT_TRUE(Grade(puzzle).value().has_grade());
  EXPECT_EQ(Explain(puzzle).status(), absl::OkStatus());
}

TEST(Clues, HintsUseTheWordsOfSolvers) {
  const auto reasons = [](std::string_view kind) {
    std::string all;
    const v1::Puzzle puzzle =
        Generate(SeededOrder(1, 1, absl::StrCat("levels: LEVEL_MODERATE variants: VARIANT_", kind)))
            ->front();
    const v1::Puzzle explained = Explained(puzzle);
    for (const v1::Step& step : explained.steps()) absl::StrAppend(&all, step.reason(), "\n");
    return all;
  };
  EXPECT_THAT(reasons("THERMO"),
              HasSubstr("each cell must leave room for those before and after it"));
  EXPECT_THAT(reasons("WHISPERS"), HasSubstr("A 5 cannot lie on a German whisper"));
  EXPECT_THAT(reasons("KROPKI"), HasSubstr("needs 1-2, 2-4, 3-6 or 4-8."));
  EXPECT_THAT(reasons("SANDWICH"), HasSubstr("That can be made only as "));
  EXPECT_THAT(reasons("SAMURAI"), HasSubstr("the shared box at "));
}

TEST(Clues, AGridBeyondEveryCapacityIsRefused) {
  Rules rules;
  for (int grid = 0; grid < 13; ++grid) rules.grids.push_back({grid / 4 * 9, grid % 4 * 9});
  EXPECT_THAT(RefuseIfBeyondCapacity(*CompileRules(rules).value()).message(),
              HasSubstr("1053 cells"));
}

TEST(Clues, PublishedPuzzlesAreApproachableAndSound) {
  if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  std::vector<v1::Puzzle> puzzles =
      ReadAll(CorpusFolder() + "/setters/unique.fpuzzles.jsonl").value();
  const std::vector<std::vector<std::string>> rows = CorpusRows("setters/unique.tsv");
  int series = 0;
  int hard_or_easier = 0;
  for (size_t i = 0; i < puzzles.size(); ++i) {
    if (!absl::StrContains(rows[i + 1][1], "Sudokupad-Tools")) continue;
    ++series;
    if (Grade(puzzles[i], {.level_only = true})->grade().level() > v1::LEVEL_HARD) continue;
    ++hard_or_easier;
    if (i % 4 != 0) continue;
    EXPECT_EQ(std::ranges::count(Explained(puzzles[i]).steps(), v1::TECHNIQUE_GUESS,
                                 &v1::Step::technique),
              0);
    ExpectSameGradeWhenTurned(puzzles[i], std::array{1, 2});
  }
  EXPECT_GE(10 * hard_or_easier, 9 * series);
}

}  // namespace

}  // namespace nonet
