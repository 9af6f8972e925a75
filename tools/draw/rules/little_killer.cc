#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/rules/fields.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/outline.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr Legend kLittleKillerLegend = {
    .in_print = {{
        {"Little Killer",
         "A number with an arrow outside the grid is the total of the diagonal that it points "
         "along."},
        {"Kleiner Killer",
         "Eine Zahl mit Pfeil außerhalb des Gitters ist die Summe der Diagonale, auf die er "
         "zeigt."},
        {"Petit Killer",
         "Un nombre fléché hors de la grille est la somme de la diagonale qu’il désigne."},
        {"Pequeño Killer",
         "Un número con flecha fuera de la cuadrícula es la suma de la diagonal que señala."},
        {"Piccolo Killer",
         "Un numero con freccia fuori dalla griglia è la somma della diagonale che indica."},
        {"Pequeno Killer",
         "Um número com seta fora do diagrama é a soma da diagonal para a qual aponta."},
    }},
    .in_terminal = "Little killer: these diagonals have these totals.",
};

}  // namespace

void Draw(const v1::LittleKiller& clue, Sketcher& sketcher) {
  sketcher.Explain(kLittleKillerLegend);
  const Square step = StepOf(clue.direction());
  const Point place = sketcher.PlaceBefore(clue.cell(), step);
  const Point way = VectorOf(step);
  sketcher.Write({absl::StrCat(clue.sum()), place - 0.07 * way, 0.42});
  sketcher.Add(Layer::kTokens, {{place + 0.2 * way, place + 0.41 * way}, kThread});
  sketcher.AddArrowhead(Layer::kTokens, place + 0.41 * way, way, 0.1, kBlack);
  sketcher.ListSightLine(clue.sum());
}

}  // namespace nonet
