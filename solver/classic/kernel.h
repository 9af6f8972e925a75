#ifndef NONET_SOLVER_CLASSIC_KERNEL_H_
#define NONET_SOLVER_CLASSIC_KERNEL_H_

#include <cstdint>
#include <vector>

#include "solver/context.h"
#include "solver/search/engine.h"

namespace nonet {

// The search, as compiled for one instruction set.
struct Kernel {
  int64_t highway_target;
  void (*run)(Inquiry& inquiry, const Context& context);
};

// The kernels in this binary, widest first, whether or not the processor has them.
std::vector<Kernel> CompiledKernels();

}  // namespace nonet

#endif  // NONET_SOLVER_CLASSIC_KERNEL_H_
