#include <string>
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr Legend kXvLegend = {
    .in_print = {{
        {"XV", "Two digits with an X between them add up to 10, and with a V to 5."},
        {"XV", "Zwei Ziffern mit einem X dazwischen ergeben 10, mit einem V ergeben sie 5."},
        {"XV", "Deux chiffres séparés par un X ont pour somme 10, et par un V, 5."},
        {"XV", "Dos cifras unidas por una X suman 10, y por una V, 5."},
        {"XV", "Due cifre unite da una X hanno per somma 10, da una V, 5."},
        {"XV", "Dois algarismos unidos por um X somam 10, e por um V, 5."},
    }},
    .in_terminal = "XV: digits with X between them add up to 10, and with V to 5.",
};

constexpr Legend kAllXvLegend = {
    .in_print = {{
        {"All X and V Given",
         "Cells that share a side without an X or V add up to neither 5 nor 10."},
        {"Alle X und V gegeben",
         "Felder mit einer gemeinsamen Seite ohne X oder V ergeben weder 5 noch 10."},
        {"Tous les X et V", "Deux cases voisines sans X ni V n’ont pour somme ni 5 ni 10."},
        {"Todas las X y V", "Las casillas vecinas sin X ni V no suman ni 5 ni 10."},
        {"Tutte le X e V", "Le caselle vicine senza X né V non hanno per somma né 5 né 10."},
        {"Todos os X e V", "As casas vizinhas sem X nem V não somam 5 nem 10."},
    }},
    .in_terminal = "All X and V given: neighbours without either add up to neither 5 nor 10.",
    .is_hidden = true,
};

}  // namespace

void Draw(const v1::Xv& xv, Sketcher& sketcher) {
  sketcher.Explain(kXvLegend);
  const std::string letter = xv.sum() == 5 ? "V" : "X";
  const Point place = sketcher.PlaceBetween(xv.cells());
  sketcher.Add(Layer::kTokens, {{place}, 0.34, kWhite});
  sketcher.Write({letter, place, 0.34});
  sketcher.Sign(xv.cells(), letter.front(), absl::StrCat("(", letter, ")"));
}

void Draw(const v1::AllXvGiven& /*rule*/, Sketcher& sketcher) { sketcher.Explain(kAllXvLegend); }

}  // namespace nonet
