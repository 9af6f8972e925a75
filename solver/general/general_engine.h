#ifndef NONET_SOLVER_GENERAL_GENERAL_ENGINE_H_
#define NONET_SOLVER_GENERAL_GENERAL_ENGINE_H_

#include <cstdint>
#include <optional>
#include "solver/context.h"
#include "solver/general/propagator.h"
#include "solver/general/sat_fallback.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"

namespace nonet {

// What a search learns about its topology, and can pass on to the next.
struct Experience {
  explicit Experience(const Topology& topology)
      : propagator(topology, Strength::kFull), weights(topology.cell_count(), 1) {}

  Propagator propagator;
  VectorBy<Cell, float> weights;  // of dom/wdeg: each conflict adds to those of its cells
  uint64_t dead_ends = 0;
};

// The engine for any topology. It answers one question at a time, learns from its
// dead ends where to branch, and shares a long search among the context's threads and with CaDiCaL.
class GeneralEngine final : public Engine {
 public:
  explicit GeneralEngine(SatTiming timing = SatTiming::kInTurns) : sat_fallback_(timing) {}

  void Run(Inquiry& inquiry, const Context& context) override;

 private:
  std::optional<Experience> experience_;
  SatFallback sat_fallback_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_GENERAL_ENGINE_H_
