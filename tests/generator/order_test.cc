#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "generator/generator.h"
#include "gmock/gmock.h"
#include "grader/grader.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Ge;
using ::testing::HasSubstr;
using ::testing::Le;
using ::testing::Property;

v1::Order OrderOf(const std::string& options, int count) { return SeededOrder(count, 3, options); }

// Each is checked and graded afresh, and must have been given that grade.
std::vector<v1::Puzzle> Make(const std::string& options, int count) {
  std::vector<v1::Puzzle> puzzles = Generate(OrderOf(options, count)).value();
  EXPECT_EQ(puzzles.size(), count) << options;
  for (v1::Puzzle& puzzle : puzzles) {
    const v1::Puzzle graded = Grade(puzzle).value();
    EXPECT_EQ(graded.uniqueness().verdict(), v1::VERDICT_UNIQUE) << options;
    EXPECT_TRUE(NaiveIsSolution(puzzle, puzzle.solution())) << options;
    EXPECT_TRUE(!puzzle.has_grade() || puzzle.SerializeAsString() == graded.SerializeAsString())
        << options;
    puzzle = graded;
  }
  return puzzles;
}

int CluesOf(const v1::Puzzle& puzzle) {
  return static_cast<int>(puzzle.givens().size() - std::ranges::count(puzzle.givens(), '.'));
}

std::vector<std::string> IdsOf(const v1::Order& order, const Context& context = {},
                               const GenerateHooks& hooks = {}) {
  const std::vector<v1::Puzzle> puzzles = Generate(order, context, hooks).value();
  std::vector<std::string> ids(puzzles.size());
  std::ranges::transform(puzzles, ids.begin(),
                         [](const v1::Puzzle& puzzle) { return std::string(puzzle.id()); });
  return ids;
}

TEST(Order, FillsLevelsInTurnForEachKind) {
  const std::string three = "levels: [LEVEL_HARD, LEVEL_EASY, LEVEL_MODERATE] ";
  for (const std::string kind : {"", "variants: VARIANT_X", "variants: VARIANT_JIGSAW",
                                 "variants: VARIANT_KILLER size: 6", "size: 12"}) {
    for (int i = 0; const v1::Puzzle& puzzle : Make(three + kind, 4))
      EXPECT_EQ(puzzle.grade().level(), 1 + i++ % 3) << kind;
  }
  for (int i = 0; const v1::Puzzle& puzzle : Make("levels: [LEVEL_VERY_HARD, LEVEL_EVIL]", 4))
    EXPECT_EQ(puzzle.grade().level(), 4 + i++ % 2);
}

TEST(Order, SpreadsTheCluesOfAnEasyPuzzle) {
  for (const v1::Puzzle& puzzle : Make("levels: LEVEL_EASY", 20)) {
    EXPECT_GE(CluesOf(puzzle), 36);
    std::array<int, 27> counts{};
    for (int cell = 0; cell < 81; ++cell) {
      for (const int house : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3})
        counts[house] += puzzle.givens()[cell] != '.' ? 1 : 0;
    }
    EXPECT_GE(std::ranges::min(counts), 3);
  }
}

TEST(Order, RequiresATechniqueAndByDefaultNothingHarder) {
  for (const v1::Puzzle& puzzle : Make("required_techniques: TECHNIQUE_XY_WING", 3)) {
    EXPECT_EQ(puzzle.grade().rating(), 4.2);
    EXPECT_EQ(puzzle.grade().techniques().rbegin()->technique(), v1::TECHNIQUE_XY_WING);
  }
  for (const v1::Puzzle& puzzle :
       Make("required_techniques: TECHNIQUE_X_WING levels: LEVEL_VERY_HARD", 3)) {
    EXPECT_EQ(puzzle.grade().level(), v1::LEVEL_VERY_HARD);
    EXPECT_THAT(puzzle.grade().techniques(),
                Contains(Property(&v1::TechniqueUse::technique, v1::TECHNIQUE_X_WING)));
  }
}

TEST(Order, ClimbsToRareTargets) {
  for (const v1::Puzzle& puzzle : Make("min_clues: 21 max_clues: 21 symmetry: SYMMETRY_NONE", 2))
    EXPECT_EQ(CluesOf(puzzle), 21);
  for (const v1::Puzzle& puzzle : Make("min_rating: 8.5 max_rating: 8.9", 1))
    EXPECT_THAT(puzzle.grade().rating(), AllOf(Ge(8.5), Le(8.9)));
  for (const v1::Puzzle& puzzle : Make("min_clues: 40 max_clues: 41 levels: LEVEL_HARD", 2)) {
    EXPECT_THAT(CluesOf(puzzle), AllOf(Ge(40), Le(41)));
    EXPECT_EQ(puzzle.grade().level(), v1::LEVEL_HARD);
  }
}

TEST(Order, PutsCluesWhereThePatternSays) {
  const std::string heart =
      "..........xx...xx.x..x.x..xx...x...xx.x...x.x.x.....x...x.x.x.....x.x...x...x...x";
  for (const std::string rest : {"", "levels: LEVEL_HARD", "variants: VARIANT_X"}) {
    const v1::Puzzle puzzle = Make(absl::StrCat("pattern: '", heart, "' ", rest), 1).front();
    for (int cell = 0; cell < 81; ++cell)
      EXPECT_EQ(puzzle.givens()[cell] == '.', heart[cell] == '.') << rest;
  }
}

TEST(Order, IsRefusedWithTheReasonIfImpossible) {
  const std::map<std::string, std::string> reasons = {
      {"min_clues: 16 max_clues: 16", "fewer than 17 clues"},
      {"size: 4 levels: LEVEL_EVIL", "every 4x4 puzzle is easy"},
      {"min_clues: 26 max_clues: 27 symmetry: SYMMETRY_ROTATE90", "symmetry allows no such number"},
      {"levels: LEVEL_EASY min_rating: 3 max_rating: 4", "cannot be rated 3.0 to 4.0"},
      {"min_rating: 2.1 max_rating: 2.2", "no step is rated"},
      {"levels: LEVEL_MODERATE required_techniques: TECHNIQUE_SWORDFISH",
       "'Swordfish' is rated 3.8"},
      {"required_techniques: TECHNIQUE_CAGE_LOCK", "only for a Killer"},
      {"pattern: '........xxxxxxxx'", "no clue in rows 1 and 2"},
      {"pattern: 'xx..x.x.x.x.x.xx' symmetry: SYMMETRY_ROTATE180", "does not have that symmetry"}};
  for (const auto& [options, reason] : reasons)
    EXPECT_THAT(ValidateOrder(OrderOf(options, 1)).message(), HasSubstr(reason));
}

TEST(Order, DoesNotDependOnThreadsCountOrShards) {
  for (const std::string options :
       {"levels: [LEVEL_EASY, LEVEL_HARD]", "max_clues: 22 symmetry: SYMMETRY_NONE",
        "levels: LEVEL_MODERATE variants: VARIANT_X"}) {
    const std::vector<std::string> all = IdsOf(OrderOf(options, 7), {.threads = 1});
    EXPECT_EQ(IdsOf(OrderOf(options, 7), {.threads = 3}), all);
    EXPECT_THAT(IdsOf(OrderOf(options, 2)), ElementsAre(all[0], all[1]));
    v1::Order share = OrderOf(options, 7);
    share.mutable_shard()->set_number(2);
    share.mutable_shard()->set_count(4);
    EXPECT_THAT(IdsOf(share), ElementsAre(all[1], all[5]));
    EXPECT_EQ(Regenerate(Generate(share)->back().origin())->id(), all[5]);
  }
}

TEST(Order, BeginsAtItsFirstIndex) {
  v1::Order order = SeededOrder(7, 3, "levels: [LEVEL_EASY, LEVEL_MODERATE]");
  const std::vector<v1::Puzzle> whole = Generate(order).value();
  order.set_first_index(3);
  order.set_count(4);
  const std::vector<v1::Puzzle> rest = Generate(order).value();
  ASSERT_EQ(rest.size(), 4);
  for (size_t i = 0; i < rest.size(); ++i) EXPECT_EQ(rest[i].givens(), whole[3 + i].givens());
}

TEST(Order, MakesUpForRepeatsWithTheSameLevel) {
  const v1::Order order = OrderOf("levels: [LEVEL_EASY, LEVEL_MODERATE]", 4);
  const std::vector<std::string> all = IdsOf(OrderOf("levels: [LEVEL_EASY, LEVEL_MODERATE]", 8));
  const auto claim = [&](std::span<const v1::Puzzle> puzzles) {
    std::vector<bool> is_new;
    for (const v1::Puzzle& puzzle : puzzles)
      is_new.push_back(puzzle.id() != all[1] && puzzle.id() != all[3]);
    return is_new;
  };
  EXPECT_THAT(IdsOf(order, {}, {.claim = claim}), ElementsAre(all[0], all[2], all[5], all[7]));
}

// There are 13 essentially different 4x4 puzzles with four clues.
TEST(Order, StopsWhenThereAreNoMorePuzzles) {
  size_t count = 0;
  const absl::Status status =
      GenerateStream(OrderOf("size: 4 max_clues: 4 symmetry: SYMMETRY_NONE", 20),
                     [&](std::span<const v1::Puzzle> puzzles) {
                       count += puzzles.size();
                       return absl::OkStatus();
                     });
  EXPECT_TRUE(absl::IsResourceExhausted(status));
  EXPECT_EQ(count, 13);
}

}  // namespace
}  // namespace nonet
