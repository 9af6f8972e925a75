#ifndef NONET_GENERATOR_SETTING_SETTER_H_
#define NONET_GENERATOR_SETTING_SETTER_H_

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "generator/grids/draft.h"
#include "generator/grids/random.h"
#include "generator/order/aim.h"
#include "generator/order/recipe.h"
#include "generator/setting/laying.h"
#include "generator/setting/thinning.h"
#include "grader/rating/scale.h"
#include "solver/context.h"
#include "solver/paths/diagram_cache.h"

namespace nonet {

// The search for the puzzle that has one index of a composed recipe: it lays clues on a solved
// grid, and thins givens and clues as far as the ordered level allows. It runs on the calling
// thread, and its course depends on nothing but its index. Each level has a stream of its own.
class Setter {
 public:
  // Each draft that is tried adds one to `all_tries`.
  Setter(const Recipe& recipe, uint64_t seed, uint64_t index, std::atomic<uint64_t>& all_tries,
         const Context& context, std::shared_ptr<DiagramCache> cache);

  // RESOURCE_EXHAUSTED if its bound is reached. DEADLINE_EXCEEDED if the context stops it.
  absl::StatusOr<Draft> Run();

  uint64_t tries() const { return tries_; }

 private:
  Rating Ceiling() const;
  int FewestGivens(bool has_clues) const;
  int MostMarks() const;
  std::optional<Draft> Thin(Composition composition);
  std::optional<Draft> Finish(const Thinning& thinning);

  const Recipe& recipe_;
  const Aim& aim_;
  std::optional<Efforts> efforts_;
  const Context& context_;
  std::shared_ptr<DiagramCache> cache_;
  Random random_;
  std::atomic<uint64_t>& all_tries_;
  uint64_t tries_ = 0;
  std::map<std::string_view, int> setbacks_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_SETTING_SETTER_H_
