#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/outline.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kQuadrupleLegend = {
    .in_print = {{
        {"Quadruple",
         "The digits in a circle on a corner all appear in the cells around it, as often as they "
         "are listed."},
        {"Quadrupel",
         "Die Ziffern in einem Kreis auf einer Ecke stehen alle in den Feldern ringsum, mindestens "
         "so oft wie angegeben."},
        {"Quadruplet",
         "Les chiffres d’un cercle placé sur un coin figurent tous dans les cases qui l’entourent, "
         "autant de fois qu’indiqué."},
        {"Cuádruple",
         "Las cifras de un círculo en una esquina aparecen todas en las casillas que lo rodean, "
         "tantas veces como se indican."},
        {"Quadrupla",
         "Le cifre di un cerchio su un angolo compaiono tutte nelle caselle intorno, tante volte "
         "quante sono elencate."},
        {"Quádruplo",
         "Os algarismos de um círculo num canto aparecem todos nas casas em volta, tantas vezes "
         "quantas são listados."},
    }},
    .in_terminal = "Quadruple: these digits are among these cells.",
};

// The point that these cells touch, and no others.
std::optional<Point> CornerAmong(std::span<const Cell> cells, const Geometry& geometry) {
  constexpr Square kBlock[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
  for (const Square offset : kBlock) {
    const Square corner = geometry.SquareOf(cells.front()) + offset;
    CellList around;
    for (const Square back : kBlock) {
      if (const std::optional<Cell> cell = geometry.CellAt(corner - back)) around.push_back(*cell);
    }
    if (std::ranges::is_permutation(around, cells)) return VectorOf(corner);
  }
  return std::nullopt;
}

}  // namespace

void Draw(const v1::Quadruple& quadruple, Sketcher& sketcher) {
  sketcher.Explain(kQuadrupleLegend);
  std::string symbols;
  for (const int digit : quadruple.digits()) symbols += SymbolOf(DigitFromNumber(digit));
  sketcher.List(absl::StrCat(symbols, ":", sketcher.Names(quadruple.cells(), "+")));
  const std::optional<Point> corner =
      CornerAmong(CellsNumbered(quadruple.cells()), sketcher.geometry());
  if (!corner) {
    sketcher.Refuse("has cells that are not those around one corner");
    return;
  }
  sketcher.Occupy(*corner);
  sketcher.AddHollow(Layer::kTokens, {{*corner}, 0.66}, 0.025);
  const Point half_line = {0, symbols.size() > 2 ? 0.12 : 0};
  sketcher.Write({symbols.substr(0, 2), *corner - half_line, kSmallLabel});
  if (symbols.size() > 2) sketcher.Write({symbols.substr(2), *corner + half_line, kSmallLabel});
}

}  // namespace nonet
