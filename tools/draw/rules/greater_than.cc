#include <string_view>
#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr Legend kGreaterThanLegend = {
    .in_print = {{
        {"Greater Than", "Each sign between two cells points at the smaller digit."},
        {"Vergleich", "Jedes Zeichen zwischen zwei Feldern zeigt auf die kleinere Ziffer."},
        {"Inégalités", "Chaque signe entre deux cases pointe vers le plus petit chiffre."},
        {"Mayor que", "Cada signo entre dos casillas apunta a la cifra menor."},
        {"Disuguaglianze", "Ogni segno tra due caselle punta verso la cifra minore."},
        {"Maior que", "Cada sinal entre duas casas aponta para o algarismo menor."},
    }},
    .in_terminal = "Greater than: each of < > ^ v points at the smaller digit.",
};

}  // namespace

void Draw(const v1::GreaterThan& sign, Sketcher& sketcher) {
  sketcher.Explain(kGreaterThanLegend);
  const Point place = sketcher.PlaceBetween(sign.cells());
  const Point way = UnitAlong(sketcher.CentreOf(sign.cells(1)) - sketcher.CentreOf(sign.cells(0)));
  sketcher.Add(Layer::kTokens, {{place}, 0.36, kWhite});
  sketcher.AddArrowhead(Layer::kTokens, place + 0.07 * way, way, 0.12, kBlack);
  const std::string_view signs = way.y == 0 ? "<>" : "^v";
  sketcher.Sign(sign.cells(), signs[way.x + way.y > 0 ? 1 : 0], ">");
}

}  // namespace nonet
