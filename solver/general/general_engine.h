#ifndef NONET_SOLVER_GENERAL_GENERAL_ENGINE_H_
#define NONET_SOLVER_GENERAL_GENERAL_ENGINE_H_

#include "solver/context.h"
#include "solver/search/engine.h"

namespace nonet {

// The engine for any topology. It answers one question at a time, learns from its
// dead ends where to branch, and shares a long search among the context's threads.
class GeneralEngine final : public Engine {
 public:
  void Run(Inquiry& inquiry, const Context& context) override;
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_GENERAL_ENGINE_H_
