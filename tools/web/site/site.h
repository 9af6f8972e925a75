#ifndef NONET_TOOLS_WEB_SITE_SITE_H_
#define NONET_TOOLS_WEB_SITE_SITE_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/draw/wording.h"

namespace nonet {

struct SiteFile {
  std::string_view name;
  std::string_view bytes;
  bool is_alias = false;  // then it must not replace a file, which may be another puzzle's page
};

// Puzzles that are numbered together, from 1.
struct SiteBook {
  std::string heading;  // in the index, if there are several
  std::vector<v1::Puzzle> puzzles;
};

// Gives `save` each file of a site that needs no server: the player, a page for each puzzle, and
// last the index. A puzzle that is faulty (ABORTED) or cannot be drawn is found before the first.
absl::Status MakeSite(std::span<const SiteBook> books, std::string_view title, const Wording& words,
                      absl::FunctionRef<absl::Status(const SiteFile&)> save,
                      const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_WEB_SITE_SITE_H_
