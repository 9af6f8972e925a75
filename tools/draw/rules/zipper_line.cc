#include <vector>
#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kZipperLegend = {
    .in_print = {{
        {"Zipper",
         "On a line with cross strokes, digits that are equally far from the two ends have the "
         "same total. A middle cell holds that total."},
        {"Reißverschluss",
         "Auf einer Linie mit Querstrichen haben Ziffern, die gleich weit von den beiden Enden "
         "entfernt sind, dieselbe Summe. Ein mittleres Feld enthält diese Summe."},
        {"Fermeture éclair",
         "Sur une ligne barrée de petits traits, les chiffres à égale distance des deux bouts ont "
         "la même somme. La case du milieu, s’il y en a une, contient cette somme."},
        {"Cremallera",
         "En una línea con rayitas cruzadas, las cifras a igual distancia de los dos extremos "
         "suman lo mismo. La casilla central, si la hay, contiene esa suma."},
        {"Cerniera",
         "Su una linea con trattini trasversali, le cifre a uguale distanza dai due capi hanno la "
         "stessa somma. La casella centrale, se c’è, contiene quella somma."},
        {"Zíper",
         "Numa linha com tracinhos transversais, os algarismos à mesma distância das duas pontas "
         "têm a mesma soma. A casa central, se houver, contém essa soma."},
    }},
    .in_terminal =
        "Zipper: on these lines, digits equally far from the ends add up to the middle, or alike.",
};

}  // namespace

void Draw(const v1::ZipperLine& line, Sketcher& sketcher) {
  constexpr int kTeethInStep = 5;
  sketcher.Explain(kZipperLegend);
  const std::vector<Point> points = sketcher.TraceApart(line.cells());
  sketcher.Add(Layer::kThreads, {points, kThread, kLineInk});
  for (size_t i = 1; i < points.size(); ++i) {
    const Point step = points[i] - points[i - 1];
    const Point across = 0.09 * QuarterTurned(UnitAlong(step));
    for (int tooth = 0; tooth < kTeethInStep; ++tooth) {
      const Point middle = points[i - 1] + (tooth + 0.5) / kTeethInStep * step;
      sketcher.Add(Layer::kThreads, {{middle - across, middle + across}, kThread, kLineInk});
    }
  }
  sketcher.List(sketcher.Names(line.cells(), "-"));
}

}  // namespace nonet
