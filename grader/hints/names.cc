#include "grader/hints/names.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/model/primitives.h"
#include "solver/model/types.h"
#include "solver/sums/sum.h"

namespace nonet {

std::string Names::Of(HouseId house) const {
  const House& its = topology_.houses()[house];
  const auto earlier = std::span(topology_.houses()).first(house.index());
  const int64_t number = 1 + std::ranges::count(earlier, its.kind, &House::kind);
  const Cell first = std::ranges::min(its.cells);
  switch (its.kind) {
    case HouseKind::kRow:
      return absl::StrCat("row ", number);
    case HouseKind::kColumn:
      return absl::StrCat("column ", number);
    case HouseKind::kDiagonal:
      return absl::StrCat("the diagonal from ", Of(first));
    case HouseKind::kExtra:
      return absl::StrCat("the window at ", Of(first));
    case HouseKind::kRegion:
      break;
  }
  return topology_.rules().regions.empty() ? absl::StrCat("box ", number)
                                           : absl::StrCat("the region at ", Of(first));
}

std::string Names::CageOf(const Sum& sum) const {
  return absl::StrCat("the ", sum.total, " cage at ",
                      Of(std::ranges::min(sum.terms, {}, &Sum::Term::cell).cell));
}

std::string Names::List(std::span<const std::string> items, std::string_view conjunction) {
  if (items.size() <= 1) return absl::StrJoin(items, "");
  return absl::StrCat(absl::StrJoin(items.first(items.size() - 1), ", "), " ", conjunction, " ",
                      items.back());
}

}  // namespace nonet
