#ifndef NONET_TESTS_SUPPORT_NAIVE_CONSTRAINTS_H_
#define NONET_TESTS_SUPPORT_NAIVE_CONSTRAINTS_H_

#include <vector>
#include "proto/puzzle.pb.h"
#include "tests/support/naive_layout.h"

namespace nonet {

// Whether a grid obeys the record's constraints, as the schema words them. Empty cells are 0, and a
// constraint that looks at one passes.
bool NaiveObeysConstraints(const v1::Puzzle& puzzle, const NaiveLayout& layout,
                           const std::vector<int>& values);

}  // namespace nonet

#endif  // NONET_TESTS_SUPPORT_NAIVE_CONSTRAINTS_H_
