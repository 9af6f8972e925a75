#ifndef NONET_SOLVER_MDD_MDD_CACHE_H_
#define NONET_SOLVER_MDD_MDD_CACHE_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "solver/context.h"
#include "solver/mdd/fragment.h"
#include "solver/mdd/mdd.h"
#include "solver/mdd/mdd_pruner.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"

namespace nonet {

// Remembers MDDs, and the pruning of large ones, so that like clues share the work, in one
// puzzle or in many. It is for one thread.
class MddCache {
 public:
  explicit MddCache(const Context& context) : context_(context) {}

  // Null if it would be too large, or the context says to stop. Its `cells` are those of whichever
  // fragment came first.
  const Mdd* MddOf(const Fragment& fragment);

  // As for `MddPruner`.
  std::optional<DigitSet> Prune(const Mdd& mdd, std::span<DigitSet> digits);

 private:
  using Digits = absl::InlinedVector<uint32_t, kClassicSize + 1>;

  Context context_;
  absl::flat_hash_map<std::vector<uint32_t>, std::unique_ptr<Mdd>> mdds_;
  // What is kept, and then what is needed. It is empty if there is no path.
  absl::flat_hash_map<std::pair<const Mdd*, Digits>, Digits> prunings_;
  MddPruner pruner_;
  std::vector<uint32_t> key_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_MDD_MDD_CACHE_H_
