#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "generator/generator.h"
#include "generator/repair/repair.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/solver.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;

int CountOf(const v1::Puzzle& puzzle) { return static_cast<int>(SolveNaively(puzzle, 2).size()); }

v1::Puzzle WithCell(const v1::Puzzle& puzzle, size_t cell, char symbol) {
  v1::Puzzle changed = puzzle;
  (*changed.mutable_givens())[cell] = symbol;
  return changed;
}

TEST(Repair, RestoresALostClueWithOne) {
  for (const v1::Puzzle& sound : MinimalPuzzles(10, 2)) {
    const v1::Puzzle faulty = WithCell(sound, sound.givens().find_first_not_of('.'), '.');
    for (const v1::Puzzle& puzzle : {faulty, PuzzleOf(faulty.givens())}) {
      const v1::Puzzle repaired = Repair(puzzle).value();
      EXPECT_EQ(CountOf(repaired), 1);
      EXPECT_EQ(repaired.repair().added_cells_size(), 1);
      EXPECT_EQ(repaired.repair().former_givens(), faulty.givens());
    }
    EXPECT_EQ(Repair(faulty)->solution(), sound.solution());
    EXPECT_FALSE(Repair(sound)->has_repair());
  }
}

TEST(Repair, KeepsTheSymmetry) {
  v1::Order order;
  order.set_seed(1);
  order.set_count(10);
  const std::vector<v1::Puzzle> puzzles = Generate(order).value();
  for (const v1::Puzzle& sound : puzzles) {
    const size_t cell = sound.givens().find_first_not_of('.');
    const v1::Puzzle repaired =
        Repair(PuzzleOf(WithCell(WithCell(sound, cell, '.'), 80 - cell, '.').givens())).value();
    EXPECT_EQ(CountOf(repaired), 1);
    EXPECT_LE(repaired.repair().added_cells_size(), 2);
    for (int i = 0; i < 81; ++i)
      EXPECT_EQ(repaired.givens()[i] == '.', repaired.givens()[80 - i] == '.');
  }
}

TEST(Repair, NamesExactlyTheGivensThatCouldGo) {
  for (const v1::Puzzle& sound : MinimalPuzzles(3, 4)) {
    const size_t cell = sound.givens().find('.');
    const v1::Puzzle faulty =
        PuzzleOf(WithCell(sound, cell, sound.solution()[cell] == '1' ? '2' : '1').givens());
    const v1::Puzzle repaired = Repair(faulty).value();
    EXPECT_EQ(CountOf(repaired), 1);
    EXPECT_THAT(repaired.repair().saving_cells(), Contains(cell));
    for (int i = 0; i < 81; ++i) {
      if (faulty.givens()[i] == '.') continue;
      const int count = CountOf(WithCell(faulty, i, '.'));
      EXPECT_EQ(std::ranges::count(repaired.repair().saving_cells(), i), count == 1);
      EXPECT_EQ(std::ranges::count(repaired.repair().loosening_cells(), i), count == 2);
    }
  }
}

TEST(Repair, CorrectsASlipFromTheStoredSolution) {
  const v1::Puzzle sound = MinimalPuzzles(1, 6).front();
  const size_t cell = sound.givens().find_first_not_of('.');
  const char clashing = sound.givens()[sound.givens().find_first_not_of('.', cell + 1)];
  EXPECT_EQ(Repair(WithCell(sound, cell, clashing))->givens(), sound.givens());
}

TEST(Repair, MendsWhateverHasASolutionWithoutGivens) {
  for (const std::string_view json : {R"({"size":4})", R"({"givens":"1111222233334444"})",
                                      R"({"size":6,"cages":[{"sum":3,"cells":[0,1]}]})"}) {
    EXPECT_EQ(CountOf(Repair(PuzzleFromJson(json)).value()), 1) << json;
  }
  EXPECT_EQ(Repair(PuzzleFromJson(R"({"size":4})"))->repair().added_cells_size(), 4);
  const v1::Puzzle hopeless =
      Repair(PuzzleFromJson(R"({"size":4,"cages":[{"sum":2,"cells":[0,1]}]})")).value();
  EXPECT_FALSE(hopeless.has_repair());
  EXPECT_EQ(hopeless.uniqueness().verdict(), v1::VERDICT_INVALID);
}

TEST(Minimality, ListsExactlyTheRedundantClues) {
  const v1::Puzzle minimal = MinimalPuzzles(1, 8).front();
  EXPECT_THAT(Check(minimal, {.minimality = true})->minimality().redundant_cells(), IsEmpty());
  const size_t cell = minimal.givens().find('.');
  const v1::Puzzle padded = WithCell(minimal, cell, minimal.solution()[cell]);
  const v1::Minimality minimality = Check(padded, {.minimality = true})->minimality();
  for (int i = 0; i < 81; ++i) {
    const bool is_redundant = padded.givens()[i] != '.' && CountOf(WithCell(padded, i, '.')) == 1;
    EXPECT_EQ(std::ranges::count(minimality.redundant_cells(), i), is_redundant);
  }
}

}  // namespace
}  // namespace nonet
