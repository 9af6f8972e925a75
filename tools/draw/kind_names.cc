#include "tools/draw/kind_names.h"

#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "tools/draw/wording.h"

namespace nonet {

std::vector<const NamedText*> ExtraRulesOf(const Rules& rules, const Wording& words) {
  std::vector<const NamedText*> extras;
  if (!rules.cages.empty()) extras.push_back(&words.killer);
  if (!rules.regions.empty() && rules.regions != BoxRegions(rules.size))
    extras.push_back(&words.jigsaw);
  if (rules.main_diagonal || rules.anti_diagonal) extras.push_back(&words.diagonals);
  if (rules.windows) extras.push_back(&words.windows);
  if (rules.anti_knight) extras.push_back(&words.anti_knight);
  if (rules.anti_king) extras.push_back(&words.anti_king);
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
  if (rules.anti_knight) names.push_back(words.anti_knight.name);
  if (rules.anti_king) names.push_back(words.anti_king.name);
  return absl::StrJoin(names, ", ");
}

}  // namespace nonet
