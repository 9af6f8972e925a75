#ifndef NONET_TOOLS_WEB_BOARD_BOARD_RECORD_H_
#define NONET_TOOLS_WEB_BOARD_BOARD_RECORD_H_

#include "absl/status/statusor.h"
#include "proto/web.pb.h"
#include "tools/draw/wording.h"

namespace nonet {

// The shapes that print has, and what else a page needs to know of the puzzle.
absl::StatusOr<v1::Board> BoardOf(const v1::Puzzle& puzzle, const Wording& words = English());

}  // namespace nonet

#endif  // NONET_TOOLS_WEB_BOARD_BOARD_RECORD_H_
