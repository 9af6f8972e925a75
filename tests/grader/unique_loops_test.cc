// A unique rectangle is sound only where every rule survives the swap.

#include "grader/techniques/rated/unique_loops.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/numbering.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/rules/compile.h"

namespace nonet {
namespace {

struct Eliminations final : StepSink<kSmallBoard> {
  CandidateSet<kSmallBoard> found = {};

  bool is_satisfied() const override { return false; }

 private:
  void Accept(const Step<kSmallBoard>& step) override { found |= step.eliminations; }
};

// r1c1, r1c4 and r2c1 hold only 1 and 2. Returns whether r2c4 loses them.
bool StrikesFourthCorner(const Rules& rules) {
  const auto topology = CompileRules(rules).value();
  const Layout<kSmallBoard> layout(*topology, NaturalNumbering(*topology), {});
  Board<kSmallBoard> board(layout, Grid());
  for (const Digit digit : layout.digits().After(Digit(1))) {
    board.Eliminate({Cell(0), Cell(3), Cell(9)}, digit);
  }
  const Context context;
  WorkMeter meter(kUnlimited, context);
  Eliminations sink;
  FindUniqueLoops(board, meter, sink);
  return sink.found.DigitsIn({Cell(12)}) == DigitSet::Below(2);
}

Rules With(v1::Rule rule) { return {.clues = {rule}}; }

Rules WithCage(Cell a, Cell b) {
  Rules rules;
  rules.clues = {Cage{.cells = {a, b}, .sum = 3}};
  return rules;
}

TEST(UniqueRectangle, HoldsWhereTheSwapBreaksNoRule) {
  EXPECT_TRUE(StrikesFourthCorner({}));
  EXPECT_TRUE(StrikesFourthCorner(With(v1::RULE_ANTI_DIAGONAL)));
  EXPECT_TRUE(StrikesFourthCorner(WithCage(Cell(0), Cell(9))));
}

TEST(UniqueRectangle, IsNotUsedAcrossACageDiagonalOrWindow) {
  EXPECT_FALSE(StrikesFourthCorner(WithCage(Cell(0), Cell(1))));
  EXPECT_FALSE(StrikesFourthCorner(With(v1::RULE_MAIN_DIAGONAL)));
  EXPECT_FALSE(StrikesFourthCorner(With(v1::RULE_WINDOWS)));
  EXPECT_FALSE(StrikesFourthCorner(With(v1::RULE_ANTI_KNIGHT)));
}

}  // namespace
}  // namespace nonet
