#ifndef NONET_GRADER_RATING_REACH_H_
#define NONET_GRADER_RATING_REACH_H_

#include <memory>

#include "absl/functional/function_ref.h"
#include "grader/board/work_meter.h"
#include "grader/rating/scale.h"
#include "solver/mdd/mdd_cache.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"

namespace nonet {

// What the techniques up to some rating can do under one set of rules. It rates nothing and keeps
// no order, so it is much quicker than a walk, and comes as far.
class Reach {
 public:
  // The topology must outlast it.
  static std::unique_ptr<Reach> For(const Topology& topology, Rating ceiling,
                                    const Context& context, std::shared_ptr<MddCache> cache);

  virtual ~Reach() = default;

  // Whether they fill `goal`, starting from the givens. The puzzle must have a solution. Above the
  // rating of a unique rectangle, they take for granted that there is no other solution.
  // `is_hopeless` is asked once, before the more expensive techniques are tried.
  virtual bool Fills(const Grid& givens, const AnyCells& goal,
                     absl::FunctionRef<bool()> is_hopeless, WorkMeter& meter) const = 0;
};

}  // namespace nonet

#endif  // NONET_GRADER_RATING_REACH_H_
