#include "tools/describe/describe.h"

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
      for (const ClueId clue : rule.clues) AddClue(clue);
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

  void AddClue(ClueId id) {
    const StatedClue clue = Stated(id, topology_);
    const ClueForm form = FormOf(*clue.kind);
    if (form.cells == ClueForm::Cells::kNone) {
      for (const House& house : topology_.houses()) {
        if (house.clue == id) AddLine("- " + Filled(words_["described_cells"], Names(house.cells)));
      }
      return;
    }
    std::string line = "- " + PlaceOf(clue, topology_.primitives().clues[id].cells);
    if (!clue.numbers.empty()) {
      const bool is_list = form.numbers == ClueForm::Numbers::kDigits;
      absl::StrAppend(&line, " ",
                      Filled(is_list ? words_["described_digits"] : words_["described_number"],
                             absl::StrJoin(clue.numbers, ", ")));
    }
    AddLine(line);
  }

  // What its picture would show. `covered` are all the cells that it rules.
  std::string PlaceOf(const StatedClue& clue, std::span<const Cell> covered) const {
    const Definition& kind = *clue.kind;
    const CellList listed = CellsNumbered(clue.cells());
    const std::span<const Cell> cells = listed;
    if (kind.shape() == ClueShape::kOutside)
      return Filled(words_["described_outside"], Names(covered));
    if (cells.size() == 1) return Filled(words_["described_cell"], Names(cells));
    if (!kind.ends.empty()) return PlaceOfLineWithEnds(clue, cells);
    if (clue.groups.size() > 1) {
      std::vector<std::string> groups;
      for (const std::vector<int32_t>& group : clue.groups)
        groups.push_back(
            Filled(words_["described_group"], groups.size() + 1, Names(CellsNumbered(group))));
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
    return Filled(lead > 1 ? words_["described_oval"] : start, Names(cells.first(lead)),
                  Names(cells.subspan(lead)));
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
