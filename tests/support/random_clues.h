#ifndef NONET_TESTS_SUPPORT_RANDOM_CLUES_H_
#define NONET_TESTS_SUPPORT_RANDOM_CLUES_H_

#include <string>
#include "generator/grids/random.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// Small puzzles of many shapes, without constraints, that have up to some hundreds of solutions.
v1::Puzzle RandomLoosePuzzle(Random& random);

// Adds a well-formed constraint of the kind at this place in the schema. Given a
// solution, it tries for one that the solution obeys.
void AddRandomConstraint(int kind, const std::string& solution, Random& random, v1::Puzzle& puzzle);

int ConstraintKindCount();

}  // namespace nonet

#endif  // NONET_TESTS_SUPPORT_RANDOM_CLUES_H_
