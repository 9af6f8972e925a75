#include "tests/support/random_clues.h"

#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>
#include "generator/grids/random.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/message.h"
#include "proto/constraint.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/solver.h"
#include "tests/support/naive_constraints.h"
#include "tests/support/naive_layout.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"

namespace nonet {
namespace {

constexpr std::string_view kShapes[] = {
    R"({"size": 4})",
    R"({"size": 6})",
    R"({"size": 9})",
    R"({"size": 10})",
    R"({"size": 5, "regions": [0,0,0,1,1, 0,0,2,1,1, 3,2,2,2,1, 3,3,2,4,4, 3,3,4,4,4]})",
    R"({"size": 4, "regions": [0,0,-1,1, 0,0,-1,1, -1,-1,-1,1, 2,2,2,2]})",
    R"({"size": 4, "rules": ["RULE_MAIN_DIAGONAL"], "cages": [{"cells": [1, 2], "sum": 5}]})",
    R"({"size": 4, "grids": [{}, {"row": 2, "column": 2}]})",
    R"({"size": 4, "grids": [{"column": 2}, {"row": 2}, {"row": 2, "column": 4}], "rules": ["RULE_ANTI_DIAGONAL"]})",
};

constexpr int kMostSolutions = 300;

// Mostly as setters draw them: each cell touches the last. It may cross itself.
std::vector<int32_t> RandomWalk(const NaiveLayout& layout, int length, Random& random) {
  std::vector<int32_t> cells = {random.Below(layout.cell_count())};
  while (std::ssize(cells) < length) {
    const auto [row, column] = layout.PlaceOf(cells.back());
    const int down = random.Below(3) - 1;
    const int next = layout.CellAt(row + down, column + random.Below(3) - 1);
    if (next >= 0 && next != cells.back()) cells.push_back(next);
  }
  return cells;
}

// It goes by the names of the fields, so a new kind needs nothing here.
void FillAtRandom(const NaiveLayout& layout, Random& random, google::protobuf::Message& clue) {
  const google::protobuf::Reflection& reflection = *clue.GetReflection();
  const int length = 1 + random.Below(6);
  for (int i = 0; i < clue.GetDescriptor()->field_count(); ++i) {
    const google::protobuf::FieldDescriptor* const field = clue.GetDescriptor()->field(i);
    if (field->name() == "digits") {
      for (int left = random.Below(4); left >= 0; --left)
        reflection.AddInt32(&clue, field, 1 + random.Below(layout.size()));
    } else if (field->is_repeated()) {
      for (const int32_t cell :
           RandomWalk(layout, field->name() == "bulb" ? 1 + random.Below(2) : length, random))
        reflection.AddInt32(&clue, field, cell);
    } else if (field->name() == "direction") {
      reflection.SetEnumValue(&clue, field, 1 + random.Below(v1::Direction_MAX));
    } else if (field->name() == "cell") {
      reflection.SetInt32(&clue, field, random.Below(layout.cell_count()));
    } else if (random.Below(3) > 0) {
      reflection.SetInt32(&clue, field,
                          random.Below((field->name() == "sum" ? 3 : 1) * layout.size() + 1));
    }
  }
}

}  // namespace

v1::Puzzle RandomLoosePuzzle(Random& random) {
  v1::Puzzle puzzle = PuzzleFromJson(kShapes[random.Below(std::size(kShapes))]);
  std::string givens(NaiveLayout(puzzle).cell_count(), '.');
  puzzle.set_givens(givens);
  const std::vector<std::string> grids = SolveNaively(puzzle, 50);
  givens = grids[random.Below(static_cast<int>(grids.size()))];
  std::string labels = std::string("123456789A").substr(0, puzzle.size());
  random.Shuffle(labels);
  for (char& symbol : givens) symbol = labels[symbol == 'A' ? 9 : symbol - '1'];
  std::vector<int> order(givens.size());
  std::iota(order.begin(), order.end(), 0);
  random.Shuffle(order);
  for (const int cell : order) {
    puzzle.set_givens(givens);
    (*puzzle.mutable_givens())[cell] = '.';
    if (Check(puzzle, {.count_limit = kMostSolutions})->solution_count().is_lower_bound()) break;
    givens = puzzle.givens();
  }
  puzzle.set_givens(givens);
  return puzzle;
}

void AddRandomConstraint(int kind, const std::string& solution, Random& random,
                         v1::Puzzle& puzzle) {
  const NaiveLayout layout(puzzle);
  std::vector<int> values;
  for (const char symbol : solution) values.push_back(symbol == 'A' ? 10 : symbol - '0');
  v1::Constraint& constraint = *puzzle.add_constraints();
  for (int tries = solution.empty() ? 0 : 300;; --tries) {
    constraint.Clear();
    FillAtRandom(layout, random,
                 *v1::Constraint::GetReflection()->MutableMessage(
                     &constraint, v1::Constraint::descriptor()->field(kind)));
    if (Validate(puzzle).ok() && (tries <= 0 || NaiveObeysConstraints(puzzle, layout, values)))
      return;
  }
}

int ConstraintKindCount() { return v1::Constraint::descriptor()->field_count(); }

}  // namespace nonet
