#include "tools/formats/interpreter/cues.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/container/flat_hash_map.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "solver/model/geometry.h"
#include "solver/rulebook/rulebook.h"
#include "tools/formats/interpreter/colour.h"

namespace nonet::interpreter {
namespace {

// In a cue, these stand for any colour, any cell's name, the clue's number and the highest digit.
constexpr std::string_view kColour = "COLOUR";
constexpr std::string_view kCell = "CELL";
constexpr std::string_view kValue = "VALUE";
constexpr std::string_view kSize = "SIZE";

struct Cue {
  const Definition* kind;
  std::vector<Terms> needed;  // one of each
  Terms allowed;
  std::optional<int> number = {};
  bool is_name_only = false;
  bool is_footnote = false;
};

Terms Split(std::string_view line) { return absl::StrSplit(line, ' ', absl::SkipEmpty()); }

Terms TermsOf(std::string_view words) {
  Terms terms;
  for (const Passage& sentence : SentencesIn(words))
    std::ranges::move(sentence.terms(), std::back_inserter(terms));
  return terms;
}

std::vector<Terms> EachNeeded(const Terms& terms) {
  std::vector<Terms> needed;
  for (const std::string& term : terms) needed.push_back(absl::StrSplit(term, '/'));
  return needed;
}

std::vector<Definition::Alias> NamesOf(const Definition& kind) {
  std::vector<Definition::Alias> names = kind.aliases;
  names.push_back({kind.name, {}});
  names.push_back({kind.title.english(), {}});
  return names;
}

void AddListedCues(const Definition& entry, std::vector<Cue>& cues) {
  const Terms allowed = Split(absl::StrJoin(entry.KeysIn("cue-words"), " "));
  for (const std::string& line : entry.KeysIn("cue"))
    cues.push_back({&entry, EachNeeded(Split(line)), allowed});
}

void AddCuesOfNames(const Definition& kind, std::vector<Cue>& cues) {
  if (kind.KeysIn("cue").empty()) return;
  for (const auto& [name, number] : NamesOf(kind)) {
    const Terms terms = TermsOf(name);
    const auto is_name = [](std::string_view term) { return IsOfClass(term, "name"); };
    if (std::ranges::none_of(terms, is_name)) continue;
    cues.push_back(
        {&kind, EachNeeded(terms), Split("COLOUR line cage circle square outside"), number, true});
  }
}

// So that Nonet reads whatever it writes.
void AddCuesOfOwnWords(const Definition& kind, std::vector<Cue>& cues) {
  constexpr std::string_view kNounsByShape[] = {"line",    "cage", "square", "dot", "circle",
                                                "outside", "cage", "cage",   ""};
  static_assert(std::size(kNounsByShape) == static_cast<size_t>(ClueShape::kEverywhere) + 1);
  for (const Sentence& sentence : kind.says) {
    const std::string& words =
        sentence.in_editors.empty() ? sentence.text.english() : sentence.in_editors;
    Terms terms = TermsOf(absl::StrReplaceAll(
        words,
        {{"{look}", kNounsByShape[static_cast<int>(kind.shape())]}, {"{value}", "placeholder"}}));
    std::erase_if(terms, IsColourName);
    std::ranges::replace(terms, std::string("placeholder"), std::string(kValue));
    if (terms.empty()) continue;
    Cue& cue = cues.emplace_back(&kind, EachNeeded(terms), TermsOf(kind.title.english()));
    cue.allowed.emplace_back(kColour);
    cue.is_footnote = &sentence != kind.says.data() && !absl::StrContains(words, "{look}");
  }
}

// Cues that are listed come first, and names last.
const std::vector<Cue>& AllCues() {
  static const absl::NoDestructor<std::vector<Cue>> kCues([] {
    std::vector<Cue> cues;
    for (const auto add : {AddListedCues, AddCuesOfOwnWords, AddCuesOfNames}) {
      for (const Definition& kind : TheRulebook().kinds()) add(kind, cues);
    }
    return cues;
  }());
  return *kCues;
}

// In order, as indexes into `AllCues`. A cue is listed under the words of one choice that it needs,
// or under "" if each of its choices has a wildcard.
std::vector<size_t> CuesThatMayFit(const Terms& terms) {
  using Index = absl::flat_hash_map<std::string, std::vector<size_t>>;
  static const absl::NoDestructor<Index> kIndex([] {
    const auto is_literal = [](const Terms& choices) {
      return !Has(choices, kColour) && !Has(choices, kCell) && !Has(choices, kValue) &&
             !Has(choices, kSize);
    };
    Index index;
    for (size_t i = 0; i < AllCues().size(); ++i) {
      const std::vector<Terms>& needed = AllCues()[i].needed;
      const auto choices = std::ranges::find_if(needed | std::views::reverse, is_literal);
      for (const std::string& word : choices == needed.rend() ? Terms{""} : *choices)
        index[word].push_back(i);
    }
    return index;
  }());
  std::vector<size_t> cues;
  const auto add = [&](std::string_view word) {
    if (const auto listed = kIndex->find(word); listed != kIndex->end())
      cues.insert(cues.end(), listed->second.begin(), listed->second.end());
  };
  add("");
  std::ranges::for_each(terms, add);
  std::ranges::sort(cues);
  return cues;
}

std::optional<int> NumberOfTerm(std::string_view term) {
  int number = 0;
  return absl::SimpleAtoi(term, &number) ? std::optional(number) : std::nullopt;
}

bool Fits(std::string_view term, const Terms& patterns, int size) {
  return std::ranges::any_of(patterns, [&](std::string_view pattern) {
    if (pattern == kColour) return IsColourName(term) || term == "shaded";
    if (pattern == kCell) return ParseSquareName(term).has_value();
    return pattern == kSize ? NumberOfTerm(term) == size : pattern == term;
  });
}

// The numbers that stand for VALUE, if the terms fit the cue.
std::optional<std::set<int>> Match(const Terms& terms, const Cue& cue, int size) {
  bool takes_value = Has(cue.allowed, kValue);
  bool needs_value = false;
  for (const Terms& choices : cue.needed) {
    needs_value |= Has(choices, kValue);
    if (!Has(choices, kValue) && std::ranges::none_of(terms, [&](std::string_view term) {
          return Fits(term, choices, size);
        }))
      return std::nullopt;
  }
  takes_value |= needs_value;
  std::set<int> values;
  for (const std::string& term : terms) {
    const auto takes = [&](const Terms& patterns) { return Fits(term, patterns, size); };
    if (std::ranges::any_of(cue.needed, takes) || takes(cue.allowed) || IsOfClass(term, "neutral"))
      continue;
    if (!takes_value || !NumberOfTerm(term)) return std::nullopt;
    values.insert(*NumberOfTerm(term));
  }
  // "No two neighbours add up to 5 or 10" is two rules.
  const bool takes_several =
      cue.kind->shape() == ClueShape::kEverywhere || cue.kind->message == "column_indexer";
  if ((needs_value && values.empty()) || (values.size() > 1 && !takes_several)) return std::nullopt;
  return values;
}

}  // namespace

Terms Statement::colours() const {
  Terms found;
  std::ranges::copy_if(terms, std::back_inserter(found), IsColourName);
  return found;
}

bool Statement::NamesItsKind() const {
  return std::ranges::any_of(terms, [](std::string_view term) { return IsOfClass(term, "name"); });
}

std::optional<Statement> MatchCue(const Terms& terms, int size) {
  for (const size_t index : CuesThatMayFit(terms)) {
    const Cue& cue = AllCues()[index];

    const std::optional<std::set<int>> values =
        cue.is_footnote ? std::nullopt : Match(terms, cue, size);
    if (!values) continue;
    Statement statement = {cue.kind, {values->begin(), values->end()}, terms, cue.is_name_only};
    if (cue.number) statement.numbers = {*cue.number};
    return statement;
  }
  return std::nullopt;
}

bool IsInACue(std::string_view term) {
  return std::ranges::any_of(AllCues(), [&](const Cue& cue) {
    return std::ranges::any_of(cue.needed,
                               [&](const Terms& choices) { return Has(choices, term); });
  });
}

bool IsInACueOf(const Definition& kind, std::string_view term) {
  const auto has_term = [&](const Terms& terms) { return Has(terms, term); };
  return std::ranges::any_of(AllCues(), [&](const Cue& cue) {
    return cue.kind == &kind &&
           (has_term(cue.allowed) || std::ranges::any_of(cue.needed, has_term));
  });
}

bool IsFootnote(const Terms& terms, const Definition& kind, int size) {
  return std::ranges::any_of(AllCues(), [&](const Cue& cue) {
    return cue.kind == &kind && cue.is_footnote && Match(terms, cue, size) == std::set<int>();
  });
}

bool MatchesPhrase(const Terms& terms, std::string_view phrase, int size) {
  static const absl::NoDestructor<std::vector<Cue>> kCues([] {
    std::vector<Cue> cues;
    for (const Definition& entry : TheRulebook().phrases()) AddListedCues(entry, cues);
    return cues;
  }());
  return std::ranges::any_of(
      *kCues, [&](const Cue& cue) { return cue.kind->name == phrase && Match(terms, cue, size); });
}

std::vector<Statement> Assumptions() {
  std::vector<Statement> statements;
  for (const Definition& kind : TheRulebook().kinds()) {
    for (const std::string& line : kind.KeysIn("assumed")) {
      Statement& statement = statements.emplace_back(&kind, std::vector<int>(), Split(line));
      if (const std::optional<int> number = NumberOfTerm(statement.terms.back()))
        statement.numbers = {*number};
    }
  }
  return statements;
}

}  // namespace nonet::interpreter
