#ifndef NONET_TOOLS_DRAW_CHARACTERS_STEP_TEXT_H_
#define NONET_TOOLS_DRAW_CHARACTERS_STEP_TEXT_H_

#include <string>

#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"

namespace nonet {

// The sentences of a step, as far as it is revealed.
std::string Describe(const v1::Step& step);

// Its conclusion in short: "r1c2=5", or "r1c2<>3,r4c5<>3". It is "-" if there is none.
std::string ShortMove(const v1::Step& step, const Geometry& geometry);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_CHARACTERS_STEP_TEXT_H_
