#include "solver/rules/thermometer.h"
#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kThermoLegend = {
    .in_print = {{
        {"Thermo", "Digits rise along each thermometer, starting from its bulb."},
        {"Thermo", "Auf jedem Thermometer steigen die Ziffern von der Kugel an."},
        {"Thermo",
         "Les chiffres croissent le long de chaque thermomètre, à partir de son réservoir."},
        {"Termómetro", "Las cifras crecen a lo largo de cada termómetro, desde su bulbo."},
        {"Termometro", "Le cifre crescono lungo ogni termometro, a partire dal bulbo."},
        {"Termômetro", "Os algarismos crescem ao longo de cada termômetro, a partir do bulbo."},
    }},
    .in_terminal = "Thermo: digits rise along each of these lines.",
};

}  // namespace

void Draw(const v1::Thermometer& thermometer, Sketcher& sketcher) {
  sketcher.Explain(kThermoLegend);
  sketcher.Add(Layer::kBands, {sketcher.Trace(thermometer.cells()), 0.28, kPaleInk});
  sketcher.Add(Layer::kBands, {{sketcher.CentreOf(thermometer.cells(0))}, 0.78, kPaleInk});
  if (thermometer.cells_size() > 1 && RunsIntoABulb(thermometer.cells(), sketcher.rules())) {
    const Point bulb = sketcher.CentreOf(thermometer.cells(0));
    const Point next = sketcher.CentreOf(thermometer.cells(1));
    const Point way = UnitAlong(bulb - next);
    sketcher.AddArrowhead(Layer::kTokens, Midway(bulb, next) + 0.06 * way, way, 0.11, kBlack);
  }
  sketcher.NoteBulb(thermometer.cells(0));
  sketcher.List(sketcher.Names(thermometer.cells(), "<"));
}

}  // namespace nonet
