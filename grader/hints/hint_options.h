#ifndef NONET_GRADER_HINTS_HINT_OPTIONS_H_
#define NONET_GRADER_HINTS_HINT_OPTIONS_H_

#include "proto/puzzle.pb.h"

namespace nonet {

struct HintOptions {
  // List every step that is open, easiest first, up to 500 of a technique.
  bool all = false;
  // List the steps of this technique, and no others.
  v1::Technique technique = v1::TECHNIQUE_UNSPECIFIED;
};

}  // namespace nonet

#endif  // NONET_GRADER_HINTS_HINT_OPTIONS_H_
