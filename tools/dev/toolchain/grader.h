// The further headers that most files of the grader and the generator need, which are parsed once.

#ifndef NONET_TOOLS_DEV_TOOLCHAIN_GRADER_H_
#define NONET_TOOLS_DEV_TOOLCHAIN_GRADER_H_

#include "grader/board/board.h"
#include "grader/board/step.h"

#endif  // NONET_TOOLS_DEV_TOOLCHAIN_GRADER_H_
