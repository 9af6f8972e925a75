#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "solver/rules/fields.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kSandwichLegend = {
    .in_print = {{
        {"Sandwich",
         "A plain number outside the grid is the total of the digits that lie between the 1 and "
         "the highest digit in its row or column."},
        {"Sandwich",
         "Eine bloße Zahl außerhalb des Gitters ist die Summe der Ziffern, die in ihrer Zeile oder "
         "Spalte zwischen der 1 und der höchsten Ziffer stehen."},
        {"Sandwich",
         "Un nombre seul hors de la grille est la somme des chiffres placés entre le 1 et le plus "
         "grand chiffre de sa ligne ou colonne."},
        {"Sándwich",
         "Un número suelto fuera de la cuadrícula es la suma de las cifras situadas entre el 1 y "
         "la cifra mayor de su fila o columna."},
        {"Sandwich",
         "Un numero semplice fuori dalla griglia è la somma delle cifre poste tra l’1 e la cifra "
         "più alta della sua riga o colonna."},
        {"Sanduíche",
         "Um número simples fora do diagrama é a soma dos algarismos situados entre o 1 e o maior "
         "algarismo da sua linha ou coluna."},
    }},
    .in_terminal =
        "Sandwich: in these lines, the digits between the 1 and the highest have these totals.",
};

}  // namespace

void Draw(const v1::Sandwich& clue, Sketcher& sketcher) {
  sketcher.Explain(kSandwichLegend);
  const Point place = sketcher.PlaceBefore(clue.cell(), StepOf(clue.direction()));
  sketcher.Write({absl::StrCat(clue.sum()), place, 0.48});
  sketcher.ListSightLine(clue.sum());
}

}  // namespace nonet
