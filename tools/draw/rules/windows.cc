#include "solver/model/primitives.h"
#include "solver/model/types.h"
#include "solver/rules/kinds.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kWindowsLegend = {
    .in_print = {{
        {"Windoku", "Each shaded window also holds every digit once."},
        {"Windoku", "Auch jedes graue Fenster enthält jede Ziffer einmal."},
        {"Windoku", "Chaque fenêtre grisée contient aussi chaque chiffre une fois."},
        {"Windoku", "Cada ventana sombreada también contiene cada cifra una vez."},
        {"Windoku", "Anche ogni finestra grigia contiene ogni cifra una volta."},
        {"Windoku", "Cada janela sombreada também contém cada algarismo uma vez."},
    }},
    .in_terminal = "Windoku: each window of cells in [ ] holds every digit once.",
};

}  // namespace

void Draw(const Windows& /*windows*/, Sketcher& sketcher) {
  sketcher.Explain(kWindowsLegend);
  for (const House& house : sketcher.topology().houses()) {
    if (house.clue != sketcher.clue()) continue;
    sketcher.Shade(house.cells);
    for (const Cell cell : house.cells) sketcher.Bracket(cell, "[]");
  }
}

}  // namespace nonet
