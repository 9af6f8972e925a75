#include "solver/model/primitives.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/rules/kinds.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kDiagonalLegend = {
    .in_print = {{
        {"Diagonal", "Each marked diagonal also holds every digit once."},
        {"Diagonal", "Auch jede markierte Diagonale enthält jede Ziffer einmal."},
        {"Diagonal", "Chaque diagonale marquée contient aussi chaque chiffre une fois."},
        {"Diagonal", "Cada diagonal marcada también contiene cada cifra una vez."},
        {"Diagonale", "Anche ogni diagonale evidenziata contiene ogni cifra una volta."},
        {"Diagonal", "Cada diagonal marcada também contém cada algarismo uma vez."},
    }},
    .in_terminal = "Diagonal: each diagonal of cells in ( ) holds every digit once.",
};

}  // namespace

void Draw(const Diagonal& diagonal, Sketcher& sketcher) {
  sketcher.Explain(kDiagonalLegend);
  const Rules& rules = sketcher.rules();
  // Shading cannot tell a diagonal from other shaded cells.
  const bool is_shaded = rules.All<v1::Constraint>().empty() && !rules.Has(v1::RULE_WINDOWS);
  const Point way = {diagonal.is_main ? 1.0 : -1.0, 1};
  const double start = sketcher.outlines().empty() ? -0.5 : -0.05;  // below any sum
  for (const House& house : sketcher.topology().houses()) {
    if (house.clue != sketcher.clue()) continue;
    if (is_shaded) sketcher.Shade(house.cells);
    for (const Cell cell : house.cells) {
      sketcher.Bracket(cell, "()");
      const Point centre = sketcher.CentreOf(cell.index());
      if (!is_shaded)
        sketcher.Add(Layer::kThreads,
                     {{centre + start * way, centre + 0.5 * way}, kThread, kLineInk});
    }
  }
}

}  // namespace nonet
