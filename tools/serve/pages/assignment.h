#ifndef NONET_TOOLS_SERVE_PAGES_ASSIGNMENT_H_
#define NONET_TOOLS_SERVE_PAGES_ASSIGNMENT_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "proto/web.pb.h"
#include "solver/model/geometry.h"

namespace nonet {

// Takes one of the drawings that `Reading.unread_drawings` describes off the puzzle's lists of what
// is unread. Returns its cells, direction and label, as a clue that has no kind yet.
absl::StatusOr<v1::NewClue> TakeUnreadDrawing(std::string_view drawing, const Geometry& geometry,
                                              v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_PAGES_ASSIGNMENT_H_
