#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "generator/generator.h"
#include "generator/grids/random.h"
#include "generator/identity/identity.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/model/symbols.h"
#include "solver/model/types.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

std::string Id(const v1::Puzzle& puzzle) { return IdOf(puzzle).value(); }

v1::Puzzle Made(int size, v1::Variant variant) {
  v1::Order order;
  order.set_seed(2);
  order.mutable_options()->set_size(size);
  order.mutable_options()->set_symmetry(v1::SYMMETRY_NONE);
  if (variant != v1::VARIANT_UNSPECIFIED) order.mutable_options()->add_variants(variant);
  return Generate(order)->front();
}

// The least of all 128 rearrangements of a 4x4, each relabelled in reading order.
std::string NaiveForm(const std::string& givens) {
  std::string least = "~";
  for (int choice = 0; choice < 128; ++choice) {
    const auto line = [](int bits, int i) { return i ^ (bits >> i / 2 & 1) ^ (bits >> 1 & 2); };
    std::string form;
    std::string labels = ".";
    for (int cell = 0; cell < 16; ++cell) {
      const int row = line(choice & 7, cell / 4);
      const int column = line(choice >> 3 & 7, cell % 4);
      const char symbol = givens[choice < 64 ? row * 4 + column : column * 4 + row];
      if (!absl::StrContains(labels, symbol)) labels += symbol;
      form += static_cast<char>('0' + labels.find(symbol));
    }
    least = std::min(least, form);
  }
  return least;
}

TEST(Id, IsEqualExactlyWhenABruteForceFormIs) {
  Random random(1, 0);
  std::map<std::string, std::string> id_by_form;
  std::map<std::string, std::string> form_by_id;
  for (int trial = 0; trial < 2000; ++trial) {
    std::string givens = trial % 2 == 0 ? "1234341221434321" : "1234341223414123";
    for (int holes = random.Below(40); holes > 0; --holes) givens[random.Below(16)] = '.';
    const std::string id = Id(PuzzleOf(givens));
    const std::string form = NaiveForm(givens);
    EXPECT_EQ(id_by_form.try_emplace(form, id).first->second, id) << givens;
    EXPECT_EQ(form_by_id.try_emplace(id, form).first->second, form) << givens;
  }
}

TEST(Id, SurvivesAnyDisguiseOfAClassicPuzzle) {
  std::vector<std::string> all = {std::string(81, '.'), "123456789" + std::string(72, '.'), "",
                                  MinimalPuzzles(1, 1).front().solution()};
  for (int cell = 0; cell < 81; ++cell)
    all[2] +=
        static_cast<char>('1' + (cell / 9 * 3 + cell / 27 + cell) % 9);  // The most regular grid.
  for (const v1::Puzzle& puzzle : MixedPuzzles(40, 1)) all.push_back(puzzle.givens());
  Random random(2, 0);
  std::set<std::string> ids;
  for (const std::string& givens : all) {
    const std::string id = *ids.insert(Id(PuzzleOf(givens))).first;
    for (int trial = 0; trial < 4; ++trial)
      EXPECT_EQ(Id(PuzzleOf(Disguise(givens, random))), id) << givens;
  }
  EXPECT_EQ(ids.size(), std::set(all.begin(), all.end()).size());
}

TEST(Id, OfAFullGridIsStillThatOfRelease1) {
  const auto regular = [](int size, int height) {
    std::string grid;
    for (int cell = 0; cell < size * size; ++cell) {
      const int row = cell / size;
      grid += SymbolOf(Digit((row % height * (size / height) + row / height + cell) % size));
    }
    return PuzzleOf(grid);
  };
  EXPECT_EQ(
      Id(PuzzleOf(
          "745193628219678435683245179924381756358726914176954283532467891867519342491832567")),
      "a6cb6471edcfb198d1b9de319ec9fdb5");
  EXPECT_EQ(Id(regular(9, 3)), "b21dd5da1ef11f9b9d21689bfc414533");
  EXPECT_EQ(Id(regular(12, 3)), "941e3ae0a53a31df7dd6eb0744f265b0");
}

TEST(QuickId, TellsFullGridsApartAsTheIdDoes) {
  Random random(4, 0);
  std::set<std::string> ids;
  for (const v1::Puzzle& puzzle : MinimalPuzzles(200, 4)) {
    const std::string id = QuickIdOf(PuzzleOf(puzzle.solution())).value();
    EXPECT_TRUE(ids.insert(id).second);
    EXPECT_EQ(QuickIdOf(PuzzleOf(Disguise(puzzle.solution(), random))).value(), id);
  }
}

TEST(Id, AllowsWhatEachKindsRulesAllow) {
  const auto rotate = [](int row, int column) { return std::pair(column, 8 - row); };
  const auto swap_rows = [](int row, int column) {
    return std::pair(row < 2 ? 1 - row : row, column);
  };
  for (const v1::Variant variant :
       {v1::VARIANT_X, v1::VARIANT_WINDOKU, v1::VARIANT_ANTI_KING, v1::VARIANT_ANTI_KNIGHT,
        v1::VARIANT_JIGSAW, v1::VARIANT_KILLER}) {
    const v1::Puzzle puzzle = Made(9, variant);
    EXPECT_EQ(Id(Moved(puzzle, rotate)), puzzle.id()) << variant;
    // Regions and cages move with their rows, and the other rules stay behind.
    EXPECT_EQ(Id(Moved(puzzle, swap_rows)) == puzzle.id(), puzzle.rules().empty()) << variant;
    EXPECT_NE(Id(PuzzleOf(puzzle.givens())), puzzle.id()) << variant;
  }
  const v1::Puzzle large = Made(16, v1::VARIANT_UNSPECIFIED);
  EXPECT_EQ(Id(Moved(large, [](int row, int column) { return std::pair(column ^ 5, row ^ 2); })),
            large.id());
}

TEST(Id, LetsAKillersDigitsBeReversedButNotRelabelled) {
  const auto killer = [](char given, int sum) {
    return Id(PuzzleFromJson(absl::StrFormat(
        R"({"givens":"...............%c","cages":[{"sum":%d,"cells":[0,1]}]})", given, sum)));
  };
  EXPECT_EQ(killer('1', 3), killer('4', 7));
  EXPECT_NE(killer('1', 3), killer('2', 3));
  EXPECT_NE(killer('1', 3), killer('1', 4));
}

TEST(Id, TellsApartPuzzlesThatDifferInOneClue) {
  std::set<std::string> ids;
  for (const v1::Puzzle& puzzle : MinimalPuzzles(100, 6)) {
    for (size_t cell = 0; cell < puzzle.givens().size(); ++cell) {
      std::string givens = puzzle.givens();
      givens[cell] = givens[cell] == '.' ? puzzle.solution()[cell] : '.';
      ASSERT_TRUE(ids.insert(Id(PuzzleOf(givens))).second) << givens;
    }
  }
}

TEST(Id, TellsApartAllKnown17CluePuzzles) {
  if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  Random random(3, 0);
  std::set<std::string> ids;
  const std::vector<v1::Puzzle> puzzles = PuzzlesOf(CorpusRows("classic/17_clue.txt"));
  for (const v1::Puzzle& puzzle : puzzles) {
    ASSERT_EQ(*ids.insert(Id(puzzle)).first, Id(PuzzleOf(Disguise(puzzle.givens(), random))));
  }
  EXPECT_EQ(ids.size(), puzzles.size());
}

}  // namespace
}  // namespace nonet
