#include "tools/describe/describe.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/rulebook/stated_clue.h"
#include "solver/status_macros.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/wording.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// Whether its rule tells clues apart by the letters that a picture gives them.
bool HasLabels(const Definition& kind) {
  return kind.shape() == ClueShape::kGroups || kind.look == "shaded" ||
         kind.look == "dashed-circles";
}

// A to Z, and then AA to ZZ, and so on.
std::string LabelOf(int index) {
  constexpr int kLetters = 26;
  std::string label(1 + index / kLetters, static_cast<char>('A' + index % kLetters));
  return label;
}

class Description {
 public:
  Description(const Problem& problem, const Wording& words)
      : problem_(problem), topology_(*problem.topology), words_(words) {}

  void AddLine(std::string_view line) {
    if (!line.empty())
      absl::StrAppend(&text_, Printable(absl::StrReplaceAll(line, {{"\n", " "}, {"\u2060", ""}})),
                      "\n");
  }

  void AddGeometry() {
    const Geometry& geometry = topology_.geometry();
    const int size = topology_.size();
    AddLine(BasicRuleOf(topology_, /*has_symbols=*/false, words_));
    AddLine(words_["key_to_cells"]);
    for (int number = 0; const Square corner : topology_.rules().grids)
      AddLine(Filled(words_["described_grid"], ++number, SquareName(corner),
                     SquareName(corner + Square{size - 1, size - 1})));
    if (topology_.rules().regions.empty()) {
      const CellList& box = geometry.regions().front();
      const Square span = geometry.SquareOf(box.back()) - geometry.SquareOf(box.front());
      AddLine(Filled(words_["described_boxes"], span.column + 1, span.row + 1));
      return;
    }
    for (int number = 0; const CellList& region : geometry.regions()) {
      if (!region.empty()) AddLine(Filled(words_["described_region"], ++number, Names(region)));
    }
  }

  void AddRules() {
    for (const Sketch::Explanation& rule : SketchOf(topology_).explanations) {
      const PrintedRule printed = RuleOf(rule, topology_, words_);
      AddLine(Filled(words_["described_rule"], printed.name, printed.text()));
      if (!rule.kind->is_from_rulebook && rule.kind->says.empty())
        AddLine(words_["described_tests"]);
      const bool is_labelled = rule.clues.size() > 1 && HasLabels(*rule.kind);
      for (int number = 0; const ClueId clue : rule.clues)
        AddClue(clue,
                is_labelled ? Filled(words_["described_label"], LabelOf(number++)) + " " : "");
    }
  }

  void AddGivens() {
    const Grid& givens = problem_.givens;
    AddLine(givens.CountFilled() > 0 ? words_["described_givens"] : words_["described_no_givens"]);
    std::map<int, std::vector<std::string>> rows;
    for (const Cell cell : givens.cells()) {
      if (givens[cell])
        rows[topology_.geometry().SquareOf(cell).row].push_back(
            absl::StrCat(Names({&cell, 1}), " = ", std::string{SymbolOf(givens.DigitAt(cell))}));
    }
    for (const auto& [row, entries] : rows)
      AddLine(absl::StrCat("- ", absl::StrJoin(entries, ", "), "."));
  }

  std::string Finish() && { return std::move(text_); }

 private:
  std::string Names(std::span<const Cell> cells) const {
    return absl::StrJoin(cells, ", ", [&](std::string* names, Cell cell) {
      *names += topology_.geometry().NameOf(cell);
    });
  }

  void AddClue(ClueId id, std::string_view label) {
    const StatedClue clue = Stated(id, topology_);
    const ClueForm form = FormOf(*clue.kind);
    if (form.cells == ClueForm::Cells::kNone) {
      for (const House& house : topology_.houses()) {
        if (house.clue == id) AddLine("- " + Filled(words_["described_cells"], Names(house.cells)));
      }
      return;
    }
    std::string line = absl::StrCat("- ", label, PlaceOf(id, clue));
    if (!clue.numbers.empty()) {
      const bool is_list = form.numbers == ClueForm::Numbers::kDigits;
      absl::StrAppend(&line, " ",
                      Filled(is_list ? words_["described_digits"] : words_["described_number"],
                             absl::StrJoin(clue.numbers, ", ")));
    }
    AddLine(line);
  }

  // The cells that a clue of one cell is compared with.
  CellList ComparedWith(Cell cell, ClueId id) const {
    CellList others;
    for (const Pair& pair : topology_.primitives().pairs)
      if (pair.clue == id) others.push_back(pair.first == cell ? pair.second : pair.first);
    return others;
  }

  // What its picture would show.
  std::string PlaceOf(ClueId id, const StatedClue& clue) const {
    const Definition& kind = *clue.kind;
    const CellList listed = CellsNumbered(clue.cells());
    const std::span<const Cell> cells = listed;
    if (kind.shape() == ClueShape::kOutside)
      return Filled(words_["described_outside"], Names(topology_.primitives().clues[id].cells));
    if (kind.look == "maximum" || kind.look == "minimum") {
      if (const CellList others = ComparedWith(cells.front(), id); !others.empty())
        return Filled(words_["described_arrowheads"], Names(cells), Names(others));
    }
    if (cells.size() == 1) return Filled(words_["described_cell"], Names(cells));
    if (!kind.ends.empty()) return PlaceOfLineWithEnds(clue, cells);
    if (clue.groups.size() > 1) {
      const bool is_ordered = kind.look == "clone" || !kind.is_from_rulebook;
      std::vector<std::string> groups;
      groups.reserve(clue.groups.size());
      for (const std::vector<int32_t>& group : clue.groups)
        groups.push_back(
            Filled(is_ordered ? words_["described_group"] : words_["described_unordered_group"],
                   groups.size() + 1, Names(CellsNumbered(group))));
      return absl::StrJoin(groups, " ");
    }
    if (kind.shape() == ClueShape::kEdge && kind.is_from_rulebook)
      return Filled(
          kind.look == "sign" ? words_["described_pointing"] : words_["described_between"],
          Names(cells.first(1)), Names(cells.last(1)));
    // A setter's own test may depend on the order, whatever the shape.
    const bool is_ordered = kind.shape() == ClueShape::kLine || !kind.is_from_rulebook;
    return Filled(is_ordered ? words_["described_in_order"] : words_["described_cells"],
                  Names(cells));
  }

  std::string PlaceOfLineWithEnds(const StatedClue& clue, std::span<const Cell> cells) const {
    const std::string& ends = clue.kind->ends;
    if (ends.ends_with('s')) {
      if (cells.size() == 2) return Filled(words_["described_in_order"], Names(cells));
      return Filled(words_["described_ends"], Names(cells.first(1)), Names(cells.last(1)),
                    Names(cells.subspan(1, cells.size() - 2)));
    }
    const size_t lead = clue.groups.size() > 1 ? clue.groups.front().size() : 1;
    const std::string_view start =
        ends == "bulb" ? words_["described_bulb"] : words_["described_circle"];
    std::string place = Filled(lead > 1 ? words_["described_oval"] : start,
                               Names(cells.first(lead)), Names(cells.subspan(lead)));
    if (!std::ranges::is_sorted(cells.first(lead)))
      absl::StrAppend(&place, " ", words_["described_reversed_oval"]);
    return place;
  }

  const Problem& problem_;
  const Topology& topology_;
  Wording words_;
  std::string text_;
};

}  // namespace

absl::StatusOr<std::string> Describe(const v1::Puzzle& puzzle, std::string_view language) {
  NONET_ASSIGN_OR_RETURN(const Wording words, WordingFor(language));
  NONET_RETURN_IF_ERROR(RefuseUnreadDrawings(puzzle, "describe"));
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  Description description(problem, words);
  description.AddLine(absl::StripAsciiWhitespace(puzzle.title()));
  description.AddGeometry();
  description.AddRules();
  if (HasUnreadRuleText(puzzle) && !puzzle.as_read())
    description.AddLine(Filled(words["described_words"], puzzle.ruleset()));
  description.AddGivens();
  return std::move(description).Finish();
}

}  // namespace nonet
