// Compares grades with published ones.

#include <cstddef>
#include <string>
#include <vector>

#include "grader/grader.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

class Conformance : public testing::Test {
 protected:
  void SetUp() override {
    if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  }
};

TEST_F(Conformance, GuessDepthAndGuesses) {
  const auto rows = CorpusRows("rated/guess_depth.tsv");
  std::vector<v1::Puzzle> puzzles = PuzzlesOf(rows);
  GradeBatch(puzzles);
  for (size_t i = 0; i < rows.size(); ++i) {
    const v1::Grade& grade = puzzles[i].grade();
    EXPECT_EQ(grade.guess_depth(), std::stoi(rows[i][1])) << rows[i][0];
    EXPECT_EQ(grade.guesses(), std::stoi(rows[i][2])) << rows[i][0];
    EXPECT_FALSE(grade.guess_depth_is_lower_bound() || grade.guesses_is_lower_bound());
  }
}

TEST_F(Conformance, RatingsUpToWings) {
  const auto rows = CorpusRows("rated/stratified.tsv");
  std::vector<v1::Puzzle> puzzles = PuzzlesOf(rows);
  GradeBatch(puzzles);
  for (size_t i = 0; i < rows.size(); ++i) {
    if (const double published = std::stod(rows[i][1]); published <= 4.4) {
      EXPECT_EQ(puzzles[i].grade().rating(), published) << rows[i][0];
    }
  }
}

}  // namespace
}  // namespace nonet
