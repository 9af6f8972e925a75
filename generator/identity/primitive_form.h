#ifndef NONET_GENERATOR_IDENTITY_PRIMITIVE_FORM_H_
#define NONET_GENERATOR_IDENTITY_PRIMITIVE_FORM_H_

#include <optional>

#include "absl/numeric/int128.h"
#include "solver/context.h"
#include "solver/model/problem.h"

namespace nonet {

// A hash of what the givens and primitives say, for a puzzle of any kind. No renumbering of
// cells and digits changes it, if it carries each of them to one that says the same.
// It could only fail that for a puzzle so regular that the search is cut short.
//
// Ledgers store it, so nothing that affects the result may ever change.
// There is none if the context stops the search.
std::optional<absl::uint128> PrimitiveFormOf(const Problem& problem, const Context& context);

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_PRIMITIVE_FORM_H_
