#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>
#include "absl/strings/str_cat.h"
#include "solver/model/rules.h"
#include "solver/sums/cages.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/outline.h"

namespace nonet {
namespace {

constexpr Legend kKillerLegend = {
    .in_print = {{
        {"Killer",
         "Dashed lines mark cages. The digits in a cage add up to the small number in its corner, "
         "and no digit repeats in a cage."},
        {"Killer",
         "Gestrichelte Linien umschließen Käfige. Die Ziffern eines Käfigs ergeben die kleine Zahl "
         "in seiner Ecke, und keine Ziffer kommt in einem Käfig doppelt vor."},
        {"Killer",
         "Les pointillés délimitent des cages. La somme des chiffres d’une cage est le petit "
         "nombre inscrit dans son coin, et aucun chiffre ne s’y répète."},
        {"Killer",
         "Las líneas discontinuas forman jaulas. Las cifras de una jaula suman el número pequeño "
         "de su esquina, y ninguna se repite en una jaula."},
        {"Killer",
         "Le linee tratteggiate delimitano le gabbie. La somma delle cifre di una gabbia è il "
         "numerino nel suo angolo, e nessuna cifra si ripete in una gabbia."},
        {"Killer",
         "As linhas tracejadas formam gaiolas. Os algarismos de uma gaiola somam o número pequeno "
         "no seu canto, e nenhum se repete numa gaiola."},
    }},
    .in_terminal =
        "Killer: the digits in a cage differ, and add up to the number on its top edge.\nDotted "
        "lines are box or region borders that run through a cage.",
};

constexpr int kMostNestedOutlines = 3;

// The least depth that no outline on the same cells has.
int FreeDepth(const Cage& cage, std::span<const Sketch::Outline> outlines) {
  uint32_t taken = 0;
  for (const Sketch::Outline& other : outlines) {
    if (std::ranges::find_first_of(cage.cells, other.cells) != cage.cells.end())
      taken |= 1U << other.depth;
  }
  return std::countr_one(taken);
}

// Its own cell, unless that has a label already.
std::optional<Cell> CellForSum(const Cage& cage, const Sketcher& sketcher) {
  const auto is_free = [&](Cell cell) {
    return std::ranges::count(sketcher.outlines(), cell, &Sketch::Outline::labelled) == 0;
  };
  if (const Cell own = OwnCellOf(cage, sketcher.rules()); is_free(own)) return own;
  const auto other = std::ranges::find_if(cage.cells, is_free);
  return other != cage.cells.end() ? std::optional(*other) : std::nullopt;
}

}  // namespace
void Draw(const Cage& cage, Sketcher& sketcher) {
  sketcher.Explain(kKillerLegend);
  if (!AreJoined(cage.cells, sketcher.geometry()))
    sketcher.Refuse("is in several pieces, which an outline cannot show");
  const int depth = FreeDepth(cage, sketcher.outlines());
  const std::optional<Cell> labelled = CellForSum(cage, sketcher);
  if (depth > 0) {
    std::vector<int32_t> cells;
    for (const Cell cell : cage.cells) cells.push_back(cell.index());
    sketcher.List(
        absl::StrCat(sketcher.Names(cells, "+"), "=", cage.sum ? absl::StrCat(*cage.sum) : "?"));
  }
  if (depth >= kMostNestedOutlines || !labelled) {
    sketcher.Refuse(
        "has no room beside the other cages there; a picture nests at most 3 outlines, and gives "
        "each sum a cell");
  } else {
    sketcher.AddOutline({cage.cells, cage.sum, *labelled, depth});
  }
}

}  // namespace nonet
