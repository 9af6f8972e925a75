// Calls `Check` once for each line of standard input, as an application would,
// and prints how many solutions it showed. It is a contender for `//tools/bench`.

#include <iostream>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/solver.h"

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (std::string line; std::getline(std::cin, line);) {
    nonet::v1::Puzzle puzzle;
    puzzle.set_givens(line);
    const absl::StatusOr<nonet::v1::Puzzle> checked = nonet::Check(std::move(puzzle));
    if (!checked.ok()) {
      std::cerr << checked.status().message() << '\n';
      return 2;
    }
    if (checked->uniqueness().verdict() == nonet::v1::VERDICT_MULTIPLE) {
      std::cout << "2\n";
    } else {
      std::cout << (checked->solution().empty() ? "0\n" : "1\n");
    }
  }
}
