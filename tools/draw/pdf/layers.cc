#include "tools/draw/pdf/layers.h"

#include <algorithm>
#include <span>
#include <vector>

namespace nonet {

Layers::Layers(const PdfObject& root) {
  const PdfObject properties = EntryOf(root, "/OCProperties");
  const PdfObject usual = EntryOf(properties, "/D");
  const bool starts_off = EntryOf(usual, "/BaseState").isNameAndEquals("/OFF");
  const std::vector<PdfObject> all = ItemsOf(EntryOf(properties, "/OCGs"));
  for (const PdfObject& layer : all) {
    if (starts_off) hidden_.insert(layer.getObjGen());
  }
  for (const PdfObject& layer : ItemsOf(EntryOf(usual, "/ON"))) hidden_.erase(layer.getObjGen());
  for (const PdfObject& layer : ItemsOf(EntryOf(usual, "/OFF"))) hidden_.insert(layer.getObjGen());
  for (const PdfObject& layer : all) {
    if (EntryOf(EntryOf(EntryOf(layer, "/Usage"), "/Print"), "/PrintState").isNameAndEquals("/OFF"))
      hidden_.insert(layer.getObjGen());
  }
}

bool Layers::Hides(const PdfObject& membership) const {
  constexpr int kDeepestExpression = 8;
  if (hidden_.empty()) return false;
  if (!EntryOf(membership, "/Type").isNameAndEquals("/OCMD"))
    return membership.isIndirect() && hidden_.contains(membership.getObjGen());
  if (const PdfObject expression = EntryOf(membership, "/VE"); expression.isArray())
    return !Holds(expression, kDeepestExpression);
  const PdfObject listed = EntryOf(membership, "/OCGs");
  const std::vector<PdfObject> layers =
      listed.isDictionary() ? std::vector{listed} : ItemsOf(listed);
  const auto on =
      std::ranges::count_if(layers, [&](const PdfObject& layer) { return Holds(layer, 0); });
  const auto off = std::ssize(layers) - on;
  const PdfObject policy = EntryOf(membership, "/P");
  if (policy.isNameAndEquals("/AllOn")) return off > 0;
  if (policy.isNameAndEquals("/AllOff")) return on > 0;
  return !layers.empty() && (policy.isNameAndEquals("/AnyOff") ? off : on) == 0;
}

bool Layers::Holds(const PdfObject& expression, int depth) const {
  const std::vector<PdfObject> parts = ItemsOf(expression);
  if (parts.size() < 2 || depth == 0) return !hidden_.contains(expression.getObjGen());
  const auto holds = [&](const PdfObject& operand) { return Holds(operand, depth - 1); };
  const std::span<const PdfObject> operands = std::span(parts).subspan(1);
  if (parts[0].isNameAndEquals("/Not")) return !holds(operands[0]);
  return parts[0].isNameAndEquals("/And") ? std::ranges::all_of(operands, holds)
                                          : std::ranges::any_of(operands, holds);
}

}  // namespace nonet
