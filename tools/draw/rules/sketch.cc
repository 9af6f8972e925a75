#include "tools/draw/rules/sketch.h"

#include <optional>
#include <utility>

#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/kinds.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {

Sketch SketchOf(const Topology& topology) {
  const Rules& rules = topology.rules();
  Sketcher sketcher(topology);
  ExplainRegions(sketcher);
  for (const ClueId clue : rules.clue_ids()) {
    sketcher.MoveTo(clue);
    VisitClue(rules.clues[clue], [&](const auto& its) { Draw(its, sketcher); });
  }
  sketcher.MoveTo(std::nullopt);
  ExplainOverlap(sketcher);
  return std::move(sketcher).Finish();
}

}  // namespace nonet
