#ifndef NONET_GENERATOR_CLUE_LAYING_CLUE_LAYING_SEARCH_H_
#define NONET_GENERATOR_CLUE_LAYING_CLUE_LAYING_SEARCH_H_

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "generator/clue_laying/laying.h"
#include "generator/clue_laying/thinning.h"
#include "generator/grids/draft.h"
#include "generator/grids/random.h"
#include "generator/order/order_spec.h"
#include "generator/order/target.h"
#include "grader/rating/scale.h"
#include "solver/context.h"
#include "solver/mdd/mdd_cache.h"

namespace nonet {

// The search for the puzzle that has one index of an order with laid clues: it lays clues on a
// solved grid, and thins givens and clues as far as the ordered level allows. It runs on the
// calling thread, and its course depends on nothing but its index. Each level has a stream of its
// own.
class ClueLayingSearch {
 public:
  // Each draft that is tried adds one to `all_tries`.
  ClueLayingSearch(const OrderSpec& spec, uint64_t seed, uint64_t index,
                   std::atomic<uint64_t>& all_tries, const Context& context,
                   std::shared_ptr<MddCache> cache);

  // RESOURCE_EXHAUSTED if its bound is reached. DEADLINE_EXCEEDED if the context stops it.
  absl::StatusOr<Draft> Run();

  uint64_t tries() const { return tries_; }

 private:
  Rating Ceiling() const;
  int FewestGivens(bool has_clues) const;
  int MostMarks() const;
  std::optional<Draft> Thin(Composition composition);
  std::optional<Draft> Finish(const Thinning& thinning);

  const OrderSpec& spec_;
  const Target& target_;
  std::optional<Efforts> efforts_;
  const Context& context_;
  std::shared_ptr<MddCache> cache_;
  Random random_;
  std::atomic<uint64_t>& all_tries_;
  uint64_t tries_ = 0;
  std::map<std::string_view, int> setbacks_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_CLUE_LAYING_CLUE_LAYING_SEARCH_H_
