// The strings and links of Interactive Sudoku Solver.

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/grids/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/random_clues.h"
#include "tests/support/trials.h"
#include "tests/tools/formats/reading.h"
#include "tests/tools/formats/round_trip.h"
#include "tools/formats/format.h"
#include "tools/formats/input.h"

namespace nonet {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

v1::Puzzle Read(std::string_view text) {
  const Reading reading = ReadBytes(text);
  EXPECT_THAT(reading.errors, IsEmpty()) << text;
  return reading.puzzles.at(0);
}

std::set<std::string> SolutionsOf(const v1::Puzzle& puzzle) {
  std::set<std::string> solutions;
  const auto count =
      ForEachSolution(puzzle, 100'000, [&](std::string_view each) { solutions.emplace(each); });
  EXPECT_TRUE(count.ok()) << count.status();
  return solutions;
}

absl::StatusOr<std::string> Written(const v1::Puzzle& puzzle, std::string_view format = "iss") {
  return WriteFile(**OutputFormatNamed(format), {&puzzle, 1});
}

TEST(Iss, RandomStringsHaveTheCountsOfThatSolver) {
  for (const std::vector<std::string>& row : FixtureRows("iss.tsv"))
    EXPECT_EQ(absl::StrCat(SolutionsOf(Read(row[0])).size()), row[1]) << row[0];
}

TEST(Iss, PublishedExamplesHaveTheirSolutions) {
  if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  int count = 0;
  for (const std::vector<std::string>& row : CorpusRows("iss/examples.tsv")) {
    if (row[0] == "name") continue;
    const v1::Puzzle checked = Check(Read(row[1])).value();
    EXPECT_EQ(checked.uniqueness().verdict(), v1::VERDICT_UNIQUE) << row[0];
    EXPECT_EQ(checked.solution(), row[2]) << row[0];
    ++count;
  }
  EXPECT_EQ(count, 71);
}

TEST(Iss, EveryKindKeepsItsSolutions) {
  for (int index = 0; index < Trials(4) * ConstraintKindCount(); ++index) {
    Random random(5, index);
    v1::Puzzle puzzle = RandomLoosePuzzle(random);
    const std::set<std::string> loose = SolutionsOf(puzzle);
    const std::string solution = loose.empty() ? "" : *loose.begin();
    AddRandomConstraint(index % ConstraintKindCount(), solution, random, puzzle);
    AddRandomConstraint(random.Below(ConstraintKindCount()), solution, random, puzzle);
    const absl::StatusOr<std::string> text = Written(puzzle, index % 3 == 0 ? "iss-url" : "iss");
    if (text.ok()) {
      EXPECT_EQ(SolutionsOf(Read(*text)), SolutionsOf(puzzle)) << *text;
    } else {
      EXPECT_THAT(text.status().message(), HasSubstr("cannot hold overlapping grids"));
    }
  }
}

TEST(Iss, CluesKeepTheirNames) {
  constexpr std::string_view kText =
      ".Cage~12~R1C1~R1C2.Diagonal~1.Whisper~4~R2C1~R2C2.X~R3C1~R3C2.XSum~C3~~21"
      ".SumLine~10~R4C1~R4C2~R5C2~LOOP.PillArrow~2~R6C1~R6C2~R6C3~R6C4.~R9C8_2_3~R9C9_1\n";
  EXPECT_EQ(Written(Read(kText)).value(), kText);
}

TEST(Iss, LikeNamesKeepTheirOwnMeanings) {
  // 1 and 2 may not touch, although a dot joins them.
  EXPECT_THAT(SolutionsOf(Read(".AntiConsecutive.BlackDot~R1C1~R1C2.~R1C1_1")), IsEmpty());
  EXPECT_THAT(SolutionsOf(Read(".Shape~4x4.Renban~R1C1~R1C2~R2C2~R1C1")), IsEmpty());
  EXPECT_THAT(SolutionsOf(Read(".Shape~4x4.Whisper~R1C1~R1C2")), IsEmpty());
  EXPECT_EQ(SolutionsOf(Read(".Shape~4x4.Cage~0~R1C1~R1C2")).size(), 288);
  EXPECT_EQ(SolutionsOf(Read(".Shape~4x4.Quad~R1C1~1~1.Quad~R1C1~1")).size(), 288);
}

TEST(Iss, AStringMayBeTypedWrappedOrInATable) {
  const std::string expected = ProblemText(Read(".AntiKnight.Thermo~R1C1~R1C2"));
  EXPECT_EQ(ProblemText(ReadAll(".AntiKnight.Thermo~R1C1~R1C2").value().at(0)), expected);
  for (const std::string_view text :
       {"..AntiKnight.Thermo~R1C1~R1C2.", ".AntiKnight\n  .Thermo~R1C1\n~R1C2\n",
        "Knights\t.AntiKnight.Thermo~R1C1~R1C2\t123\n",
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKnight.Thermo%7ER1C1%7ER1C2"})
    EXPECT_EQ(ProblemText(Read(text)), expected) << text;
  EXPECT_EQ(ReadBytes(".AntiKnight\n.AntiKing\n").puzzles.size(), 2);
}

TEST(Iss, APatternMayHavePartOfItsPadding) {
  EXPECT_EQ(SolutionsOf(Read(".Shape~4x4.Regex~MS4qLg=~R1C1~R1C2")).size(), 288 / 4);  // 1.*.
}

TEST(Iss, FaultsAreNamed) {
  constexpr std::pair<std::string_view, std::string_view> kCases[] = {
      {".Var~A", "'Var' has further variables"},
      {".ChaosConstruction", "unknown regions"},
      {".FullRank~R1~3~", "ranks"},
      {".Or.~R1C1_1.~R1C2_1.End", "'Or'"},
      {".Shape~4x6", "square grids"},
      {".Shape~9x9~0-8", "only 1 to 9"},
      {".Spiky~R1C1", "'Spiky' is unknown"},
      {".Thermo~R1C1~RaC1", "no cell of a 9x9"},
      {".Cage~x~R1C1", "in place of a whole number"},
      {".And.Thermo~R1C1", "lacks its End"},
      {".Replicate~C.Thermo~R1C8~R1C9.End", "off the grid"},
      {".WhiteDot~R1C1~R3C3", "no two cells that touch"},
      {".NFA~_w~_~R1C1", "damaged"},
      {".Regex~(1%7B999%7D)%7B999%7D~R1C1", "more than 10000 parts"},
      {".Regex~%281~R1C1", "no ')'"}};
  for (const auto& [text, cause] : kCases)
    EXPECT_THAT(ReadBytes(text).errors, ElementsAre(HasSubstr(cause))) << text;
}

}  // namespace
}  // namespace nonet
