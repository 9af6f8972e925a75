#include "tools/formats/fpuzzles/notation.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "solver/model/geometry.h"
#include "tools/io/text/json_values.h"

namespace nonet {

std::optional<Square> SquareIn(const Json& name) {
  return name.is_string() ? ParseSquareName(name.get_ref<const std::string&>()) : std::nullopt;
}

std::string FPuzzlesName(Square square) { return absl::AsciiStrToUpper(SquareName(square)); }

}  // namespace nonet
