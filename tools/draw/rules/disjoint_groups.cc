#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kDisjointLegend = {
    .in_print = {{
        {"Disjoint Groups",
         "Cells that have the same place in their boxes never hold the same digit."},
        {"Disjunkte Gruppen",
         "Felder, die in ihren Blöcken denselben Platz haben, enthalten nie dieselbe Ziffer."},
        {"Groupes disjoints",
         "Les cases qui occupent la même place dans leurs blocs ne contiennent jamais le même "
         "chiffre."},
        {"Grupos disjuntos",
         "Las casillas que ocupan el mismo lugar en sus bloques nunca contienen la misma cifra."},
        {"Gruppi disgiunti",
         "Le caselle che occupano lo stesso posto nei loro riquadri non contengono mai la stessa "
         "cifra."},
        {"Grupos disjuntos",
         "As casas que ocupam o mesmo lugar nos seus blocos nunca contêm o mesmo algarismo."},
    }},
    .in_terminal = "Disjoint groups: cells in the same place of their boxes differ.",
    .is_hidden = true,
};

}  // namespace

void Draw(const v1::DisjointGroups& /*rule*/, Sketcher& sketcher) {
  sketcher.Explain(kDisjointLegend);
}

}  // namespace nonet
