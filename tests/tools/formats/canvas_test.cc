#include "tools/draw/characters/canvas.h"
#include <string>
#include <string_view>
#include <vector>
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "generator/grids/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/record/conversion.h"
#include "solver/rules/layouts.h"
#include "tests/support/naive_layout.h"
#include "tests/tools/formats/reading.h"
#include "tests/tools/formats/round_trip.h"
#include "tools/formats/format.h"

namespace nonet {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

v1::Puzzle RandomlyFilled(const std::vector<Square>& corners, int size = 9) {
  v1::Puzzle puzzle;
  WriteRules({.size = size, .grids = corners}, puzzle);
  Random random(4, corners.size());
  for (int left = NaiveLayout(puzzle).cell_count(); left > 0; --left)
    *puzzle.mutable_givens() += "....1234"[random.Below(8)];
  return puzzle;
}

// `blank` stands where there is no cell, and `between` after each place.
std::string Plain(const v1::Puzzle& puzzle, std::string_view blank, std::string_view between) {
  const NaiveLayout layout(puzzle);
  std::string text;
  for (int row = 0; row <= layout.PlaceOf(layout.cell_count() - 1).first; ++row) {
    std::string line;
    for (int column = 0; column < 45; ++column) {
      const int cell = layout.CellAt(row, column);
      absl::StrAppend(&line, cell < 0 ? blank : puzzle.givens().substr(cell, 1), between);
    }
    absl::StrAppend(&text, absl::StripTrailingAsciiWhitespace(line), "\n");
  }
  return text;
}

std::string Framed(const v1::Puzzle& puzzle) {
  return WriteFile(**OutputFormatNamed("grid"), {&puzzle, 1}).value();
}

void ExpectTwice(const std::string& text, const v1::Puzzle& puzzle) {
  const Reading reading = ReadBytes(absl::StrCat("First\n", text, "\n", text));
  ASSERT_THAT(reading.errors, IsEmpty()) << text;
  ASSERT_EQ(reading.puzzles.size(), 2) << text;
  EXPECT_EQ(reading.puzzles[0].title(), "First");
  for (const v1::Puzzle& read : reading.puzzles)
    EXPECT_EQ(ProblemText(read), ProblemText(puzzle)) << text;
}

TEST(Canvas, KnownLayoutsNeedNoHeading) {
  for (const GridLayout& layout : KnownLayouts()) {
    const v1::Puzzle puzzle = RandomlyFilled(layout.corners);
    const std::string framed = Framed(puzzle);
    ExpectTwice(framed, puzzle);
    if (layout.name == "Butterfly") continue;  // It has the shape of a 12x12.
    ExpectTwice(framed.substr(framed.find('\n') + 1), puzzle);
    ExpectTwice(Plain(puzzle, " ", ""), puzzle);
    ExpectTwice(absl::StrReplaceAll(Plain(puzzle, " ", " "), {{".", "0"}, {"\n", "\r\n"}}), puzzle);
    ExpectTwice(Plain(puzzle, "", "\t"), puzzle);
    ExpectTwice(Plain(puzzle, "", ","), puzzle);
  }
}

TEST(Canvas, OtherLayoutsAreInferredIfTheyCanBe) {
  const v1::Puzzle stairs = RandomlyFilled({{0, 0}, {6, 6}, {12, 12}});
  ExpectTwice(Plain(stairs, " ", ""), stairs);
  const v1::Puzzle doubtful = RandomlyFilled({{0, 0}, {6, 3}, {6, 9}});
  EXPECT_THAT(ReadBytes(Plain(doubtful, " ", "")).errors,
              ElementsAre(HasSubstr("whether a grid starts at r7c7")));
  ExpectTwice(Framed(doubtful), doubtful);
}

TEST(Canvas, AHeadingAllowsAnySizeAndSpacing) {
  for (const int size : {4, 6, 16}) {
    const BoxShape box = *BoxShapeFor(size);
    const v1::Puzzle puzzle = RandomlyFilled({{0, 0}, {size - box.height, size - box.width}}, size);
    const std::string framed = Framed(puzzle);
    const std::string heading = framed.substr(0, framed.find('\n') + 1);
    ExpectTwice(framed, puzzle);
    ExpectTwice(heading + Plain(puzzle, "", ""), puzzle);
    ExpectTwice(heading + absl::StrReplaceAll(Plain(puzzle, "", ";"), {{".", ""}}), puzzle);
  }
}

TEST(Canvas, SurvivesASpreadsheet) {
  const v1::Puzzle puzzle = RandomlyFilled(KnownLayouts().front().corners);
  const std::string empty_row = std::string(20, ',') + "\n";
  const std::string heading = "\"# 9x9 grids at r1c1, r1c13, r7c7, r13c1, r13c13\",,\n";
  const std::string cells =
      absl::StrReplaceAll(Plain(puzzle, "", ","), {{std::string(25, ',') + "\n", "\n"}});
  const std::string blanked = absl::StrReplaceAll(cells, {{".", ""}});
  for (const std::string& text : {absl::StrCat(empty_row, cells, empty_row), blanked,
                                  absl::StrCat(empty_row, heading, blanked)}) {
    const Reading reading = ReadBytes(text);
    ASSERT_THAT(reading.errors, IsEmpty()) << text;
    EXPECT_THAT(reading.givens, ElementsAre(puzzle.givens())) << text;
  }
}

TEST(Canvas, LeavesSingleGridsToOtherReaders) {
  EXPECT_THAT(ReadBytes("# 4x4 grids at level 3\n.234341221434321\n").givens,
              ElementsAre(".234341221434321"));
  std::string marks = "12 3 4 12 5 6 12 7 8\n12 5 6 12 7 8 12 3 4\n";
  for (int row = 2; row < 9; ++row) marks += "1 2 3 4 5 6 7 8 9\n";
  EXPECT_THAT(ReadBytes(marks).givens, testing::SizeIs(1));
}

TEST(Canvas, DamageIsNeverReadAsAPuzzle) {
  for (const GridLayout& layout : KnownLayouts()) {
    const v1::Puzzle puzzle = RandomlyFilled(layout.corners);
    const std::string text = layout.name == "Butterfly" ? Framed(puzzle) : Plain(puzzle, " ", " ");
    Random random(5, text.size());
    for (int trial = 0; trial < 60; ++trial) {
      std::string damaged = text;
      const size_t at =
          damaged.find_first_of(".1234", 40 + random.Below(static_cast<int>(text.size()) - 80));
      const size_t start = damaged.rfind('\n', at) + 1;
      if (trial % 3 == 0) damaged.erase(at, 2);
      if (trial % 3 == 1) damaged[at] = '?';
      if (trial % 3 == 2) damaged.erase(start, damaged.find('\n', at) + 1 - start);
      const Reading reading = ReadBytes(damaged);
      EXPECT_THAT(reading.givens, IsEmpty()) << damaged;
      EXPECT_THAT(reading.errors, testing::Not(IsEmpty())) << damaged;
    }
  }
}

}  // namespace
}  // namespace nonet
