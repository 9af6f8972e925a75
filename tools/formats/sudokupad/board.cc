#include "tools/formats/sudokupad/board.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/substitute.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {
namespace {

std::optional<Square> PlaceIn(const Json& pair) {
  if (!pair.is_array() || pair.size() != 2 || !NumberIn(pair[0]) || !NumberIn(pair[1]))
    return std::nullopt;
  constexpr int kFarthest = 1000;
  return Square{std::clamp(*NumberIn(pair[0]), -kFarthest, kFarthest),
                std::clamp(*NumberIn(pair[1]), -kFarthest, kFarthest)};
}

Json MetadataOf(const Json& object) {
  Json metadata = {{"title", MemberOf(object, "title")},
                   {"author", MemberOf(object, "author")},
                   {"rules", MemberOf(object, "rules")}};
  Json rules = Json::array();
  for (const Json& cage : MemberOf(object, "cages")) {
    const std::string text = TextIn(MemberOf(cage, "value"));
    const size_t colon = text.find(':');
    if (colon == std::string::npos) continue;
    const std::string name = text.substr(0, colon);
    const std::string_view value =
        absl::StripLeadingAsciiWhitespace(std::string_view(text).substr(colon + 1));
    name == "rules" ? rules.push_back(value) : void(metadata[name] = value);
  }
  if (!rules.empty()) metadata["rules"] = std::move(rules);
  for (const std::string_view key : {"metaData", "metadata"}) {
    if (MemberOf(object, key).is_object()) metadata.update(MemberOf(object, key));
  }
  return metadata;
}

class Bounds {
 public:
  void Add(Square square) {
    first_ = {std::min(first_.row, square.row), std::min(first_.column, square.column)};
    last_ = {std::max(last_.row, square.row), std::max(last_.column, square.column)};
  }
  void AddAll(const Json& places) {
    for (const Json& place : places) {
      if (const std::optional<Square> square = PlaceIn(place)) Add(*square);
    }
  }

  Square first() const { return first_; }
  int height() const { return std::max(0, last_.row - first_.row + 1); }
  int width() const { return std::max(0, last_.column - first_.column + 1); }

 private:
  Square first_ = {10'000, 10'000};
  Square last_ = {-1, -1};
};

}  // namespace

// As in SudokuPad, the grid spans the regions, the cages and the stored solution.
absl::StatusOr<PadBoard> PadBoard::Find(const Json& object) {
  PadBoard board;
  board.metadata_ = MetadataOf(object);
  const Json& rows = MemberOf(object, "cells");
  const auto height = static_cast<int>(rows.size());
  int width = 0;
  for (const Json& row : rows) width = std::max(width, static_cast<int>(row.size()));
  std::string solution =
      board.Metadata("solution").is_string() ? TextIn(board.Metadata("solution")) : "";
  if (std::ssize(solution) != int64_t{height} * width) solution.clear();

  Bounds bounds;
  size_t largest = 0;
  for (const Json& region : MemberOf(object, "regions")) {
    bounds.AddAll(region);
    largest = std::max(largest, region.size());
  }
  if (largest == 0 || !std::cmp_equal(bounds.height(), largest) ||
      bounds.width() != bounds.height()) {
    for (int i = 0; i < std::ssize(solution); ++i) {
      if (absl::ascii_isalnum(solution[i])) bounds.Add({i / width, i % width});
    }
    if (solution.empty()) bounds.AddAll({{0, 0}, {height - 1, width - 1}});
  }
  if (bounds.height() != bounds.width() || !ValidateSize(bounds.height()).ok()) {
    return absl::InvalidArgumentError(
        absl::Substitute("its grid has $0 rows and $1 columns; Nonet reads one square grid of $2 "
                         "to $3 rows from SudokuPad",
                         bounds.height(), bounds.width(), kMinSize, kMaxSize));
  }
  board.origin_ = bounds.first();
  board.size_ = bounds.height();
  for (int i = 0; i < std::ssize(solution); ++i) {
    if (board.CellAt({i / width, i % width}) && absl::ascii_isalnum(solution[i]))
      board.solution_ += absl::ascii_toupper(solution[i]);
  }
  if (std::ssize(board.solution_) != board.size_ * board.size_) board.solution_.clear();
  return board;
}

std::optional<int32_t> PadBoard::CellAt(Square square) const {
  const int row = square.row - origin_.row;
  const int column = square.column - origin_.column;
  return std::min(row, column) >= 0 && std::max(row, column) < size_
             ? std::optional(row * size_ + column)
             : std::nullopt;
}

std::optional<CellNumbers> PadBoard::CellsIn(const Json& places) const {
  std::set<int32_t> cells;
  for (const Json& place : places) {
    if (!place.is_array()) continue;
    const std::optional<Square> square = PlaceIn(place);
    if (!square || !CellAt(*square)) return std::nullopt;
    cells.insert(*CellAt(*square));
  }
  return CellNumbers(cells.begin(), cells.end());
}

}  // namespace nonet
