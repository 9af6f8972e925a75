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

constexpr Legend kSkyscraperLegend = {
    .in_print = {{
        {"Skyscrapers",
         "A boxed number outside the grid counts the digits in its row or column that are greater "
         "than all before them, seen from the number."},
        {"Hochhäuser",
         "Eine eingerahmte Zahl außerhalb des Gitters zählt die Ziffern ihrer Zeile oder Spalte, "
         "die von ihr aus gesehen größer sind als alle davor."},
        {"Gratte-ciel",
         "Un nombre encadré hors de la grille compte les chiffres de sa ligne ou colonne qui, vus "
         "de lui, dépassent tous les précédents."},
        {"Rascacielos",
         "Un número en un recuadro fuera de la cuadrícula cuenta las cifras de su fila o columna "
         "que, vistas desde él, superan a todas las anteriores."},
        {"Grattacieli",
         "Un numero incorniciato fuori dalla griglia conta le cifre della sua riga o colonna che, "
         "viste da lì, superano tutte le precedenti."},
        {"Arranha-céus",
         "Um número num quadro fora do diagrama conta os algarismos da sua linha ou coluna que, "
         "vistos dele, superam todos os anteriores."},
    }},
    .in_terminal =
        "Skyscrapers: along these lines, so many digits are greater than all before them.",
};

}  // namespace

void Draw(const v1::Skyscraper& clue, Sketcher& sketcher) {
  sketcher.Explain(kSkyscraperLegend);
  const Point place = sketcher.PlaceBefore(clue.cell(), StepOf(clue.direction()));
  sketcher.Add(Layer::kTokens, {SquareAround(place, 0.66), 0.025});
  sketcher.Write({absl::StrCat(clue.count()), place, 0.42});
  sketcher.ListSightLine(clue.count());
}

}  // namespace nonet
