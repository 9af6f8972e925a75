// Compares grades with those of other programs: on the fixtures, and on the corpus if there is one.

#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "generator/grids/random.h"
#include "gmock/gmock.h"
#include "grader/board/work_meter.h"
#include "grader/grader.h"
#include "grader/measures/backdoor.h"
#include "grader/measures/guess_depth.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/solver.h"
#include "tests/support/puzzles.h"
#include "tools/fit_effort/statistics.h"

namespace nonet {
namespace {

using ::testing::ElementsAre;
using ::testing::Ge;

class Corpus : public testing::Test {
 protected:
  void SetUp() override {
    if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  }
};

// The column at `first` has the depth, and the next one the guesses.
void ExpectDepthsAndGuesses(const std::vector<std::vector<std::string>>& rows, int first) {
  const Context context;
  for (const std::vector<std::string>& row : rows) {
    const auto [problem, solution] = SolvedProblemOf(Check(PuzzleOf(row[0])).value());
    WorkMeter meter(kDefaultGradeBudget, context);
    EXPECT_EQ(GuessDepth(problem, solution, 9, meter).value, std::stoi(row[first])) << row[0];
    EXPECT_EQ(BackdoorSize(problem, solution, meter).value, std::stoi(row[first + 1])) << row[0];
    EXPECT_FALSE(meter.exhausted());
  }
}

TEST(Fixtures, GuessDepthAndGuesses) { ExpectDepthsAndGuesses(FixtureRows("rated.tsv"), 2); }

TEST_F(Corpus, GuessDepthAndGuesses) {
  ExpectDepthsAndGuesses(CorpusRows("rated/guess_depth.tsv"), 1);
}

// The share of a table's puzzles that are rated within each tolerance of its second column.
std::vector<double> Agreement(const std::vector<std::vector<std::string>>& rows,
                              const std::vector<double>& tolerances) {
  std::vector<v1::Puzzle> puzzles = PuzzlesOf(rows);
  GradeBatch(puzzles, {}, {.budget = kUnlimited});
  std::vector<double> shares;
  for (const double tolerance : tolerances) {
    double close = 0;
    for (size_t i = 0; i < rows.size(); ++i) {
      if (std::abs(puzzles[i].grade().rating() - std::stod(rows[i][1])) < tolerance + 0.05) ++close;
    }
    shares.push_back(close / static_cast<double>(rows.size()));
  }
  return shares;
}

std::vector<std::vector<std::string>> RowsRatedUpTo(double highest,
                                                    std::vector<std::vector<std::string>> rows) {
  std::erase_if(rows, [&](const auto& row) { return std::stod(row[1]) > highest; });
  return rows;
}

TEST(Fixtures, RatingsMatchSudokuExplainer) {
  EXPECT_THAT(Agreement(RowsRatedUpTo(8.5, FixtureRows("rated.tsv")), {0}), ElementsAre(1));
  EXPECT_THAT(Agreement(FixtureRows("rated.tsv"), {0, 0.3}), ElementsAre(Ge(0.98), 1));
}

TEST_F(Corpus, RatingsMatchSudokuExplainer) {
  EXPECT_THAT(Agreement(RowsRatedUpTo(4.4, CorpusRows("rated/stratified.tsv")), {0}),
              ElementsAre(1));
  EXPECT_THAT(Agreement(CorpusRows("rated/stratified.tsv"), {0, 0.2}),
              ElementsAre(Ge(0.98), Ge(0.99)));
  EXPECT_THAT(Agreement(CorpusRows("rated/natural.tsv"), {0}), ElementsAre(Ge(0.99)));
  // The rest of this table takes minutes.
  EXPECT_THAT(Agreement(RowsRatedUpTo(11.1, CorpusRows("rated/extreme.tsv")), {0.4}),
              ElementsAre(Ge(0.9)));
}

void ExpectTheSameGradesInDisguise(std::vector<v1::Puzzle> puzzles) {
  std::vector<v1::Puzzle> disguised = puzzles;
  Random random(1, 0);
  for (v1::Puzzle& puzzle : disguised) puzzle.set_givens(Disguise(puzzle.givens(), random));
  const std::vector<absl::Status> all_ok(puzzles.size());
  ASSERT_EQ(GradeBatch(puzzles), all_ok);
  ASSERT_EQ(GradeBatch(disguised), all_ok);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    ASSERT_TRUE(puzzles[i].grade().has_rating()) << puzzles[i].givens();
    EXPECT_EQ(puzzles[i].grade().SerializeAsString(), disguised[i].grade().SerializeAsString())
        << puzzles[i].givens();
  }
}

TEST(Fixtures, NoDisguiseChangesAnyPartOfAGrade) {
  ExpectTheSameGradesInDisguise(PuzzlesOf(FixtureRows("rated.tsv")));
}

TEST_F(Corpus, NoDisguiseChangesAnyPartOfAGrade) {
  ExpectTheSameGradesInDisguise(PuzzlesOf(CorpusRows("rated/stratified.tsv")));
}

TEST_F(Corpus, KillersGetFullRatingsInTheirMakersOrder) {
  std::vector<v1::Puzzle> solo = PuzzlesOf(CorpusRows("variants/solo.jsonl"));
  GradeBatch(solo);
  for (const v1::Puzzle& puzzle : solo) EXPECT_FALSE(puzzle.grade().rating_is_lower_bound());
  double hardest = 0;
  double basic = 0;
  for (int i = 0; i < 12; ++i) hardest += solo[i].grade().rating() / 12;
  for (int i = 12; i < 20; ++i) {
    basic += solo[i].grade().rating() / 8;
    EXPECT_LT(solo[i].grade().level(), v1::LEVEL_EVIL);
  }
  EXPECT_LT(basic, hardest);
  EXPECT_LT(Grade(PuzzlesOf(CorpusRows("variants/killer.jsonl"))[0])->grade().level(),
            v1::LEVEL_EVIL);
}

double EffortCorrelation(const std::vector<std::vector<std::string>>& rows, int column) {
  std::vector<v1::Puzzle> puzzles = PuzzlesOf(rows);
  GradeBatch(puzzles);
  std::vector<double> efforts;
  std::vector<double> figures;
  for (size_t i = 0; i < rows.size(); ++i) {
    efforts.push_back(puzzles[i].grade().effort());
    figures.push_back(std::stod(rows[i][column]));
  }
  return RankCorrelation(efforts, figures);
}

TEST(Fixtures, EffortRisesWithTheExplainersRating) {
  EXPECT_GE(EffortCorrelation(FixtureRows("rated.tsv"), 1), 0.8);
}

TEST_F(Corpus, EffortFollowsPeoplesTimes) {
  EXPECT_GE(EffortCorrelation(CorpusRows("rated/human.tsv"), 2), 0.68);
}

}  // namespace
}  // namespace nonet
