#include "grader/patterns/catalogue.h"

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/step.h"
#include "grader/board/work_meter.h"
#include "grader/patterns/almost_locked_sets.h"
#include "grader/patterns/alternating_chains.h"
#include "grader/patterns/finned_fish.h"
#include "grader/patterns/rectangles.h"
#include "grader/patterns/single_digit.h"
#include "grader/patterns/sue_de_coq.h"
#include "grader/patterns/w_wing.h"
#include "proto/puzzle.pb.h"

namespace nonet {

template <int kCapacity>
void FindNamedPattern(const Board<kCapacity>& board, v1::Technique technique, WorkMeter& meter,
                      StepSink<kCapacity>& sink) {
  using enum v1::Technique;
  switch (technique) {
    case TECHNIQUE_HIDDEN_RECTANGLE:
      FindHiddenRectangles(board, sink);
      break;
    case TECHNIQUE_AVOIDABLE_RECTANGLE:
      FindAvoidableRectangles(board, sink);
      break;
    case TECHNIQUE_SKYSCRAPER:
    case TECHNIQUE_TWO_STRING_KITE:
    case TECHNIQUE_TURBOT_FISH:
      FindTurbots(board, technique, sink);
      break;
    case TECHNIQUE_EMPTY_RECTANGLE:
      FindEmptyRectangles(board, sink);
      break;
    case TECHNIQUE_COLOURING:
      FindColourings(board, sink);
      break;
    case TECHNIQUE_W_WING:
      FindWWings(board, sink);
      break;
    case TECHNIQUE_FINNED_X_WING:
    case TECHNIQUE_SASHIMI_X_WING:
    case TECHNIQUE_FINNED_SWORDFISH:
    case TECHNIQUE_SASHIMI_SWORDFISH:
    case TECHNIQUE_FINNED_JELLYFISH:
    case TECHNIQUE_SASHIMI_JELLYFISH:
      FindFinnedFish(board, technique, meter, sink);
      break;
    case TECHNIQUE_REMOTE_PAIRS:
    case TECHNIQUE_X_CHAIN:
    case TECHNIQUE_XY_CHAIN:
    case TECHNIQUE_AIC:
    case TECHNIQUE_GROUPED_AIC:
      FindAlternatingChains(board, technique, meter, sink);
      break;
    case TECHNIQUE_SUE_DE_COQ:
      FindSueDeCoqs(board, meter, sink);
      break;
    case TECHNIQUE_ALS_XZ:
      FindAlsXz(board, meter, sink);
      break;
    case TECHNIQUE_ALS_XY_WING:
      FindAlsXyWings(board, meter, sink);
      break;
    case TECHNIQUE_DEATH_BLOSSOM:
      FindDeathBlossoms(board, meter, sink);
      break;
    default:
      break;
  }
}

NONET_INSTANTIATE_FINDER(FindNamedPattern);

}  // namespace nonet
