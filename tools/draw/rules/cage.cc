#include "solver/model/rules.h"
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

}  // namespace

// Its outline and sum depend on the scale, so each kind of picture draws them itself.
void Draw(const Cage& cage, Sketcher& sketcher) {
  sketcher.Explain(kKillerLegend);
  if (!AreJoined(cage.cells, sketcher.geometry()))
    sketcher.Refuse("is in several pieces, which an outline cannot show");
}

}  // namespace nonet
