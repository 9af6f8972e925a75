#ifndef NONET_SOLVER_PATHS_DIAGRAM_CACHE_H_
#define NONET_SOLVER_PATHS_DIAGRAM_CACHE_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "solver/context.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/paths/diagram.h"
#include "solver/paths/fragment.h"
#include "solver/paths/path_pruner.h"

namespace nonet {

// Remembers diagrams, and the pruning of large ones, so that like clues share the work, in one
// puzzle or in many. It is for one thread.
class DiagramCache {
 public:
  explicit DiagramCache(const Context& context) : context_(context) {}

  // Null if it would be too large, or the context says to stop. Its `cells` are those of whichever
  // fragment came first.
  const Diagram* DiagramOf(const Fragment& fragment);

  // As for `PathPruner`.
  std::optional<DigitSet> Prune(const Diagram& diagram, std::span<DigitSet> digits);

 private:
  using Digits = absl::InlinedVector<uint32_t, kClassicSize + 1>;

  Context context_;
  absl::flat_hash_map<std::vector<uint32_t>, std::unique_ptr<Diagram>> diagrams_;
  // What is kept, and then what is needed. It is empty if there is no path.
  absl::flat_hash_map<std::pair<const Diagram*, Digits>, Digits> prunings_;
  PathPruner pruner_;
  std::vector<uint32_t> key_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_PATHS_DIAGRAM_CACHE_H_
