#include "solver/rules/kinds.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kAntiKnightLegend = {
    .in_print = {{
        {"Anti-Knight",
         "Two cells that are a chess knight’s move apart never hold the same digit."},
        {"Anti-Springer",
         "Zwei Felder, die einen Springerzug auseinanderliegen, enthalten nie dieselbe Ziffer."},
        {"Anti-cavalier",
         "Deux cases séparées par un saut de cavalier ne contiennent jamais le même chiffre."},
        {"Anticaballo",
         "Dos casillas a un salto de caballo de ajedrez nunca contienen la misma cifra."},
        {"Anti-cavallo",
         "Due caselle a una mossa di cavallo di distanza non contengono mai la stessa cifra."},
        {"Anticavalo", "Duas casas a um salto de cavalo de xadrez nunca contêm o mesmo algarismo."},
    }},
    .in_terminal = "Anti-knight: cells a knight's move apart differ.",
    .is_hidden = true,
};

constexpr Legend kAntiKingLegend = {
    .in_print = {{
        {"Anti-King", "Two cells that touch, even at a corner, never hold the same digit."},
        {"Anti-König",
         "Zwei Felder, die sich berühren, auch nur an einer Ecke, enthalten nie dieselbe Ziffer."},
        {"Anti-roi",
         "Deux cases qui se touchent, même par un coin, ne contiennent jamais le même chiffre."},
        {"Antirrey",
         "Dos casillas que se tocan, aunque sea por una esquina, nunca contienen la misma cifra."},
        {"Anti-re",
         "Due caselle che si toccano, anche solo in un angolo, non contengono mai la stessa "
         "cifra."},
        {"Antirrei",
         "Duas casas que se tocam, mesmo que por um canto, nunca contêm o mesmo algarismo."},
    }},
    .in_terminal = "Anti-king: cells that touch at a corner differ.",
    .is_hidden = true,
};

}  // namespace

void Draw(const AntiKnight& /*rule*/, Sketcher& sketcher) { sketcher.Explain(kAntiKnightLegend); }

void Draw(const AntiKing& /*rule*/, Sketcher& sketcher) { sketcher.Explain(kAntiKingLegend); }

}  // namespace nonet
