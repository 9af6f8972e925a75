#include "solver/rules/arrow.h"
#include <algorithm>
#include <cstdint>
#include <vector>
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kArrowLegend = {
    .in_print = {{
        {"Arrow", "The digits along an arrow add up to the number in its circle or oval."},
        {"Pfeil", "Die Ziffern auf einem Pfeil ergeben die Zahl in seinem Kreis oder Oval."},
        {"Flèche",
         "La somme des chiffres d’une flèche est le nombre inscrit dans son cercle ou son ovale."},
        {"Flecha", "Las cifras de una flecha suman el número de su círculo u óvalo."},
        {"Freccia", "La somma delle cifre di una freccia è il numero nel suo cerchio o ovale."},
        {"Seta", "Os algarismos de uma seta somam o número do seu círculo ou oval."},
    }},
    .in_terminal = "Arrow: these sums hold. Cells joined by & are read as one number.",
};

}  // namespace

void Draw(const v1::Arrow& arrow, Sketcher& sketcher) {
  constexpr double kBulb = 0.82;
  sketcher.Explain(kArrowLegend);
  if (!std::ranges::is_sorted(arrow.bulb())) sketcher.Refuse("has a pill that is read backwards");
  sketcher.AddHollow(Layer::kFigures, {sketcher.Trace(arrow.bulb()), kBulb, kThreadInk});
  std::vector<Point> shaft = sketcher.Trace(CourseOf(arrow, sketcher.geometry()));
  const Point way = UnitAlong(shaft.back() - shaft[shaft.size() - 2]);
  shaft.front() = shaft.front() + (kBulb - kThread) / 2 * UnitAlong(shaft[1] - shaft[0]);
  shaft.back() = shaft.back() + 0.2 * way;
  sketcher.AddArrowhead(Layer::kThreads, shaft.back(), way, 0.16, kThreadInk);
  sketcher.Add(Layer::kThreads, {shaft, kThread, kThreadInk});
  for (const int32_t cell : arrow.bulb()) sketcher.NoteBulb(cell);
  sketcher.List(
      absl::StrCat(sketcher.Names(arrow.bulb(), "&"), "=", sketcher.Names(arrow.cells(), "+")));
}

}  // namespace nonet
