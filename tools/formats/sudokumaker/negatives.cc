#include "tools/formats/sudokumaker/negatives.h"

#include <algorithm>
#include <set>
#include <span>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {
namespace {

constexpr int kNonConsecutiveType = 15;
constexpr int kDifferenceType = 200;
constexpr int kRatioType = 201;
constexpr int kXvType = 202;

// What all the constraints of one type say of the sides between cells.
struct Sides {
  std::set<int> banned;
  std::set<int> values;
  bool lifts_other_ban = true;
  bool bans_anothers_clues = false;  // since a ban spares only the clues of its own constraint
};

Sides SidesOf(std::span<const Json* const> constraints, int type, std::string_view lifting_key) {
  Sides sides;
  int with_clues = 0;
  for (const Json* const constraint : constraints)
    with_clues +=
        NumberIn(MemberOf(*constraint, "type")) == type && IsSet(MemberOf(*constraint, "clues"))
            ? 1
            : 0;
  for (const Json* const constraint : constraints) {
    if (NumberIn(MemberOf(*constraint, "type")) != type) continue;
    const Json& clues = MemberOf(*constraint, "clues");
    for (const Json& clue : clues)
      sides.values.insert(NumberIn(MemberOf(clue, "value")).value_or(type == kRatioType ? 2 : 1));
    for (const Json& value : MemberOf(*constraint, "negative"))
      sides.banned.insert(NumberIn(value).value_or(0));
    sides.lifts_other_ban &= !IsSet(clues) || IsSet(MemberOf(*constraint, lifting_key));
    sides.bans_anothers_clues |=
        IsSet(MemberOf(*constraint, "negative")) && with_clues > (IsSet(clues) ? 1 : 0);
  }
  return sides;
}

absl::Status LacksBan(std::string_view what, const Sides& sides) {
  return LacksRule(absl::StrCat("a ban on unmarked ", what, " of ",
                                absl::StrJoin(sides.banned, " and "), " beside these clues"));
}

}  // namespace

absl::Status ReadNegatives(std::span<const Json* const> constraints, v1::Puzzle& puzzle) {
  Sides white = SidesOf(constraints, kDifferenceType, "overrideNegativeRatios");
  const Sides black = SidesOf(constraints, kRatioType, "overrideNegativeDifferences");
  const Sides letters = SidesOf(constraints, kXvType, "");
  if (std::ranges::any_of(constraints, [](const Json* each) {
        return NumberIn(MemberOf(*each, "type")) == kNonConsecutiveType;
      }))
    white.banned.insert(1);

  if (!white.banned.empty()) {
    if (white.banned != std::set{1} || (black.values.contains(2) && !black.lifts_other_ban))
      return LacksBan("differences", white);
    AddClue<&v1::Constraint::mutable_non_consecutive>(puzzle);
  }
  if (!black.banned.empty()) {
    if (black.banned != (black.values.empty() ? std::set{2} : black.values) ||
        !white.lifts_other_ban || black.bans_anothers_clues)
      return LacksBan("ratios", black);
    AddClue<&v1::Constraint::mutable_all_black_dots_given>(puzzle);
  }
  if (!letters.banned.empty()) {
    if (letters.banned != std::set{5, 10} || letters.bans_anothers_clues)
      return LacksBan("sums", letters);
    AddClue<&v1::Constraint::mutable_all_xv_given>(puzzle);
  }
  return absl::OkStatus();
}

}  // namespace nonet
