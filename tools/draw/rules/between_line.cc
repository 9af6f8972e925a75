#include <cstdint>
#include <vector>

#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kBetweenLegend = {
    .in_print = {{
        {"Between",
         "The digits on a line that joins two circles lie strictly between the digits in the "
         "circles."},
        {"Dazwischen",
         "Die Ziffern auf einer Linie, die zwei Kreise verbindet, liegen echt zwischen den Ziffern "
         "in den Kreisen."},
        {"Entre-deux",
         "Les chiffres d’une ligne qui relie deux cercles sont strictement compris entre ceux des "
         "cercles."},
        {"Intermedio",
         "Las cifras de una línea que une dos círculos están estrictamente entre las de los "
         "círculos."},
        {"Intermedio",
         "Le cifre di una linea che unisce due cerchi sono strettamente comprese tra quelle dei "
         "cerchi."},
        {"Intermediário",
         "Os algarismos de uma linha que une dois círculos ficam estritamente entre os dos "
         "círculos."},
    }},
    .in_terminal =
        "Between: the inner digits of these lines lie strictly between those at the ends.",
};

}  // namespace

void Draw(const v1::BetweenLine& line, Sketcher& sketcher) {
  sketcher.Explain(kBetweenLegend);
  constexpr double kRing = 0.84;
  std::vector<Point> points = sketcher.Trace(line.cells());
  for (const Point end : {points.front(), points.back()})
    sketcher.AddHollow(Layer::kFigures, {{end}, kRing, kLineInk}, 0.07);
  // It lies above the rings, so that it is seen to pass through those of other lines.
  if (points.size() > 1) {
    points.front() = points.front() + kRing / 2 * UnitAlong(points[1] - points.front());
    points.back() =
        points.back() + kRing / 2 * UnitAlong(points[points.size() - 2] - points.back());
    sketcher.Add(Layer::kThreads, {points, 0.09, kLineInk});
  }
  for (const int32_t end : {line.cells(0), *line.cells().rbegin()}) sketcher.NoteBulb(end);
  sketcher.List(sketcher.Names(line.cells(), "-"));
}

}  // namespace nonet
