// Makes a hard puzzle, checks and grades it, and asks for a hint.

#include <iostream>
#include <vector>

#include "absl/status/status.h"
#include "generator/generator.h"
#include "grader/grader.h"
#include "grader/hints.h"
#include "proto/puzzle.pb.h"
#include "solver/solver.h"
#include "solver/status_macros.h"

namespace {

absl::Status Demonstrate() {
  nonet::v1::Order order;
  order.set_seed(7);
  order.mutable_options()->add_levels(nonet::v1::LEVEL_HARD);
  NONET_ASSIGN_OR_RETURN(const std::vector<nonet::v1::Puzzle> made, nonet::Generate(order));

  nonet::v1::Puzzle puzzle;
  puzzle.set_givens(made.front().givens());
  NONET_ASSIGN_OR_RETURN(puzzle, nonet::Check(puzzle));
  std::cout << Verdict_Name(puzzle.uniqueness().verdict()) << "\n";

  NONET_ASSIGN_OR_RETURN(puzzle, nonet::Grade(puzzle, {}, {.threads = 1}));
  std::cout << Level_Name(puzzle.grade().level()) << "\n";

  NONET_ASSIGN_OR_RETURN(puzzle, nonet::Hint(puzzle));
  std::cout << puzzle.steps(0).reason() << "\n";
  return absl::OkStatus();
}

}  // namespace

int main() {
  const absl::Status status = Demonstrate();
  if (!status.ok()) std::cerr << status << "\n";
  return status.ok() ? 0 : 1;
}
