#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "generator/generator.h"
#include "generator/grids/random.h"
#include "grader/grader.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/record/conversion.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

TEST(Grade, IsTheSameForEveryDisguise) {
  std::vector<v1::Puzzle> puzzles = MinimalPuzzles(400, 1);
  Random random(1, 0);
  std::vector<v1::Puzzle> disguised;
  disguised.reserve(puzzles.size());
  for (const v1::Puzzle& puzzle : puzzles) {
    disguised.push_back(PuzzleOf(Disguise(puzzle.givens(), random)));
  }
  GradeBatch(puzzles);
  GradeBatch(disguised);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    ASSERT_TRUE(puzzles[i].has_grade());
    EXPECT_EQ(puzzles[i].grade().SerializeAsString(), disguised[i].grade().SerializeAsString())
        << puzzles[i].givens();
  }
}

v1::Puzzle Reversed(v1::Puzzle killer) {
  for (char& given : *killer.mutable_givens()) {
    if (given != '.') given = static_cast<char>('1' + killer.size() - (given - '0'));
  }
  for (v1::Cage& cage : *killer.mutable_cages())
    cage.set_sum(cage.cells_size() * (killer.size() + 1) - cage.sum());
  return killer;
}

TEST(Grade, OfOverlappingCagesDoesNotDependOnTheirOrder) {
  std::vector<v1::Puzzle> puzzles =
      Generate(SeededOrder(12, 1, "size: 6 variants: VARIANT_KILLER levels: LEVEL_HARD")).value();
  for (v1::Puzzle& puzzle : puzzles) {
    const std::string solution = puzzle.solution();
    puzzle = ProblemPartOf(puzzle);
    v1::Cage& cage = *puzzle.add_cages();
    for (const int cell : {6, 7, 8, 9, 10, 11}) {
      cage.add_cells(cell);
      cage.set_sum(cage.sum() + solution[cell] - '0');
    }
    v1::Puzzle reordered = puzzle;
    std::ranges::reverse(*reordered.mutable_cages());
    const v1::Grade grade = Grade(puzzle).value().grade();
    ASSERT_TRUE(grade.has_rating());
    EXPECT_LE(grade.level(), v1::LEVEL_HARD) << "a true cage made it harder";
    EXPECT_EQ(Grade(reordered).value().grade().SerializeAsString(), grade.SerializeAsString());
  }
}

TEST(Grade, OfAKillerSurvivesReversalAndEveryTurn) {
  for (const auto& [count, options] :
       {std::pair(40,
                  "size: 6 variants: [VARIANT_KILLER, VARIANT_JIGSAW] levels: [LEVEL_HARD, "
                  "LEVEL_VERY_HARD]"),
        {8, "variants: VARIANT_KILLER levels: [LEVEL_MODERATE, LEVEL_HARD]"},
        {4, "variants: VARIANT_KILLER min_clues: 6 max_clues: 8"}}) {
    v1::Order order = SeededOrder(count, 3, options);
    order.set_graded(true);
    std::vector<v1::Puzzle> killers = Generate(order).value();
    for (v1::Puzzle& killer : killers) {
      const std::string grade = killer.grade().SerializeAsString();
      const int last = killer.size() - 1;
      killer.clear_solution();
      for (int turn = 0; turn < 8; ++turn) {
        killer = Moved(killer, [&](int row, int column) {
          return turn % 2 == 0 ? std::pair(column, row) : std::pair(last - row, column);
        });
        if (turn % 3 == 0) killer = Reversed(killer);
        ASSERT_EQ(Grade(killer)->grade().SerializeAsString(), grade) << killer.ShortDebugString();
      }
    }
  }
}

}  // namespace

}  // namespace nonet
