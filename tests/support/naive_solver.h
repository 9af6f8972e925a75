#ifndef NONET_TESTS_SUPPORT_NAIVE_SOLVER_H_
#define NONET_TESTS_SUPPORT_NAIVE_SOLVER_H_

#include <string>
#include <vector>

#include "proto/puzzle.pb.h"

namespace nonet {

// Up to `limit` solutions, by plain backtracking straight from the record. It
// shares no code with the product, and is only fast enough for mild puzzles: it tests
// a constraint only once its cells are filled.
std::vector<std::string> SolveNaively(const v1::Puzzle& puzzle, int limit);

// Whether `grid` is full, keeps the givens and obeys every rule.
bool NaiveIsSolution(const v1::Puzzle& puzzle, const std::string& grid);

}  // namespace nonet

#endif  // NONET_TESTS_SUPPORT_NAIVE_SOLVER_H_
