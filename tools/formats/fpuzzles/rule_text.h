#ifndef NONET_TOOLS_FORMATS_FPUZZLES_RULE_TEXT_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_RULE_TEXT_H_

#include <string>
#include <string_view>

#include "proto/puzzle.pb.h"
#include "solver/model/topology.h"

namespace nonet {

// A puzzle's rules in words, as SudokuPad and f-puzzles draw its clues.

// The setter's words, if there are any, and then a line for each rule.
std::string WithOwnRuleText(std::string_view ruleset, const Topology& topology);

// The setter's words again. Nonet's own lines say only what was read, so they are nothing unread.
std::string WithoutOwnRuleText(std::string_view ruleset, const v1::Puzzle& puzzle);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_RULE_TEXT_H_
