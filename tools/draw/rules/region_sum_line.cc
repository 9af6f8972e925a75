#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kRegionSumLegend = {
    .in_print = {{
        {"Region Sum",
         "Heavy borders cut a line of thick dashes into pieces, which all have the same total."},
        {"Gebietssumme",
         "Fette Ränder teilen eine dick gestrichelte Linie in Stücke, die alle dieselbe Summe "
         "haben."},
        {"Somme par région",
         "Les traits épais coupent une ligne à gros tirets en tronçons qui ont tous la même "
         "somme."},
        {"Suma por región",
         "Los bordes gruesos cortan una línea de trazos anchos en tramos que suman lo mismo."},
        {"Somma per regione",
         "I bordi spessi dividono una linea a grossi trattini in tratti che hanno tutti la stessa "
         "somma."},
        {"Soma por região",
         "Os contornos grossos cortam uma linha de traços largos em trechos que têm a mesma soma."},
    }},
    .in_terminal = "Region sum: borders cut each of these lines into pieces with one total.",
};

}  // namespace

void Draw(const v1::RegionSumLine& line, Sketcher& sketcher) {
  sketcher.Explain(kRegionSumLegend);
  sketcher.Add(Layer::kThreads, {sketcher.TraceApart(line.cells()), 0.14, kLineInk, {0.18, 0.23}});
  sketcher.List(sketcher.Names(line.cells(), "-"));
}

}  // namespace nonet
