// Uses each public header as release 1.0 documents it.

#include <atomic>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generator/daily.h"
#include "generator/generator.h"
#include "generator/identity/identity.h"
#include "generator/repair/repair.h"
#include "grader/grader.h"
#include "grader/hints.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/solver.h"

namespace nonet {
namespace {

v1::Puzzle Small() {
  v1::Puzzle puzzle;
  puzzle.set_givens("1..4.4.22.4.4..1");
  return puzzle;
}

TEST(ReleasedHeaders, Solver) {
  const std::atomic<bool> cancelled = false;
  const Context context = {.threads = 1,
                           .budget = kUnlimited,
                           .deadline = absl::InfiniteFuture(),
                           .cancelled = &cancelled};
  const CheckOptions options = {
      .count_limit = 5, .stats = true, .general_engine = true, .minimality = true};
  EXPECT_TRUE(ValidateEnvironment().ok());
  EXPECT_TRUE(Validate(Small()).ok());
  EXPECT_EQ(Check(Small(), options, context)->solution(), "1234341221434321");

  std::vector<v1::Puzzle> puzzles = {Small()};
  EXPECT_TRUE(CheckBatch(puzzles).at(0).ok());
  EXPECT_EQ(puzzles[0].uniqueness().verdict(), v1::VERDICT_UNIQUE);

  std::vector<PackedVerdict> verdicts(1);
  EXPECT_TRUE(CheckPacked(std::string(81, '.'), verdicts).ok());
  EXPECT_EQ(verdicts[0].verdict, v1::VERDICT_MULTIPLE);
  EXPECT_NE(verdicts[0].solution, verdicts[0].other_solution);

  EXPECT_EQ(FindCandidates(Small(), context)->candidates().cells(1), "2");
  EXPECT_EQ(ForEachSolution(Small(), 9, [](std::string_view) {})->count(), 1);
  std::vector<int> set;
  const CageQuery query = {.sum = 17, .cells = 3, .excluded = {8, 9}, .included = {4}, .size = 9};
  EXPECT_TRUE(ForEachCageSet(query, [&](std::span<const int> digits) {
                set.assign(digits.begin(), digits.end());
              }).ok());
  EXPECT_EQ(set, std::vector({4, 6, 7}));
}

TEST(ReleasedHeaders, Grader) {
  EXPECT_EQ(Grade(Small())->grade().grader_version(), kGraderVersion);
  std::vector<v1::Puzzle> puzzles = {Small()};
  EXPECT_TRUE(
      GradeBatch(puzzles, {.level_only = true}, {.budget = kDefaultGradeBudget}).at(0).ok());
  EXPECT_EQ(puzzles[0].grade().level(), v1::LEVEL_EASY);
}

TEST(ReleasedHeaders, Hints) {
  const HintOptions options = {.all = true, .technique = v1::TECHNIQUE_NAKED_SINGLE};
  EXPECT_TRUE(ValidateHintOptions(options).ok());
  const v1::Step step = Hint(Small(), options, {.budget = kDefaultHintBudget})->steps(0);
  v1::Puzzle puzzle = Small();
  EXPECT_TRUE(ApplyStep(step, puzzle).ok());
  EXPECT_EQ(Explain(puzzle)->steps_size(), 7);
  for (const HintStage stage :
       {HintStage::kWhere, HintStage::kTechnique, HintStage::kReason, HintStage::kMove})
    EXPECT_EQ(Reveal(step, stage).move().empty(), stage != HintStage::kMove);
}

TEST(ReleasedHeaders, Generator) {
  v1::Order order = DailyOrder("2027-01-31", {}, RandomSeed()).value();
  order.set_generator_version(kGeneratorVersion);
  EXPECT_TRUE(ValidateOrder(order).ok());
  GenerateProgress progress;
  const auto claim = [](std::span<const v1::Puzzle> puzzles) {
    return std::vector<bool>(puzzles.size(), true);
  };
  const v1::Puzzle made = Generate(order, {}, {.claim = claim, .progress = &progress})->at(0);
  EXPECT_EQ(progress.hits, 1);
  EXPECT_EQ(Regenerate(made.origin())->givens(), made.givens());
  EXPECT_EQ(IdOf(made).value(), made.id());
  EXPECT_TRUE(QuickIdOf(made).ok());
  EXPECT_EQ(TurnsOf(order).value(), 1);
  EXPECT_EQ(UsualLevels({}).size(), 5);
  const auto deliver = [&](std::span<const v1::Puzzle> puzzles) {
    EXPECT_EQ(puzzles[0].givens(), made.givens());
    return absl::OkStatus();
  };
  EXPECT_TRUE(GenerateStream(order, deliver).ok());
}

TEST(ReleasedHeaders, Repair) {
  std::vector<v1::Puzzle> puzzles(1);
  puzzles[0].set_givens("..3434....434321");
  EXPECT_TRUE(Repair(puzzles[0])->has_repair());
  EXPECT_TRUE(RepairBatch(puzzles).at(0).ok());
}

}  // namespace

}  // namespace nonet
