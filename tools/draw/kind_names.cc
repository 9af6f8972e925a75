#include "tools/draw/kind_names.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/layouts.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/wording.h"

namespace nonet {

std::vector<NamedText> ExtraRulesOf(const Topology& topology, const Wording& words) {
  std::vector<NamedText> extras;
  for (const auto& explanation : SketchOf(topology).explanations)
    extras.push_back(words.Of(*explanation.legend));
  return extras;
}

std::string KindName(const Topology& topology, const Wording& words) {
  const int size = topology.size();
  std::vector<std::string> parts;
  const Sketch sketch = SketchOf(topology);
  for (const Sketch::Explanation& rule : sketch.explanations) {
    const std::string_view family = rule.legend->family;
    const auto is_kin = [&](const Sketch::Explanation& other) {
      return other.legend->family == family;
    };
    const std::string_view name =
        !family.empty() && std::ranges::count_if(sketch.explanations, is_kin) > 1
            ? family
            : words.Of(*rule.legend).name;
    if (name != family || std::ranges::count(parts, name) == 0) parts.emplace_back(name);
  }
  // The overlap is explained last.
  if (const std::string_view layout = LayoutName(size, topology.geometry().grids());
      !layout.empty())
    parts.back() = words.Replacing(layout, {layout, ""}).name;
  if (size != kClassicSize) parts.push_back(absl::StrCat(size, "×", size));
  return absl::StrJoin(parts, " ");
}

std::string HiddenRulesName(const Topology& topology, const Wording& words) {
  std::vector<std::string_view> names;
  for (const auto& explanation : SketchOf(topology).explanations) {
    if (explanation.legend->is_hidden) names.push_back(words.Of(*explanation.legend).name);
  }
  return absl::StrJoin(names, ", ");
}

}  // namespace nonet
