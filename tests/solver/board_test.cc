#include <cstddef>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/compile.h"

namespace nonet {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(BitSet, IteratesAcrossWords) {
  const BitSet<Cell, 625> cells = {Cell(624), Cell(0), Cell(63), Cell(64), Cell(300)};
  std::vector<int> seen;
  for (const Cell cell : cells) seen.push_back(cell.index());
  EXPECT_THAT(seen, ElementsAre(0, 63, 64, 300, 624));
  EXPECT_EQ(cells.last(), Cell(624));
  EXPECT_EQ(cells.After(Cell(63)).first(), Cell(64));
  EXPECT_EQ(cells.After(Cell(63)).size(), 3);
}

TEST(Grid, AcceptsExactlyTheSymbolsOfItsSize) {
  const std::string symbols = "123456789ABCDEFGHIJKLMNOP";
  for (const int size : {4, 9, 10, 25}) {
    for (int byte = 0; byte < 256; ++byte) {
      const char symbol = static_cast<char>(byte);
      const std::string text = std::string(size * size - 1, '.') + symbol;
      const bool is_empty = symbol == '.' || symbol == '0';
      Grid grid;
      ASSERT_EQ(grid.Parse(text, size).ok(), is_empty || symbols.find(symbol) < size_t(size));
      if (grid.CountFilled() > 0) {
        EXPECT_EQ(grid.Symbols(), text);
      }
    }
  }
}

TEST(Grid, NamesTheCellThatDoesNotFit) {
  EXPECT_THAT(Grid().Parse("......5.........", 4).message(), HasSubstr("r2c3 holds '5'"));
  EXPECT_EQ(CellName(Cell(624), 25), "r25c25");
}

TEST(Rules, BoxesAreSquarestAndWide) {
  EXPECT_THAT(BoxRegions(4), ElementsAre(0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3));
  EXPECT_EQ(BoxRegions(12)[4], 1);
  EXPECT_EQ(BoxRegions(12)[36], 3);
  EXPECT_FALSE(BoxShapeFor(7));
}

TEST(Topology, EachRuleAddsItsHousesAndPeers) {
  const auto peers_of_centre = [](v1::Rule rule) {
    return CompileRules({.clues = {rule}}).value()->PeersOf(Cell(30)).size();  // r4c4
  };
  EXPECT_EQ(Topology::Classic()->PeersOf(Cell(30)).size(), 20);
  EXPECT_EQ(peers_of_centre(v1::RULE_MAIN_DIAGONAL), 26);
  EXPECT_EQ(peers_of_centre(v1::RULE_ANTI_DIAGONAL), 20);
  EXPECT_EQ(peers_of_centre(v1::RULE_WINDOWS), 24);
  EXPECT_EQ(peers_of_centre(v1::RULE_ANTI_KING), 23);
  EXPECT_EQ(peers_of_centre(v1::RULE_ANTI_KNIGHT), 26);
}

TEST(Topology, BoxesWrittenAsRegionsAreStillClassic) {
  Rules rules;
  rules.regions = BoxRegions(9);
  EXPECT_TRUE(CompileRules(rules).value()->is_classic());
}

}  // namespace
}  // namespace nonet
