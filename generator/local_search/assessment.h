#ifndef NONET_GENERATOR_LOCAL_SEARCH_ASSESSMENT_H_
#define NONET_GENERATOR_LOCAL_SEARCH_ASSESSMENT_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "generator/grids/draft.h"
#include "generator/order/order_spec.h"
#include "generator/order/target.h"
#include "solver/context.h"
#include "solver/mdd/mdd_cache.h"
#include "solver/model/bit_set.h"

namespace nonet {

// How a draft stands to an order.
struct Assessment {
  // From the nearest to the farthest.
  enum class Fault : uint8_t { kNone, kTooHard, kWrongSteps, kTooEasy, kWrongClues };

  Fault fault = Fault::kNone;
  int distance = 0;     // among drafts with the same fault
  AnyCells stuck = {};  // for kTooHard: the cells that the allowed techniques leave

  std::pair<Fault, int> rank() const { return {fault, distance}; }
};

// Applies the cheapest tests first, and grades a draft that passes. The solution
// must be unique, unless `ProvesUniqueness(target)`. `efforts` stands for the target's own. A
// context that stops it gives a fault.
Assessment Assess(Draft& draft, const OrderSpec& spec, const Target& target,
                  std::optional<Efforts> efforts, const Context& context,
                  std::shared_ptr<MddCache> cache = nullptr);

// Whether a draft that meets the target has been solved by steps that assume nothing.
bool ProvesUniqueness(const Target& target);

}  // namespace nonet

#endif  // NONET_GENERATOR_LOCAL_SEARCH_ASSESSMENT_H_
