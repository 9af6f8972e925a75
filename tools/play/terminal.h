#ifndef NONET_TOOLS_PLAY_TERMINAL_H_
#define NONET_TOOLS_PLAY_TERMINAL_H_

#include "tools/draw/characters/drawing.h"
#include "tools/play/controls.h"

namespace nonet {

// Plays on the whole terminal until the player quits or a signal ends it, and then restores it.
void PlayInTerminal(Controls& controls, TextStyle style);

}  // namespace nonet

#endif  // NONET_TOOLS_PLAY_TERMINAL_H_
