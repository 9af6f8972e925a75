#include "tools/formats/fpuzzles/notation.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"
#include "solver/rules/compile.h"

namespace nonet {

std::vector<std::vector<int32_t>> WindowsOf(int size) {
  std::vector<std::vector<int32_t>> windows;
  const auto topology = CompileRules({.size = size, .flags = {v1::RULE_WINDOWS}});
  if (!topology.ok()) return windows;
  for (const House& house : (*topology)->houses()) {
    if (!house.clue) continue;
    std::ranges::transform(house.cells, std::back_inserter(windows.emplace_back()), &Cell::index);
  }
  return windows;
}

const Json& MemberOf(const Json& object, std::string_view key) {
  static const Json kNull;
  const auto found = object.find(key);
  return found == object.end() ? kNull : *found;
}

bool IsSet(const Json& value) {
  if (value.is_string()) return !value.get_ref<const std::string&>().empty();
  return value.is_boolean() ? value.get<bool>() : !value.empty();
}

std::optional<int> NumberIn(const Json& value) {
  if (!value.is_number() && !value.is_string()) return std::nullopt;
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  int number = 0;
  return absl::SimpleAtoi(text, &number) ? std::optional(number) : std::nullopt;
}

std::optional<Square> SquareIn(const Json& name) {
  return name.is_string() ? ParseSquareName(name.get_ref<const std::string&>()) : std::nullopt;
}

std::string FPuzzlesName(Square square) { return absl::AsciiStrToUpper(SquareName(square)); }

}  // namespace nonet
