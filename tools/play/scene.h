#ifndef NONET_TOOLS_PLAY_SCENE_H_
#define NONET_TOOLS_PLAY_SCENE_H_

#include <optional>

#include "solver/model/types.h"
#include "tools/draw/characters/board_view.h"
#include "tools/draw/characters/canvas.h"
#include "tools/play/controls.h"

namespace nonet {

// The whole screen of a game, laid out for a window.
class Scene {
 public:
  Scene(const Controls& controls, Spot window, bool unicode);

  const Canvas& canvas() const { return canvas_; }
  std::optional<Cell> CellAt(Spot spot) const {
    return board_.CellAt({spot.x + scroll_.x, spot.y + scroll_.y});
  }

 private:
  Canvas canvas_;
  BoardView board_;
  Spot scroll_;  // of a board that is larger than its room
};

}  // namespace nonet

#endif  // NONET_TOOLS_PLAY_SCENE_H_
