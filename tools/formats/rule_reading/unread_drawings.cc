#include "tools/formats/rule_reading/unread_drawings.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "proto/puzzle.pb.h"
#include "tools/io/text/printable.h"

namespace nonet {

UnreadDrawings::Kind& UnreadDrawings::Add(std::string_view words, std::string_view key,
                                          const Json& drawing) {
  constexpr size_t kMostKinds = 20;
  drawings_[key].push_back(drawing);
  const auto known = std::ranges::find(kinds_, words, &Kind::words);
  if (known != kinds_.end()) return *known;
  // A file may invent names without end.
  if (kinds_.size() > kMostKinds) return kinds_.back();
  return kinds_.emplace_back(std::string(kinds_.size() < kMostKinds ? words : "other part"));
}

void UnreadDrawings::Count(std::string_view noun, std::string_view key, const Json& drawing) {
  ++Add(noun, key, drawing).count;
}

void UnreadDrawings::Name(std::string_view name, std::string_view key, const Json& drawing) {
  Add(name, key, drawing);
}

std::vector<std::string> UnreadDrawings::Descriptions() const {
  std::vector<std::string> descriptions;
  descriptions.reserve(kinds_.size());
  for (const auto& [words, count] : kinds_)
    descriptions.push_back(count > 0 ? Plural(count, words) : words);
  return descriptions;
}

void UnreadDrawings::WriteTo(v1::Puzzle& puzzle, std::string_view format) const {
  if (kinds_.empty()) return;
  for (const std::string& description : Descriptions()) puzzle.add_unread(description);
  Json drawings = drawings_;
  if (origin_ != Square{}) drawings["origin"] = {origin_.row, origin_.column};
  puzzle.mutable_drawings()->set_format(format);
  puzzle.mutable_drawings()->set_json(CompactJson(drawings));
}

}  // namespace nonet
