#include "tools/draw/kind_names.h"

#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "tools/draw/wording.h"

namespace nonet {

std::vector<const NamedText*> ExtraRulesOf(const Rules& rules, const Wording& words) {
  std::vector<const NamedText*> extras;
  if (!rules.cages.empty()) extras.push_back(&words.killer);
  if (!rules.regions.empty() && rules.regions != BoxRegions(rules.size))
    extras.push_back(&words.jigsaw);
  if (rules.flags.contains(v1::RULE_MAIN_DIAGONAL) || rules.flags.contains(v1::RULE_ANTI_DIAGONAL))
    extras.push_back(&words.diagonals);
  if (rules.flags.contains(v1::RULE_WINDOWS)) extras.push_back(&words.windows);
  if (rules.flags.contains(v1::RULE_ANTI_KNIGHT)) extras.push_back(&words.anti_knight);
  if (rules.flags.contains(v1::RULE_ANTI_KING)) extras.push_back(&words.anti_king);
  return extras;
}

std::string KindName(const Rules& rules, const Wording& words) {
  std::vector<std::string> parts;
  for (const NamedText* extra : ExtraRulesOf(rules, words)) parts.emplace_back(extra->name);
  if (rules.size != kClassicSize) parts.push_back(absl::StrCat(rules.size, "×", rules.size));
  return absl::StrJoin(parts, " ");
}

std::string HiddenRulesName(const Rules& rules, const Wording& words) {
  std::vector<std::string_view> names;
  if (rules.flags.contains(v1::RULE_ANTI_KNIGHT)) names.push_back(words.anti_knight.name);
  if (rules.flags.contains(v1::RULE_ANTI_KING)) names.push_back(words.anti_king.name);
  return absl::StrJoin(names, ", ");
}

}  // namespace nonet
