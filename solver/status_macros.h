// Early returns for functions that pass on an absl::Status.

#ifndef NONET_SOLVER_STATUS_MACROS_H_
#define NONET_SOLVER_STATUS_MACROS_H_

#include <utility>

#include "absl/status/status.h"

#define NONET_RETURN_IF_ERROR(expression) \
  if (absl::Status nonet_status = (expression); !nonet_status.ok()) return nonet_status

// `target` is a declaration or a variable, and `expression` an absl::StatusOr.
#define NONET_ASSIGN_OR_RETURN(target, expression) \
  NONET_ASSIGN_VIA(NONET_JOIN(nonet_result_, __LINE__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot stand in parentheses.
#define NONET_ASSIGN_VIA(result, target, expression) \
  auto result = (expression);                        \
  if (!result.ok()) return result.status();          \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)

#define NONET_JOIN(a, b) NONET_JOIN_EXPANDED(a, b)
#define NONET_JOIN_EXPANDED(a, b) a##b

#endif  // NONET_SOLVER_STATUS_MACROS_H_
