#include "tools/formats/fpuzzles/drawings.h"
#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>
#include "absl/strings/str_cat.h"
#include "solver/model/geometry.h"
#include "tools/formats/fpuzzles/notation.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr std::string_view kShapeKeys[] = {"line", "circle", "rectangle", "text", "cage"};
constexpr std::string_view kFogKeys[] = {"fogofwar", "foglight"};

// Setters pass these to SudokuPad in invisible cages.
constexpr std::string_view kMessagePrefixes[] = {
    "msgcorrect:", "msgincorrect:", "title:", "author:", "solution:"};

bool IsMessage(const Json& drawing) {
  const Json& value = MemberOf(drawing, "value");
  return value.is_string() && std::ranges::any_of(kMessagePrefixes, [&](std::string_view prefix) {
           return value.get_ref<const std::string&>().starts_with(prefix);
         });
}

// An editor that lacks a rule drops its key and keeps the twin, which is then all that is left.
bool IsTwin(const Json& drawing, const std::set<Square>& named) {
  const auto are_named = [&](const Json& cells) {
    return std::ranges::all_of(
        cells, [&](const Json& cell) { return SquareIn(cell) && named.contains(*SquareIn(cell)); });
  };
  return (IsSet(MemberOf(drawing, "fromConstraint")) ||
          IsSet(MemberOf(drawing, "isNewConstraint"))) &&
         are_named(MemberOf(drawing, "cells")) &&
         std::ranges::all_of(MemberOf(drawing, "lines"), are_named);
}

}  // namespace

bool IsDrawingKey(std::string_view key) {
  return std::ranges::count(kShapeKeys, key) + std::ranges::count(kFogKeys, key) > 0;
}

std::vector<std::string> UnreadDrawings(const Json& object, const std::set<Square>& named) {
  std::vector<std::string> unread;
  for (const std::string_view key : kShapeKeys) {
    const auto count = std::ranges::count_if(MemberOf(object, key), [&](const Json& drawing) {
      return !IsTwin(drawing, named) && !(key == "cage" && IsMessage(drawing));
    });
    if (count > 0) unread.push_back(Plural(count, absl::StrCat("drawn ", key)));
  }
  if (std::ranges::any_of(kFogKeys,
                          [&](std::string_view key) { return IsSet(MemberOf(object, key)); }))
    unread.emplace_back("fog");
  return unread;
}

}  // namespace nonet
