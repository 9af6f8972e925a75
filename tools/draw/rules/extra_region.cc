#include <string>
#include "absl/strings/ascii.h"
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kExtraRegionLegend = {
    .in_print = {{
        {"Extra Regions", "No digit repeats among the grey cells that have the same small letter."},
        {"Extragebiete",
         "In den grauen Feldern mit demselben Kleinbuchstaben kommt keine Ziffer doppelt vor."},
        {"Régions en plus",
         "Aucun chiffre ne se répète parmi les cases grises portant la même minuscule."},
        {"Regiones extra",
         "Ninguna cifra se repite entre las casillas grises con la misma minúscula."},
        {"Regioni extra", "Nessuna cifra si ripete tra le caselle grigie con la stessa minuscola."},
        {"Regiões extras",
         "Nenhum algarismo se repete entre as casas cinza com a mesma minúscula."},
    }},
    .in_terminal = "Extra region: no digit repeats in each of these groups.",
};

}  // namespace

void Draw(const v1::ExtraRegion& region, Sketcher& sketcher) {
  sketcher.Explain(kExtraRegionLegend);
  const CellList cells = CellsNumbered(region.cells());
  sketcher.Shade(cells);
  const std::string name = absl::AsciiStrToLower(LettersFor(sketcher.ordinal()));
  for (const Cell cell : cells)
    sketcher.Write({name, sketcher.PlaceIn(cell, Corner::kBottomLeft), kSmallLabel, kThreadInk});
  sketcher.List(sketcher.Names(region.cells(), "+"));
}

}  // namespace nonet
