#ifndef NONET_TOOLS_WEB_SITE_SITE_H_
#define NONET_TOOLS_WEB_SITE_SITE_H_

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

// The files of a site that needs no server, by their names: an index, a page for each puzzle, and
// the player. ABORTED means that a puzzle is faulty.
absl::StatusOr<std::map<std::string, std::string>> MakeSite(std::span<const v1::Puzzle> puzzles,
                                                            std::string_view title,
                                                            const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_WEB_SITE_SITE_H_
