#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "solver/rules/fields.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kXSumLegend = {
    .in_print = {{
        {"X-Sums",
         "A ringed number outside the grid is the total of the nearest digits in its row or "
         "column. The nearest one says how many, itself included."},
        {"X-Summen",
         "Eine eingekreiste Zahl außerhalb des Gitters ist die Summe der nächsten Ziffern ihrer "
         "Zeile oder Spalte. Die erste gibt an, wie viele es mit ihr sind."},
        {"Sommes X",
         "Un nombre cerclé hors de la grille est la somme des premiers chiffres de sa ligne ou "
         "colonne. Le premier dit combien, lui compris."},
        {"Sumas X",
         "Un número en un círculo fuera de la cuadrícula es la suma de las primeras cifras de su "
         "fila o columna. La primera dice cuántas, ella incluida."},
        {"Somme X",
         "Un numero cerchiato fuori dalla griglia è la somma delle prime cifre della sua riga o "
         "colonna. La prima dice quante sono, lei compresa."},
        {"Somas X",
         "Um número num círculo fora do diagrama é a soma dos primeiros algarismos da sua linha ou "
         "coluna. O primeiro diz quantos são, ele incluído."},
    }},
    .in_terminal =
        "X-sums: if one of these lines starts with x, its first x digits have this total.",
};

}  // namespace

void Draw(const v1::XSum& clue, Sketcher& sketcher) {
  sketcher.Explain(kXSumLegend);
  const Point place = sketcher.PlaceBefore(clue.cell(), StepOf(clue.direction()));
  sketcher.AddHollow(Layer::kTokens, {{place}, 0.78}, 0.025);
  sketcher.Write({absl::StrCat(clue.sum()), place, clue.sum() < 100 ? 0.42 : 0.33});
  sketcher.ListSightLine(clue.sum());
}

}  // namespace nonet
