#include "tools/formats/records/short_forms.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/io/text/json_values.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

using google::protobuf::FieldDescriptor;

bool HoldsCells(const FieldDescriptor& field) {
  const std::string_view name = field.name();
  return field.cpp_type() == FieldDescriptor::CPPTYPE_INT32 &&
         (name.ends_with("cell") || name.ends_with("cells") || name == "bulb" || name == "copy");
}

std::optional<Geometry> GeometryIn(const Json& puzzle) {
  v1::Puzzle layout;
  layout.set_size(NumberIn(MemberOf(puzzle, "size")).value_or(0));
  layout.set_givens(TextIn(MemberOf(puzzle, "givens")));
  std::vector<Square> corners;
  for (const Json& corner : MemberOf(puzzle, "grids")) {
    corners.push_back({NumberIn(MemberOf(corner, "row")).value_or(0),
                       NumberIn(MemberOf(corner, "column")).value_or(0)});
    layout.add_grids();
  }
  if (SizeOf(layout) == 0) return std::nullopt;
  if (corners.empty()) return Geometry::WithoutRegions(SizeOf(layout));
  absl::StatusOr<Geometry> geometry = Geometry::Create(SizeOf(layout), corners);
  return geometry.ok() ? std::optional(*std::move(geometry)) : std::nullopt;
}

class ShortFormReplacer {
 public:
  explicit ShortFormReplacer(bool takes_tokens) : takes_tokens_(takes_tokens) {}

  absl::Status Walk(Json& object, const google::protobuf::Descriptor& type) {
    if (!object.is_object()) return absl::OkStatus();
    if (&type == v1::Puzzle::descriptor()) {
      geometry_ = GeometryIn(object);
      MoveEntries(object);
    }
    for (const auto& member : object.items()) {
      const FieldDescriptor* field = type.FindFieldByCamelcaseName(member.key());
      if (field == nullptr) field = type.FindFieldByName(member.key());
      if (field == nullptr) continue;
      Json& value = member.value();
      for (Json& each :
           value.is_array() ? std::span(value.get_ref<Json::array_t&>()) : std::span(&value, 1)) {
        NONET_RETURN_IF_ERROR(Visit(each, *field));
      }
    }
    return absl::OkStatus();
  }

  bool has_replaced() const { return has_replaced_; }

 private:
  void MoveEntries(Json& puzzle) {
    if (!geometry_ || !MemberOf(puzzle, "entries").is_string() || puzzle.contains("progress"))
      return;
    const Json entries = puzzle["entries"];
    puzzle.erase("entries");
    puzzle["progress"]["entries"] = entries;
    has_replaced_ = true;
  }

  absl::Status Visit(Json& value, const FieldDescriptor& field) {
    if (field.message_type() != nullptr) return Walk(value, *field.message_type());
    if (!value.is_string()) return absl::OkStatus();
    if (HoldsCells(field)) return ReplaceCellName(value);
    return takes_tokens_ && field.enum_type() != nullptr
               ? At(field.json_name(), ReplaceToken(value, *field.enum_type()))
               : absl::OkStatus();
  }

  absl::Status ReplaceToken(Json& token, const google::protobuf::EnumDescriptor& type) {
    const auto& text = token.get_ref<const std::string&>();
    if (type.FindValueByName(text) != nullptr) return absl::OkStatus();
    NONET_ASSIGN_OR_RETURN(token, ParseToken(type, text, [](int /*choice*/) { return true; }));
    has_replaced_ = true;
    return absl::OkStatus();
  }

  absl::Status ReplaceCellName(Json& name) {
    const std::optional<Square> square = ParseSquareName(name.get_ref<const std::string&>());
    if (!square) return absl::OkStatus();
    if (!geometry_)
      return absl::InvalidArgumentError(
          "a record that names its cells needs a valid size, or givens");
    const std::optional<Cell> cell = geometry_->CellAt(*square);
    if (!cell)
      return absl::InvalidArgumentError(
          absl::StrCat(SquareName(*square), " is not a cell of the puzzle"));
    name = cell->index();
    has_replaced_ = true;
    return absl::OkStatus();
  }

  bool takes_tokens_;
  std::optional<Geometry> geometry_;
  bool has_replaced_ = false;
};

// Such as "r1 or "R1.
bool MayNameACell(std::string_view json) {
  for (size_t quote = json.find('"'); quote != std::string_view::npos && quote + 2 < json.size();
       quote = json.find('"', quote + 1)) {
    if (absl::ascii_tolower(json[quote + 1]) == 'r' && absl::ascii_isdigit(json[quote + 2]))
      return true;
  }
  return false;
}

}  // namespace

absl::StatusOr<std::optional<std::string>> WithoutShortForms(
    std::string_view json, const google::protobuf::Descriptor& type, bool takes_tokens) {
  if (!takes_tokens && !MayNameACell(json) && !absl::StrContains(json, R"("entries")"))
    return std::nullopt;
  Json document = ParseShallowJson(json);
  ShortFormReplacer replacer(takes_tokens);
  NONET_RETURN_IF_ERROR(replacer.Walk(document, type));
  return replacer.has_replaced() ? std::optional(CompactJson(document)) : std::nullopt;
}

}  // namespace nonet
