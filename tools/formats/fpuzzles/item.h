#ifndef NONET_TOOLS_FORMATS_FPUZZLES_ITEM_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_ITEM_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/model/geometry.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {

// One item of a rule's list, such as a dot. An error reads on from the item's name.
class Item {
 public:
  Item(const Json& json, const Geometry& geometry) : json_(json), geometry_(geometry) {}

  const Geometry& geometry() const { return geometry_; }
  const Json& operator[](std::string_view key) const { return MemberOf(json_, key); }

  absl::StatusOr<int32_t> OnlyCell() const;
  absl::StatusOr<CellNumbers> Cells(std::string_view key = "cells") const;
  absl::StatusOr<std::vector<CellNumbers>> Lines() const;
  absl::StatusOr<Square> MarginSquare() const;

  // Nothing, if it is blank.
  absl::StatusOr<std::optional<int>> Value() const;
  absl::StatusOr<std::vector<int32_t>> Numbers(std::string_view key) const;

 private:
  absl::StatusOr<int32_t> CellNamed(const Json& name) const;
  absl::StatusOr<CellNumbers> CellsIn(const Json& list, std::string_view key) const;

  const Json& json_;
  const Geometry& geometry_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_ITEM_H_
