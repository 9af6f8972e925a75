#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "absl/base/no_destructor.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "generator/grids/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/classic/classic_engine.h"
#include "solver/counting/count.h"
#include "solver/general/general_engine.h"
#include "solver/general/propagator.h"
#include "solver/general/sat_fallback.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/search/engine.h"
#include "solver/solver.h"
#include "tests/support/naive_constraints.h"
#include "tests/support/naive_layout.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/random_clues.h"
#include "tests/support/trials.h"

namespace nonet {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr int kAll = 1'000'000;

struct Loose {
  v1::Puzzle puzzle;
  std::vector<std::string> solutions;
};

// All the kinds share these, since they are slow to solve naively.
const Loose& LoosePuzzle(int index) {
  static absl::NoDestructor<std::map<int, Loose>> made;
  const auto [entry, is_new] = made->try_emplace(index % 60);
  if (is_new) {
    Random random(0, entry->first);
    entry->second.puzzle = RandomLoosePuzzle(random);
    entry->second.solutions = SolveNaively(entry->second.puzzle, kAll);
  }
  return entry->second;
}

std::vector<std::string> ThoseObeying(const v1::Puzzle& puzzle, std::vector<std::string> grids) {
  const NaiveLayout layout(puzzle);
  const NaiveConstraints constraints(puzzle, layout);
  std::erase_if(grids,
                [&](const std::string& grid) { return !constraints.AreObeyedBy(NumbersOf(grid)); });
  return grids;
}

std::vector<std::string> CandidatesAmong(const std::vector<std::string>& solutions) {
  std::vector<std::string> cells;
  for (size_t cell = 0; !solutions.empty() && cell < solutions.front().size(); ++cell) {
    std::set<char> symbols;
    for (const std::string& solution : solutions) symbols.insert(solution[cell]);
    cells.emplace_back(symbols.begin(), symbols.end());
  }
  return cells;
}

// These puzzles are too easy for a search to take on the deeper deductions by itself.
size_t CountWith(Propagator& propagator, const Candidates& cells) {
  const auto open = std::ranges::find_if(cells, &DigitSet::has_several);
  if (open == cells.end()) return 1;
  size_t count = 0;
  for (const Digit digit : *open) {
    Candidates next = cells;
    if (propagator.Place({Cell(static_cast<int>(open - cells.begin())), digit}, next))
      count += CountWith(propagator, next);
  }
  return count;
}

size_t CountWithMdds(const v1::Puzzle& puzzle) {
  Problem problem;
  EXPECT_EQ(ToProblem(puzzle, problem), absl::OkStatus());
  Propagator propagator(*problem.topology, Strength::kFull);
  propagator.BuildMdds();
  Candidates cells;
  return propagator.Start(problem.givens, cells) ? CountWith(propagator, cells) : 0;
}

size_t CountByEngine(const v1::Puzzle& puzzle, SatTiming timing) {
  Problem problem;
  EXPECT_EQ(ToProblem(puzzle, problem), absl::OkStatus());
  const Answer answer = GeneralEngine(timing).AnswerOne(
      {.topology = problem.topology.get(), .givens = &problem.givens, .limit = kAll},
      {.threads = 1});
  EXPECT_EQ(answer.ending, Ending::kCountedAll);
  if (timing == SatTiming::kAtOnce) {
    EXPECT_EQ(answer.guesses, 0);
  }
  return answer.solutions;
}

// A check only counts in this way beyond the first thousand.
size_t CountWithoutListing(const v1::Puzzle& puzzle, int threads) {
  Problem problem;
  EXPECT_EQ(ToProblem(puzzle, problem), absl::OkStatus());
  return CountSolutions(problem, kAll, ClassicEngine::Create().value(), {.threads = threads})
      .solutions;
}

class EveryKind : public testing::TestWithParam<int> {};

TEST_P(EveryKind, HasTheNaiveCountsAndCandidates) {
  int telling = 0;
  // Each trial of a random rule is another rule.
  const int enough = Trials(ConstraintKindName(GetParam()).starts_with("random") ? 20 : 6);
  for (int index = 0; index < 400 && telling < enough; ++index) {
    Random random(GetParam(), index);
    auto [puzzle, grids] = LoosePuzzle(GetParam() + index);
    const std::string kept =
        random.Below(4) > 0 ? grids[random.Below(static_cast<int>(grids.size()))] : "";
    for (int more = random.Below(3); more > 0; --more)
      AddRandomConstraint(random.Below(ConstraintKindCount()), kept, random, puzzle);
    const size_t without = ThoseObeying(puzzle, grids).size();
    AddRandomConstraint(GetParam(), kept, random, puzzle);
    SCOPED_TRACE(puzzle.ShortDebugString());
    const std::vector<std::string> solutions = ThoseObeying(puzzle, grids);
    const v1::Puzzle checked = Check(puzzle, {.count_limit = kAll, .candidates = true}).value();
    ASSERT_EQ(checked.solution_count().count(), solutions.size());
    ASSERT_THAT(checked.candidates().cells(),
                testing::ElementsAreArray(CandidatesAmong(solutions)));
    if (checked.uniqueness().verdict() != v1::VERDICT_INVALID) {
      ASSERT_EQ(CountWithMdds(puzzle), solutions.size());
      ASSERT_EQ(CountWithoutListing(puzzle, 1 + index % 2), solutions.size());
      ASSERT_EQ(CountByEngine(puzzle, SatTiming::kAtOnce), solutions.size());
      ASSERT_EQ(CountByEngine(puzzle, SatTiming::kNever), solutions.size());
    }
    telling += without != solutions.size() ? 1 : 0;
  }
  EXPECT_EQ(telling, enough);
}

INSTANTIATE_TEST_SUITE_P(Constraints, EveryKind, testing::Range(0, ConstraintKindCount()),
                         [](const auto& kind) { return ConstraintKindName(kind.param); });

// Two on one row or column share an MDD, which reads one of them backwards.
TEST(OutsideClues, AtBothEndsOfALineHaveTheNaiveCounts) {
  for (const std::string_view first :
       {R"("skyscraper": {"count": 2)", R"("xSum": {"sum": 6)", R"("sandwich": {"sum": 2)"}) {
    for (const std::string_view last :
         {R"("skyscraper": {"count": 3)", R"("xSum": {"sum": 8)", R"("sandwich": {"sum": 2)"}) {
      const v1::Puzzle puzzle =
          PuzzleFromJson(absl::StrCat(R"({"givens": "................", "constraints": [{)", first,
                                      R"(, "cell": 4, "direction": "DIRECTION_RIGHT"}}, {)", last,
                                      R"(, "cell": 7, "direction": "DIRECTION_LEFT"}}]})"));
      EXPECT_EQ(CountWithMdds(puzzle), SolveNaively(puzzle, kAll).size()) << first << last;
    }
  }
}

// The dot or letter that two digits call for in this trial, if any. `cells` starts its message.
std::string MarkFor(int low, int high, int trial, const std::string& cells) {
  if (trial % 3 == 0)
    return low + high == 5 ? absl::StrCat(R"("xv": )", cells, R"(, "sum": 5})") : "";
  if (high == low + 1 && (low > 1 || trial % 2 == 0))
    return absl::StrCat(R"("whiteDot": )", cells, "}");
  return high == 2 * low ? absl::StrCat(R"("blackDot": )", cells, "}") : "";
}

// Such rules rarely hold by chance, and their exceptions are easy to get wrong.
TEST(NegativeRules, HaveTheNaiveCountsAmongDotsAndLetters) {
  int solvable = 0;
  for (int index = 0; index < 150; ++index) {
    Random random(1, index);
    v1::Puzzle puzzle = PuzzleFromJson(R"({"size": 4, "givens": "................"})");
    const std::string grid = SolveNaively(puzzle, kAll)[random.Below(288)];
    for (int cell = 0; cell < 16; ++cell) {
      for (const int next : NaiveLayout(puzzle).NeighboursOf(cell)) {
        const int low = grid[cell] - '0';
        const int high = grid[next] - '0';
        if (low > high || random.Below(25) == 0) continue;
        const std::string mark =
            MarkFor(low, high, index, absl::StrCat(R"({"cells": [)", cell, ",", next, "]"));
        if (!mark.empty())
          puzzle.MergeFrom(PuzzleFromJson(absl::StrCat(R"({"constraints": [{)", mark, "}]}")));
      }
    }
    if (index % 3 == 0) puzzle.add_constraints()->mutable_all_xv_given();
    if (index % 3 != 0) puzzle.add_constraints()->mutable_all_black_dots_given();
    if (index % 3 == 1) puzzle.add_constraints()->mutable_non_consecutive();
    const size_t count = SolveNaively(puzzle, kAll).size();
    ASSERT_EQ(Check(puzzle, {.count_limit = kAll})->solution_count().count(), count)
        << puzzle.ShortDebugString();
    solvable += count > 0 ? 1 : 0;
  }
  EXPECT_GE(solvable, 50);
}

TEST(Minimality, NamesTheConstraintsThatCouldGo) {
  int redundant = 0;
  int needed = 0;
  for (int index = 0; index < 60; ++index) {
    Random random(2, index);
    v1::Puzzle puzzle = PuzzleFromJson(R"({"size": 4, "givens": "................"})");
    const std::string grid = SolveNaively(puzzle, kAll)[random.Below(288)];
    while (SolveNaively(puzzle, 2).size() > 1)
      AddRandomConstraint(random.Below(ConstraintKindCount()), grid, random, puzzle);
    const std::vector<std::string> solutions = SolveNaively(puzzle, 2);
    if (solutions.empty()) continue;
    std::vector<int> expected;
    for (int i = 0; i < puzzle.constraints_size(); ++i) {
      v1::Puzzle without = puzzle;
      without.mutable_constraints()->DeleteSubrange(i, 1);
      if (SolveNaively(without, 2) == solutions) expected.push_back(i);
    }
    std::vector<int> named;
    const v1::Puzzle checked = Check(puzzle, {.minimality = true}).value();
    for (const v1::Clue& clue : checked.minimality().redundant_clues())
      named.push_back(clue.constraint());
    ASSERT_EQ(named, expected) << puzzle.ShortDebugString();
    redundant += static_cast<int>(named.size());
    needed += puzzle.constraints_size() - static_cast<int>(named.size());
  }
  EXPECT_GT(redundant, 20);
  EXPECT_GT(needed, 20);
}

TEST(Evidence, NamesTheClueThatIsBroken) {
  const v1::Puzzle checked = Check(PuzzleFromJson(R"({"givens": "3.2.............", "constraints": [
      {"odd": {"cell": 0}}, {"thermometer": {"cells": [0, 1, 2]}}]})"))
                                 .value();
  EXPECT_EQ(checked.uniqueness().verdict(), v1::VERDICT_INVALID);
  ASSERT_EQ(checked.uniqueness().broken_clues_size(), 1);
  EXPECT_EQ(checked.uniqueness().broken_clues(0).kind(), "thermometer");
  EXPECT_EQ(checked.uniqueness().broken_clues(0).constraint(), 1);
  EXPECT_THAT(checked.rules(), ElementsAre(v1::RULE_CONSTRAINTS));
}

TEST(BadInput, IsRefusedWithItsPlace) {
  constexpr std::pair<std::string_view, std::string_view> kCases[] = {
      {R"("constraints": [{"odd": {"cell": 1}}, {"thermometer": {"cells": [0, 81]}}])",
       "constraint 2 (the thermometer at r1c1) has cell 81"},
      {R"("constraints": [{"thermometer": {"cells": [9, 1, 9]}}])", "has r2c1 twice"},
      {R"("constraints": [{"whiteDot": {"cells": [0]}}])", "has 1 cell, but takes 2"},
      {R"("constraints": [{"odd": {}}])", "has no cell"},
      {R"("constraints": [{}])", "constraint 1 has no kind"},
      {R"("constraints": [{"sandwich": {"cell": 0, "direction": "DIRECTION_DOWN", "sum": 36}}])",
       "the sum 36, which is not from 0 to 35"},
      {R"("constraints": [{"xSum": {"cell": 9, "direction": "DIRECTION_DOWN", "sum": 9}}])",
       "would stand on r1c1"},
      {R"("constraints": [{"quadruple": {"cells": [0, 1, 9, 10], "digits": [10]}}])",
       "the digit 10"},
      {R"("grids": [{}, {"row": 4, "column": 6}])", "grid 2"},
      {R"("grids": [{}, {"row": 3000, "column": 6}])", "grid 2"},
  };
  for (const auto& [members, cause] : kCases) {
    const absl::Status status =
        Validate(PuzzleFromJson(absl::StrCat(R"({"size": 9, )", members, "}")));
    EXPECT_EQ(status.code(), absl::StatusCode::kInvalidArgument) << members;
    EXPECT_THAT(status.message(), HasSubstr(cause));
  }
}

TEST(Limits, AdmitASumoWithEveryCellConstrained) {
  v1::Puzzle sumo;
  for (int i = 0; i < 25; i += 2) {
    v1::GridCorner& corner = *sumo.add_grids();
    corner.set_row(i / 5 * 6);
    corner.set_column(i % 5 * 6);
  }
  for (int i = 0; i < kMaxConstraints; ++i)
    sumo.add_constraints()->mutable_odd()->set_cell(i % 909);
  EXPECT_EQ(Validate(sumo), absl::OkStatus());
  sumo.add_constraints()->mutable_non_consecutive();
  EXPECT_THAT(Validate(sumo).message(), HasSubstr("the limit is 20000"));
}

}  // namespace
}  // namespace nonet
