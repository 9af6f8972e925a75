#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kRenbanLegend = {
    .in_print = {{
        {"Renban", "The digits on a hollow line differ, and form an unbroken run in any order."},
        {"Renban",
         "Die Ziffern auf einer hohlen Linie sind verschieden und bilden in beliebiger Anordnung "
         "eine lückenlose Folge."},
        {"Renban",
         "Les chiffres d’une ligne creuse sont différents et forment une suite sans trou, dans "
         "n’importe quel ordre."},
        {"Renban",
         "Las cifras de una línea hueca son distintas y forman una serie consecutiva, en cualquier "
         "orden."},
        {"Renban",
         "Le cifre di una linea vuota sono diverse e formano una serie consecutiva, in qualsiasi "
         "ordine."},
        {"Renban",
         "Os algarismos de uma linha oca são diferentes e formam uma sequência consecutiva, em "
         "qualquer ordem."},
    }},
    .in_terminal = "Renban: each of these lines holds a run of digits, in any order.",
};

}  // namespace

void Draw(const v1::Renban& line, Sketcher& sketcher) {
  sketcher.Explain(kRenbanLegend);
  sketcher.AddHollow(Layer::kBands, {sketcher.TraceApart(line.cells()), 0.38, kLineInk}, 0.04);
  sketcher.List(sketcher.Names(line.cells(), "-"));
}

}  // namespace nonet
