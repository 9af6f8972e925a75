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

int GapOf(const v1::Whisper& whisper, int size) {
  return whisper.has_difference() ? whisper.difference() : (size + 1) / 2;
}

WhisperLook LookOfWhisper(int gap, int size) {
  if (gap == (size + 1) / 2) return {"German Whispers", "#67F067", "green"};
  if (gap == (size - 1) / 2) return {"Dutch Whispers", "#FF9A00", "orange"};
  return {"Whispers", "#B08050", "brown", /*is_numbered=*/true};
}

std::string FPuzzlesName(Square square) { return absl::AsciiStrToUpper(SquareName(square)); }

}  // namespace nonet
