#include "solver/rules/fortress.h"
#include <array>
#include "proto/constraint.pb.h"
#include "solver/model/types.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kMaximumLegend = {
    .in_print = {{
        {"Fortress",
         "A grey cell with arrowheads that point out is greater than each neighbour that they "
         "point at."},
        {"Festung",
         "Ein graues Feld mit Spitzen nach außen ist größer als jeder Nachbar, auf den sie "
         "zeigen."},
        {"Forteresse",
         "Une case grise aux pointes tournées vers l’extérieur est plus grande que chaque voisine "
         "qu’elles désignent."},
        {"Fortaleza",
         "Una casilla gris con puntas hacia fuera es mayor que cada vecina a la que apuntan."},
        {"Fortezza",
         "Una casella grigia con le punte verso l’esterno è maggiore di ogni vicina che esse "
         "indicano."},
        {"Fortaleza",
         "Uma casa cinza com pontas para fora é maior que cada vizinha para a qual apontam."},
    }},
    .in_terminal =
        "Fortress: a cell with +, or listed here, exceeds each neighbour that is not one too.",
};

constexpr Legend kMinimumLegend = {
    .in_print = {{
        {"Minimum",
         "A grey cell with arrowheads that point in is less than each neighbour that they point "
         "from."},
        {"Minimum",
         "Ein graues Feld mit Spitzen nach innen ist kleiner als jeder Nachbar, von dem sie "
         "wegzeigen."},
        {"Minimum",
         "Une case grise aux pointes tournées vers l’intérieur est plus petite que chaque voisine "
         "d’où elles viennent."},
        {"Mínimo",
         "Una casilla gris con puntas hacia dentro es menor que cada vecina de la que vienen."},
        {"Minimo",
         "Una casella grigia con le punte verso l’interno è minore di ogni vicina da cui "
         "provengono."},
        {"Mínimo",
         "Uma casa cinza com pontas para dentro é menor que cada vizinha de onde elas vêm."},
    }},
    .in_terminal =
        "Minimum: a cell with _, or listed here, is below each neighbour that is not one too.",
};

template <typename Message>
void DrawFortress(const Message& clue, bool points_out, Sketcher& sketcher) {
  sketcher.Shade(std::array{Cell(clue.cell())});
  const Point centre = sketcher.CentreOf(clue.cell());
  for (const Cell rival : RivalsOf(clue, sketcher.rules(), sketcher.geometry())) {
    const Point out = sketcher.CentreOf(rival.index()) - centre;
    sketcher.AddArrowhead(Layer::kThreads, centre + (points_out ? 0.41 : 0.32) * out,
                          (points_out ? 1 : -1) * out, 0.09, kThreadInk);
  }
  sketcher.Tag(clue.cell(), points_out ? '+' : '_');
}

}  // namespace

void Draw(const v1::Maximum& maximum, Sketcher& sketcher) {
  sketcher.Explain(kMaximumLegend);
  DrawFortress(maximum, /*points_out=*/true, sketcher);
}

void Draw(const v1::Minimum& minimum, Sketcher& sketcher) {
  sketcher.Explain(kMinimumLegend);
  DrawFortress(minimum, /*points_out=*/false, sketcher);
}

}  // namespace nonet
