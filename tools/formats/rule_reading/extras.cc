#include "tools/formats/rule_reading/extras.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/substitute.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "tools/formats/parsing/patches.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/formats/rule_reading/shapes.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

struct StatedKind {
  std::string_view name;
  std::array<v1::Rule, 2> rules = {};
};

constexpr std::array kBothDiagonals = {v1::RULE_MAIN_DIAGONAL, v1::RULE_ANTI_DIAGONAL};

// The kinds that a name alone states.
constexpr StatedKind kStatedKinds[] = {
    {"x", kBothDiagonals},
    {"isx", kBothDiagonals},
    {"sudokux", kBothDiagonals},
    {"xsudoku", kBothDiagonals},
    {"diag", kBothDiagonals},
    {"diagonal", kBothDiagonals},
    {"diagonals", kBothDiagonals},
    {"windoku", {v1::RULE_WINDOWS}},
    {"hyper", {v1::RULE_WINDOWS}},
    {"antiknight", {v1::RULE_ANTI_KNIGHT}},
    {"antiking", {v1::RULE_ANTI_KING}},
};
constexpr std::string_view kRegionWords[] = {"jigsaw", "irregular", "squiggly", "nonomino",
                                             "region", "layout",    "boxes",    "blocks",
                                             "areas",  "zones",     "shapes"};
constexpr std::string_view kKindWords[] = {
    "jigsaw",      "irregular",      "squiggly",    "nonomino",   "toroidal",    "diagonal",
    "sudokux",     "xsudoku",        "windoku",     "hyper",      "knight",      "antiking",
    "killer",      "cage",           "thermo",      "arrow",      "kropki",      "xv",
    "consecutive", "nonconsecutive", "sandwich",    "whisper",    "renban",      "palindrome",
    "oddeven",     "evenodd",        "greaterthan", "inequalit",  "futoshiki",   "kenken",
    "calcudoku",   "str8ts",         "samurai",     "skyscraper", "disjoint",    "asterisk",
    "argyle",      "girandola",      "centerdot",   "centredot",  "colorsudoku", "coloursudoku",
    "antiknight",  "miracle",        "kakuro",      "sukaku"};
constexpr std::string_view kRuleFields[] = {"variant", "variants",   "variation",  "rule",
                                            "rules",   "constraint", "constraints"};
constexpr std::string_view kPlainWords[] = {
    "classic", "standard",    "normal",   "regular", "vanilla", "plain", "basic",
    "default", "traditional", "original", "square",  "sudoku",  "and",   "none",
    "null",    "nan",         "na",       "false",   "no",      "n",     "0"};
constexpr std::string_view kKindFields[] = {"type", "kind", "mode", "style"};
constexpr std::string_view kYesWords[] = {"true", "yes", "y", "1"};
constexpr std::string_view kNoWords[] = {"no", "not", "non", "without", "false"};
// They tell a game's givens from its entries.
constexpr std::string_view kMaskFields[] = {"fixed", "locked", "editable", "readonly"};
// "Killer" is also a level, "Skyscraper" a technique, and "diagonal" a symmetry.
constexpr std::string_view kProseFields[] = {
    "comment", "note",      "description", "url",    "link",    "file",      "user",    "player",
    "book",    "publisher", "collection",  "setter", "symmetr", "technique", "strateg", "hardest",
    "step",    "hint",      "difficulty",  "level",  "grade",   "rating"};

bool IsAmong(std::string_view word, std::span<const std::string_view> list) {
  return std::ranges::count(list, word) > 0;
}

// In lower case. "Anti-knight" and "antiKnight" give one word, as do "Sudoku X" and "odd/even".
std::vector<std::string> WordsIn(std::string_view text) {
  std::string spaced;
  for (const char c : text) {
    if (absl::ascii_isupper(c) && !spaced.empty() && absl::ascii_islower(spaced.back()))
      spaced += ' ';
    spaced += absl::ascii_isalnum(c) ? c : ' ';
  }
  std::vector<std::string> words;
  for (const std::string_view word :
       absl::StrSplit(absl::AsciiStrToLower(spaced), ' ', absl::SkipEmpty())) {
    const std::string joined = words.empty() ? "" : absl::StrCat(words.back(), word);
    IsAmong(joined, kKindWords) ? void(words.back() = joined) : void(words.emplace_back(word));
  }
  return words;
}

bool StartsWithAny(std::string_view word, std::span<const std::string_view> list) {
  return std::ranges::any_of(list, [&](std::string_view start) {
    return start.size() > 2 ? word.starts_with(start) : word == start;
  });
}

// Such as "classic", "false" or "9x9".
bool SaysNothing(std::string_view word) {
  return IsAmong(word, kPlainWords) ||
         (word.size() > 2 && absl::ascii_isdigit(word.front()) && absl::StrContains(word, 'x') &&
          word.find_first_not_of("0123456789x") == std::string_view::npos);
}

using WordList = std::vector<std::string>;

bool HasAny(const WordList& words, std::span<const std::string_view> list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return IsAmong(word, list); });
}

bool HasStartOfAny(const WordList& words, std::span<const std::string_view> list) {
  return std::ranges::any_of(words,
                             [&](const std::string& word) { return StartsWithAny(word, list); });
}

const StatedKind* KindCalled(std::string_view word) {
  const StatedKind* const kind = std::ranges::find(kStatedKinds, word, &StatedKind::name);
  return kind != std::end(kStatedKinds) ? kind : nullptr;
}

// Applies the kinds, and returns true, only if each word names one.
bool ApplyKinds(const WordList& words, v1::Puzzle& puzzle) {
  const auto is_known = [&](const std::string& word) {
    return KindCalled(word) != nullptr ||
           (StartsWithAny(word, kRegionWords) && !puzzle.regions().empty());
  };
  if (!std::ranges::all_of(words, is_known)) return false;
  for (const std::string& word : words) {
    for (const v1::Rule rule :
         KindCalled(word) != nullptr ? KindCalled(word)->rules : std::array<v1::Rule, 2>()) {
      if (rule != v1::RULE_UNSPECIFIED) AddRuleOnce(rule, puzzle);
    }
  }
  return true;
}

// Such as "boxHeight" or "box_cols". Returns false if it makes no boxes of this grid.
bool ApplyBoxSide(std::string_view side, std::string_view value, v1::Puzzle& puzzle) {
  const int size = SizeWithCells(puzzle.givens().size()).value_or(0);
  int cells = 0;
  if (!absl::SimpleAtoi(value, &cells) || cells < 2 || cells >= size || size % cells != 0)
    return false;
  SupplyBoxes(side == "height" || side == "rows" ? BoxShape{cells, size / cells}
                                                 : BoxShape{size / cells, cells},
              puzzle);
  return true;
}

bool NamesBoxSide(const WordList& name) {
  constexpr std::string_view kSides[] = {"height", "rows", "width", "cols", "columns"};
  return name.size() >= 2 && IsAmong(name.back(), kSides) &&
         (name[name.size() - 2] == "box" || name[name.size() - 2] == "block");
}

// Whether a list under this name can only be a rule, or change which digits are given.
bool NamesRuleList(const WordList& name, const v1::Puzzle& puzzle) {
  constexpr std::string_view kSums[] = {"sum", "sums"};
  constexpr std::string_view kMarks[] = {"candidates", "marks", "pencilmarks"};
  const bool is_blank = puzzle.givens().find_first_not_of('.') == std::string::npos;
  return HasStartOfAny(name, kRegionWords) || HasAny(name, kSums) || HasAny(name, kMaskFields) ||
         (is_blank && HasAny(name, kMarks));
}

// Returns whether nothing that may be a rule is left unread.
bool ApplyWords(const Extra& extra, v1::Puzzle& puzzle) {
  constexpr size_t kLongestExamined = 1000;
  const WordList name = WordsIn(extra.name);
  const WordList all = WordsIn(std::string_view(extra.value).substr(0, kLongestExamined));
  WordList words = all;
  std::erase_if(words, SaysNothing);
  if (absl::StrJoin(name, "") == "ruleset") {
    puzzle.set_ruleset(extra.value);
    return true;
  }
  if (words.empty() || name.empty() || HasStartOfAny(name, kProseFields)) return true;
  if (NamesBoxSide(name)) return ApplyBoxSide(name.back(), extra.value, puzzle);

  const bool states_rules = HasAny(name, kRuleFields);
  // Such as "diagonal": true.
  const bool is_flag = all.size() == 1 && IsAmong(all[0], kYesWords);
  const bool is_bare_x = name.back() == "x" && !states_rules && name != WordList{"is", "x"};
  if (is_flag && !is_bare_x && !HasAny(name, kNoWords) && ApplyKinds({name.back()}, puzzle))
    return true;
  if (HasStartOfAny(name, kKindWords) || (name.back() == "regions" && all.size() > 1)) return false;
  if ((all.size() > 1 || extra.value.size() >= kMinSize * kMinSize) &&
      std::ranges::any_of(extra.value, absl::ascii_isdigit) && NamesRuleList(name, puzzle))
    return false;
  if (HasAny(name, kMaskFields) && all.size() > kMinSize) return false;
  if (std::ranges::count(words, "sum") > 0 && std::ranges::count(words, "cells") > 0) return false;
  if ((states_rules || HasAny(name, kKindFields)) && !HasAny(all, kNoWords) &&
      ApplyKinds(words, puzzle))
    return true;
  return !states_rules && !HasStartOfAny(words, kKindWords);
}

}  // namespace

std::optional<std::vector<int>> RegionsIn(std::string_view text, int size) {
  constexpr int kMostCharactersForACell = 40;
  if (std::ssize(text) < size * size || std::ssize(text) > kMostCharactersForACell * size * size)
    return std::nullopt;
  std::vector<std::string_view> labels =
      absl::StrSplit(text, absl::ByAnyChar(" \t\r\n,;|/[]\"'"), absl::SkipEmpty());
  const std::string joined = absl::StrJoin(labels, "");
  if (std::ssize(labels) != size * size) labels = absl::StrSplit(joined, absl::ByLength(1));
  if (std::ssize(labels) != size * size) return std::nullopt;

  std::map<std::string_view, int> numbers;
  std::vector<int> regions;
  int joins = 0;
  for (const std::string_view label : labels) {
    const int region = numbers.try_emplace(label, numbers.size()).first->second;
    joins += !regions.empty() && regions.back() == region ? 1 : 0;
    regions.push_back(region);
  }
  // In a solution, hardly any cell is like the one before.
  const bool is_partition = std::ranges::all_of(
      regions, [&](int region) { return std::ranges::count(regions, region) == size; });
  return is_partition && joins >= size ? std::optional(regions) : std::nullopt;
}

std::optional<std::string> KindNamedIn(std::string_view text) {
  for (const std::string& word : WordsIn(text)) {
    if (StartsWithAny(word, kKindWords)) return word;
  }
  return std::nullopt;
}

bool MayNameARule(std::string_view name) {
  const WordList words = WordsIn(name);
  const bool is_x = !words.empty() && KindCalled(words.back()) != nullptr;
  return is_x || HasStartOfAny(words, kKindWords) || HasStartOfAny(words, kRegionWords) ||
         HasAny(words, kRuleFields) || NamesBoxSide(words);
}

bool MayBearOnRules(const Extra& extra) {
  v1::Puzzle trial;
  trial.set_givens(std::string(kClassicCells, '.'));
  const auto has_regions = [&](int size) { return RegionsIn(extra.value, size).has_value(); };
  return !ApplyWords(extra, trial) || !trial.rules().empty() || !trial.ruleset().empty() ||
         NamesBoxSide(WordsIn(extra.name)) ||
         std::ranges::any_of(std::views::iota(kMinSize, kMaxSize + 1), has_regions);
}

absl::Status ApplyExtras(std::span<const Extra> extras, std::string_view what, v1::Puzzle& puzzle) {
  const int size = puzzle.grids().empty() ? SizeWithCells(puzzle.givens().size()).value_or(0) : 0;
  std::vector<const Extra*> others;
  for (const Extra& extra : extras) {
    const std::optional<std::vector<int>> regions =
        size == 0 || !puzzle.regions().empty() || absl::StrContainsIgnoreCase(extra.name, "cage")
            ? std::nullopt
            : RegionsIn(extra.value, size);
    if (regions) {
      puzzle.set_size(size);
      SetRegions(*regions, puzzle);
    } else {
      others.push_back(&extra);
    }
  }
  for (const Extra* const extra : others) {
    if (ApplyWords(*extra, puzzle)) continue;
    return absl::InvalidArgumentError(absl::Substitute(
        "the $0 $1 holds $2, which may be a rule, in a form that Nonet does not read; remove it if "
        "it is none, or give the puzzle as a record or f-puzzles file",
        what, Quoted(extra->name), Quoted(extra->value)));
  }
  std::ranges::sort(*puzzle.mutable_rules());
  return absl::OkStatus();
}

}  // namespace nonet
