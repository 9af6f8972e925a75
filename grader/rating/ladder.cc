#include "grader/rating/ladder.h"

#include "absl/functional/function_ref.h"
#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/rating/scale.h"
#include "grader/rating/techniques.h"
#include "proto/puzzle.pb.h"

namespace nonet {

template <Capacity kCapacity>
v1::Technique Ladder::Climb(const Board<kCapacity>& board,
                            absl::FunctionRef<bool(v1::Technique)> includes,
                            StepSink<kCapacity>& steps, Rating fruitless) {
  static constexpr auto kTable = TechniqueTable<kCapacity>();
  v1::Technique reached = v1::TECHNIQUE_UNSPECIFIED;
  for (const TechniqueRow<kCapacity>& row : kTable) {
    if (row.find == nullptr || row.tenths <= fruitless.tenths || !includes(row.technique)) continue;
    // Seeds of orders that require a named pattern depend on this exception.
    if (meter_.exhausted() && row.tier != Tier::kNamedPattern) continue;
    reached = row.technique;
    if (row.tenths > ceiling_.tenths) break;
    row.find({row.technique, board, pruner_, chains_, meter_, steps});
    if (steps.is_satisfied()) break;
  }
  return reached;
}

#define NONET_INSTANTIATE(K)                                                                    \
  template v1::Technique Ladder::Climb(const Board<K>&, absl::FunctionRef<bool(v1::Technique)>, \
                                       StepSink<K>&, Rating);
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)

}  // namespace nonet
