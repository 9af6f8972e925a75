#include "generator/generator.h"

#include <atomic>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/classic/classic_engine.h"
#include "solver/context.h"
#include "solver/solver.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

v1::Order OrderOf(int count, v1::Symmetry symmetry = v1::SYMMETRY_UNSPECIFIED) {
  v1::Order order;
  order.set_count(count);
  order.set_seed(7);
  order.mutable_options()->set_symmetry(symmetry);
  return order;
}

std::string BytesOf(const v1::Order& order, const Context& context) {
  const std::vector<v1::Puzzle> puzzles = Generate(order, context).value();
  std::string bytes;
  for (const v1::Puzzle& puzzle : puzzles) bytes += puzzle.SerializeAsString();
  return bytes;
}

TEST(Generate, MakesUniquePuzzlesWithEachSymmetry) {
  using Image = std::function<int(int, int)>;
  const std::pair<v1::Symmetry, Image> symmetries[] = {
      {v1::SYMMETRY_UNSPECIFIED, [](int r, int c) { return 80 - (9 * r + c); }},
      {v1::SYMMETRY_ROTATE90, [](int r, int c) { return 9 * c + 8 - r; }},
      {v1::SYMMETRY_LEFT_RIGHT, [](int r, int c) { return 9 * r + 8 - c; }},
      {v1::SYMMETRY_TOP_BOTTOM, [](int r, int c) { return 9 * (8 - r) + c; }},
      {v1::SYMMETRY_DIAGONAL, [](int r, int c) { return 9 * c + r; }},
  };
  for (const auto& [symmetry, image] : symmetries) {
    const std::vector<v1::Puzzle> puzzles = Generate(OrderOf(20, symmetry)).value();
    ASSERT_EQ(puzzles.size(), 20);
    for (const v1::Puzzle& puzzle : puzzles) {
      const std::string& givens = puzzle.givens();
      EXPECT_EQ(SolveNaively(puzzle, 2), std::vector{puzzle.solution()});
      for (int cell = 0; cell < 81; ++cell) {
        ASSERT_EQ(givens[cell] == '.', givens[image(cell / 9, cell % 9)] == '.') << givens;
      }
    }
  }
}

TEST(Generate, LeavesNoRedundantClueWithoutSymmetry) {
  for (const v1::Puzzle& puzzle : MinimalPuzzles(30, 1)) {
    for (int cell = 0; cell < 81; ++cell) {
      std::string givens = puzzle.givens();
      if (std::exchange(givens[cell], '.') == '.') continue;
      EXPECT_EQ(Check(PuzzleOf(givens), {.general_engine = true})->uniqueness().verdict(),
                v1::VERDICT_MULTIPLE);
    }
  }
}

TEST(Generate, GivesTheSameBytesOnAnyThreadsAndTarget) {
  const std::string expected = BytesOf(OrderOf(1100), {.threads = 1});
  EXPECT_EQ(BytesOf(OrderOf(1100), {.threads = 3}), expected);
  for (const std::string_view target : ClassicEngine::AvailableTargets()) {
    setenv("NONET_TARGET", std::string(target).c_str(), 1);
    EXPECT_EQ(BytesOf(OrderOf(1100), {}), expected) << target;
  }
  unsetenv("NONET_TARGET");
}

TEST(Generate, GivesAnOriginThatMakesThePuzzleAgain) {
  v1::Order order = OrderOf(40, v1::SYMMETRY_DIAGONAL);
  order.clear_seed();
  const v1::Puzzle last = Generate(order)->back();
  EXPECT_EQ(Regenerate(last.origin())->SerializeAsString(), last.SerializeAsString());
  EXPECT_NE(Generate(order)->back().givens(), last.givens());
}

TEST(Generate, SharesNoGridBetweenNearbySeeds) {
  std::set<std::string> grids;
  for (int seed = 0; seed < 20; ++seed) {
    for (const v1::Puzzle& puzzle : MinimalPuzzles(50, seed)) grids.insert(puzzle.solution());
  }
  EXPECT_EQ(grids.size(), 1000);
}

TEST(Generate, RefusesAnUnknownVersion) {
  v1::Order order = OrderOf(1);
  order.set_generator_version(kGeneratorVersion + 1);
  EXPECT_TRUE(absl::IsInvalidArgument(Generate(order).status()));
}

TEST(Generate, StopsWhenCancelled) {
  const std::atomic<bool> cancelled = true;
  EXPECT_TRUE(absl::IsDeadlineExceeded(Generate(OrderOf(99), {.cancelled = &cancelled}).status()));
}

}  // namespace
}  // namespace nonet
