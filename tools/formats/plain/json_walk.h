#ifndef NONET_TOOLS_FORMATS_PLAIN_JSON_WALK_H_
#define NONET_TOOLS_FORMATS_PLAIN_JSON_WALK_H_

#include <cstdint>
#include <string_view>

#include "nlohmann/json_fwd.hpp"
#include "tools/formats/parsing/alphabet.h"
#include "tools/io/batch.h"

namespace nonet {

// Adds the puzzles of a JSON document that starts on `first_line`, wherever in it they stand.
// `text` is what it was parsed from.
void AddPuzzlesIn(const nlohmann::json& document, std::string_view text, int64_t first_line,
                  const Alphabet& alphabet, Batch& batch);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PLAIN_JSON_WALK_H_
