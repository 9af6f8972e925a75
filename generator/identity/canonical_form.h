#ifndef NONET_GENERATOR_IDENTITY_CANONICAL_FORM_H_
#define NONET_GENERATOR_IDENTITY_CANONICAL_FORM_H_

#include <cstdint>
#include <vector>

#include "generator/identity/refinement.h"
#include "solver/model/problem.h"

namespace nonet {

// The puzzle's size, and then each group of its `Structure` as a label, a count and
// ascending cells, under the one ordering of lines that the structure singles out.
using CanonicalForm = std::vector<uint64_t>;

// For one grid without constraints. Equal forms always mean equivalent puzzles. Up to 9x9 the
// converse holds too; in a larger grid it could fail only for a puzzle so regular that the search
// is cut short.
//
// Ledgers store hashes of it, so nothing that affects the result may ever change.
// Any colours to `start` from that no disguise changes give such a form, but each its own.
CanonicalForm CanonicalFormOf(const Problem& problem, const LineColours& start = {});

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_CANONICAL_FORM_H_
