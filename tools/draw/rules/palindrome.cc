#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kPalindromeLegend = {
    .in_print = {{
        {"Palindrome", "The digits on a plain grey line read the same from either end."},
        {"Palindrom",
         "Die Ziffern auf einer schlichten grauen Linie lauten von beiden Enden her gleich."},
        {"Palindrome",
         "Les chiffres d’une ligne grise unie se lisent de la même façon dans les deux sens."},
        {"Palíndromo", "Las cifras de una línea gris lisa se leen igual desde ambos extremos."},
        {"Palindromo",
         "Le cifre di una linea grigia continua si leggono allo stesso modo dai due capi."},
        {"Palíndromo",
         "Os algarismos de uma linha cinza lisa leem-se da mesma forma nos dois sentidos."},
    }},
    .in_terminal = "Palindrome: each of these lines reads the same from either end.",
};

}  // namespace

void Draw(const v1::Palindrome& line, Sketcher& sketcher) {
  sketcher.Explain(kPalindromeLegend);
  sketcher.Add(Layer::kBands, {sketcher.TraceApart(line.cells()), 0.16, kLineInk});
  sketcher.List(sketcher.Names(line.cells(), "-"));
}

}  // namespace nonet
