#ifndef NONET_TOOLS_DRAW_KIND_NAMES_H_
#define NONET_TOOLS_DRAW_KIND_NAMES_H_

#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "solver/model/topology.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/wording.h"

namespace nonet {

// A rule as it is printed for one puzzle.
struct PrintedRule {
  std::string text() const { return absl::StrJoin(sentences, " "); }

  std::string english_name;
  std::string name;
  std::vector<std::string> sentences = {};
  std::vector<std::string> advice = {};
  std::vector<ClueId> clues = {};
  // Another puzzle may have a rule of this name with another look, number or meaning.
  bool is_particular = false;
};

// What the puzzle adds to the basic rule, under the names that `KindName` has.
std::vector<PrintedRule> ExtraRulesOf(const Topology& topology, const Wording& words);

// One of those rules by itself, under the name of its own kind.
PrintedRule RuleOf(const Sketch::Explanation& rule, const Topology& topology, const Wording& words);

// Which digits grids of these sizes use.
std::string DigitsText(const std::set<int>& sizes, const Wording& words);
// With or without boxes, as the puzzle is, and with its digits.
std::string BasicRuleOf(const Topology& topology, bool has_symbols, const Wording& words);
bool HasBoxes(const Topology& topology);

// The phrase that names a Calcudoku, a Futoshiki or Towers. Null for any other puzzle.
const Definition* LatinFormOf(const Sketch& sketch);

// Whether it has dots or letters whose absence says something.
bool ShowsEveryMark(const Sketch& sketch);

// The words of `KindName`, without the size.
std::vector<std::string> NamesOfRules(const Topology& topology, const Wording& words);

// Such as "Jigsaw Killer 6×6" or "Thermo Samurai". It is empty for classic 9x9.
std::string KindName(const Topology& topology, const Wording& words);

// The names of the rules that a grid does not show, if there are any.
std::string HiddenRulesName(const Topology& topology, const Wording& words);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_KIND_NAMES_H_
