#include <algorithm>
#include <ranges>
#include <string>
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "solver/model/types.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kCloneLegend = {
    .in_print = {{
        {"Clone",
         "Grey shapes with the same capital letter hold the same digits in the same places. Where "
         "the letters have numbers, like matches like."},
        {"Klon",
         "Graue Formen mit demselben Großbuchstaben enthalten an denselben Stellen dieselben "
         "Ziffern. Bei Buchstaben mit Nummern gehören gleiche zusammen."},
        {"Clone",
         "Les formes grises portant la même majuscule contiennent les mêmes chiffres aux mêmes "
         "places. Si les lettres sont numérotées, les mêmes repères vont ensemble."},
        {"Clon",
         "Las figuras grises con la misma mayúscula contienen las mismas cifras en los mismos "
         "lugares. Si las letras llevan número, las marcas iguales van juntas."},
        {"Clone",
         "Le forme grigie con la stessa maiuscola contengono le stesse cifre negli stessi posti. "
         "Se le lettere sono numerate, le sigle uguali vanno insieme."},
        {"Clone",
         "As formas cinza com a mesma maiúscula contêm os mesmos algarismos nos mesmos lugares. Se "
         "as letras têm números, as marcas iguais vão juntas."},
    }},
    .in_terminal = "Clone: these cells hold the same digits, in this order.",
};

}  // namespace

void Draw(const v1::Clone& clone, Sketcher& sketcher) {
  sketcher.Explain(kCloneLegend);
  const auto shift_at = [&](int i) {
    return sketcher.CentreOf(clone.copy(i)) - sketcher.CentreOf(clone.cells(i));
  };
  const auto places = std::views::iota(0, clone.cells_size());
  const bool is_shifted =
      std::ranges::all_of(places, [&](int i) { return shift_at(i) == shift_at(0); });
  for (const int i : places) {
    const std::string name =
        LettersFor(sketcher.ordinal()) + (is_shifted ? "" : absl::StrCat(i + 1));
    const Point overhang = {0.08 * static_cast<double>(name.size() - 1), 0};
    for (const Cell cell : {Cell(clone.cells(i)), Cell(clone.copy(i))}) {
      sketcher.Shade({&cell, 1});
      sketcher.Write(
          {name, sketcher.PlaceIn(cell, Corner::kTopRight) - overhang, kSmallLabel, kThreadInk});
    }
  }
  sketcher.List(
      absl::StrCat(sketcher.Names(clone.cells(), "&"), "=", sketcher.Names(clone.copy(), "&")));
}

}  // namespace nonet
