#include "tools/draw/kind_names.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rulebook/rulebook.h"
#include "solver/rulebook/sentences.h"
#include "solver/rulebook/stated_clue.h"
#include "solver/rules/layouts.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/wording.h"

namespace nonet {

namespace {

std::string_view NameOf(const Definition& kind, const Wording& words) {
  return words.Replacing(kind.title.english(), {kind.title.In(words.language), ""}).name;
}

Voice VoiceFor(const Sketch::Explanation& rule, Language language) {
  const Definition& kind = *rule.kind;
  // Words in one language cannot take a look in another.
  const auto is_translated = [&](const Sentence& sentence) {
    return !sentence.phrase.empty() || !sentence.text.texts[static_cast<int>(language)].empty();
  };
  if (!std::ranges::all_of(kind.says, is_translated)) language = Language::kEnglish;
  return {.language = language, .look = WordsFor(rule.look, kind, language)};
}

// The words of a built-in kind name its ends, which is too little if another kind has the same.
bool SharesItsEnds(const Definition& kind, const Topology& topology) {
  const auto looks_alike = [&](const ClueLabel& clue) {
    return clue.definition != &kind && clue.definition->ends == kind.ends;
  };
  return kind.is_built_in() && !kind.ends.empty() &&
         std::ranges::any_of(topology.primitives().clues, looks_alike);
}

// For a rule such as "all X and V given", the mark that it is about, if the puzzle has that.
const Definition* MarkNegatedBy(const Definition& kind, const Sketch& sketch) {
  const auto mark = std::ranges::find_if(sketch.explanations, [&](const Sketch::Explanation& rule) {
    return std::ranges::count(rule.kind->KeysIn("negative"), kind.name) > 0;
  });
  return mark != sketch.explanations.end() ? mark->kind : nullptr;
}

bool IsAboutDots(const Definition& kind) {
  return kind.family == "Kropki" || kind.name == "non-consecutive";
}

// Whether it is a standard Kropki or Consecutive, whose negative rules come down to one sentence.
bool ShowsEveryDot(const Sketch& sketch, const Topology& topology) {
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(sketch.explanations, [&](const Sketch::Explanation& rule) {
      return rule.kind->name == name;
    });
  };
  const auto is_numbered = [&](ClueId clue) {
    return IsAboutDots(*topology.primitives().clues[clue].definition) &&
           Stated(clue, topology).IsNumberedAt(topology.size());
  };
  return has("white-dot") && has("non-consecutive") &&
         has("black-dot") == has("all-black-dots-given") &&
         std::ranges::none_of(topology.rules().clue_ids(), is_numbered);
}

// The name under which a rule is told, with nothing under it yet.
PrintedRule HeadingOf(const Definition* kind, const Sketch& sketch, const Topology& topology,
                      const Wording& words) {
  const auto untranslated = [&](std::string_view name) {
    return PrintedRule{std::string(name), std::string(words.Replacing(name, {name, ""}).name)};
  };
  if (const Definition* const form = LatinFormOf(sketch)) kind = form;
  if (const Definition* const mark = MarkNegatedBy(*kind, sketch)) kind = mark;
  const auto is_kin = [&](const Sketch::Explanation& other) {
    return other.kind->family == kind->family;
  };
  if (!kind->family.empty() && std::ranges::count_if(sketch.explanations, is_kin) > 1)
    return untranslated(kind->family);
  if (kind == TheRulebook().FindPhrase("overlapping")) {
    const std::string_view layout = LayoutName(topology.size(), topology.geometry().grids());
    if (!layout.empty()) return untranslated(layout);
  }
  if (kind->name == "white-dot" && ShowsEveryDot(sketch, topology))
    kind = TheRulebook().FindPhrase("consecutive");
  return {kind->title.english(), std::string(NameOf(*kind, words))};
}

// A sentence that comes twice stands in the later place.
void Append(std::vector<std::string> more, std::vector<std::string>& sentences) {
  for (std::string& sentence : more) {
    std::erase(sentences, sentence);
    sentences.push_back(std::move(sentence));
  }
}

void AddWordsOf(const Sketch::Explanation& rule, const Topology& topology, const Wording& words,
                PrintedRule& printed) {
  const Definition& kind = *rule.kind;
  const Voice voice = VoiceFor(rule, words.language);
  Append(SentencesFor(kind.advice, rule.clues, topology, voice), printed.advice);
  if (const std::string_view own = words.Replacing(kind.title.english(), {}).text; !own.empty()) {
    Append({std::string(own)}, printed.sentences);
    return;
  }
  Append(RuleAsDrawn(kind, rule.clues, topology, voice, rule.look.is_directed), printed.sentences);
  if (SharesItsEnds(kind, topology))
    Append(SentencesFor(TheRulebook().FindPhrase("drawn")->says, rule.clues, topology, voice),
           printed.sentences);
}

}  // namespace

std::vector<PrintedRule> ExtraRulesOf(const Topology& topology, const Wording& words) {
  const Sketch sketch = SketchOf(topology);
  const Definition* const form = LatinFormOf(sketch);
  const bool shows_every_dot = ShowsEveryDot(sketch, topology);
  std::vector<PrintedRule> extras;
  for (const Sketch::Explanation& rule : sketch.explanations) {
    PrintedRule heading = HeadingOf(rule.kind, sketch, topology, words);
    const auto known = std::ranges::find(extras, heading.name, &PrintedRule::name);
    PrintedRule& printed = known != extras.end() ? *known : extras.emplace_back(std::move(heading));
    printed.clues.insert(printed.clues.end(), rule.clues.begin(), rule.clues.end());
    if (form != nullptr && !form->says.empty()) {
      AddWordsOf({form}, topology, words, printed);
      continue;
    }
    if (!shows_every_dot || !IsAboutDots(*rule.kind) ||
        MarkNegatedBy(*rule.kind, sketch) == nullptr)
      AddWordsOf(rule, topology, words, printed);
    if (shows_every_dot && IsAboutDots(*rule.kind))
      AddWordsOf({TheRulebook().FindPhrase("all-dots")}, topology, words, printed);
    // A defined kind gives up its look to any other that has the same.
    printed.is_particular |= !rule.clues.empty() && !rule.kind->is_built_in() &&
                             (!rule.kind->is_from_rulebook || sketch.explanations.size() > 1);
    // No picture shows the number of a rule that applies everywhere.
    printed.is_particular |= rule.kind->shape() == ClueShape::kEverywhere &&
                             std::ranges::any_of(rule.clues, [&](ClueId clue) {
                               return !Stated(clue, topology).numbers.empty();
                             });
  }
  for (PrintedRule& rule : extras) {
    if (const std::string_view own = words.Replacing(rule.english_name, {}).text; !own.empty())
      rule.sentences = {std::string(own)};
  }
  return extras;
}

PrintedRule RuleOf(const Sketch::Explanation& rule, const Topology& topology,
                   const Wording& words) {
  PrintedRule printed = {rule.kind->title.english(), std::string(NameOf(*rule.kind, words))};
  AddWordsOf(rule, topology, words, printed);
  return printed;
}

bool HasBoxes(const Topology& topology) {
  return std::ranges::count(topology.rules().regions, kNoRegion) != topology.cell_count();
}

std::string DigitsText(const std::set<int>& sizes, const Wording& words) {
  constexpr std::string_view kUnbrokenDash = "–\u2060";

  std::vector<std::string> sentences;
  for (const int size : sizes) {
    std::string symbols = absl::StrCat("1", kUnbrokenDash, std::min(size, 9));
    if (size > 9)
      absl::StrAppend(&symbols, ", ", size > 10 ? absl::StrCat("A", kUnbrokenDash) : "",
                      std::string(1, SymbolOf(DigitFromNumber(size))));
    sentences.push_back(Filled(words["symbols"], size, symbols));
  }
  if (*sizes.rbegin() > 9) sentences.emplace_back(words["letter_values"]);
  return absl::StrJoin(sentences, " ");
}

std::string BasicRuleOf(const Topology& topology, bool has_symbols, const Wording& words) {
  if (has_symbols) return std::string(words["rule_for_symbols"]);
  return absl::StrCat(HasBoxes(topology) ? words["basic_rule"] : words["rule_without_boxes"], " ",
                      DigitsText({topology.size()}, words));
}

const Definition* LatinFormOf(const Sketch& sketch) {
  const Rulebook& rulebook = TheRulebook();
  if (sketch.explanations.size() < 2 ||
      sketch.explanations.front().kind != rulebook.FindPhrase("latin"))
    return nullptr;
  for (const std::string_view form : {"calcudoku", "futoshiki", "towers"}) {
    const auto belongs = [&](const Sketch::Explanation& rule) {
      return std::ranges::count(rule.kind->layings, form, &Laying::variant) > 0;
    };
    if (std::ranges::all_of(sketch.explanations | std::views::drop(1), belongs) &&
        (sketch.outlines.empty() || sketch.outlines_are_borders))
      return rulebook.FindPhrase(form);
  }
  return nullptr;
}

bool ShowsEveryMark(const Sketch& sketch) {
  return std::ranges::any_of(sketch.explanations, [&](const Sketch::Explanation& rule) {
    return MarkNegatedBy(*rule.kind, sketch) != nullptr;
  });
}

std::vector<std::string> NamesOfRules(const Topology& topology, const Wording& words) {
  const Sketch sketch = SketchOf(topology);
  std::vector<std::string> names;
  for (const Sketch::Explanation& rule : sketch.explanations) {
    std::string name = HeadingOf(rule.kind, sketch, topology, words).name;
    if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
  }
  return names;
}

std::string KindName(const Topology& topology, const Wording& words) {
  std::vector<std::string> parts = NamesOfRules(topology, words);
  if (const int size = topology.size(); size != kClassicSize)
    parts.push_back(absl::StrCat(size, "×", size));
  return absl::StrJoin(parts, " ");
}

std::string HiddenRulesName(const Topology& topology, const Wording& words) {
  std::vector<std::string_view> names;
  const Sketch sketch = SketchOf(topology);
  const bool shows_every_dot = ShowsEveryDot(sketch, topology);
  if (shows_every_dot) names.push_back(NameOf(*TheRulebook().FindPhrase("all-dots"), words));
  for (const auto& explanation : sketch.explanations) {
    if (shows_every_dot && IsAboutDots(*explanation.kind)) continue;
    if (!explanation.clues.empty() && explanation.look.name.empty())
      names.push_back(NameOf(*explanation.kind, words));
  }
  return absl::StrJoin(names, ", ");
}

}  // namespace nonet
