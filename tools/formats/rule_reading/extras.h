#ifndef NONET_TOOLS_FORMATS_RULE_READING_EXTRAS_H_
#define NONET_TOOLS_FORMATS_RULE_READING_EXTRAS_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// A column or key that stands beside a puzzle, and is not known by name.
struct Extra {
  std::string name;
  std::string value;  // a list has its items between commas
};

// Each cell's region, if the text has a label for each cell of a grid of this size, each as often
// as the size, and is no solution.
std::optional<std::vector<int>> RegionsIn(std::string_view text, int size);

// The first word of the text that names a kind with rules of its own, such as "killer".
std::optional<std::string> KindNamedIn(std::string_view text);

// Whether a column of this name could hold a rule, even as a mere number.
bool MayNameARule(std::string_view name);

// False if `ApplyExtras` would pass over it, whatever the puzzle.
bool MayBearOnRules(const Extra& extra);

// Gives the puzzle the regions and rules that they state. An error names one that may hold a rule,
// and cannot be read. `what` is such as "column".
absl::Status ApplyExtras(std::span<const Extra> extras, std::string_view what, v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_RULE_READING_EXTRAS_H_
