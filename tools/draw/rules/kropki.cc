#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr Legend kWhiteDotLegend = {
    .in_print = {{
        {"White Dots",
         "Two digits with a white dot between them differ by 1, or by the number in the dot."},
        {"Weiße Punkte",
         "Zwei Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1 oder um die Zahl "
         "im Punkt."},
        {"Points blancs",
         "Deux chiffres séparés par un point blanc diffèrent de 1, ou du nombre inscrit dans le "
         "point."},
        {"Puntos blancos",
         "Dos cifras unidas por un punto blanco difieren en 1, o en el número del punto."},
        {"Punti bianchi",
         "Due cifre unite da un punto bianco differiscono di 1, o del numero nel punto."},
        {"Pontos brancos",
         "Dois algarismos unidos por um ponto branco diferem em 1, ou no número do ponto."},
    }},
    .in_terminal = "White dot: digits with o between them differ by 1, or by the number given.",
    .family = "Kropki",
};

constexpr Legend kBlackDotLegend = {
    .in_print = {{
        {"Black Dots",
         "Of two digits with a black dot between them, one is twice the other, or as many times as "
         "the dot says."},
        {"Schwarze Punkte",
         "Von zwei Ziffern mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen "
         "oder das Vielfache, das der Punkt nennt."},
        {"Points noirs",
         "De deux chiffres séparés par un point noir, l’un est le double de l’autre, ou le "
         "multiple qu’indique le point."},
        {"Puntos negros",
         "De dos cifras unidas por un punto negro, una es el doble de la otra, o el múltiplo que "
         "indica el punto."},
        {"Punti neri",
         "Di due cifre unite da un punto nero, una è il doppio dell’altra, o il multiplo indicato "
         "nel punto."},
        {"Pontos pretos",
         "De dois algarismos unidos por um ponto preto, um é o dobro do outro, ou o múltiplo "
         "indicado no ponto."},
    }},
    .in_terminal = "Black dot: digits with * between them are in the ratio 2, or that given.",
    .family = "Kropki",
};

constexpr Legend kNonConsecutiveLegend = {
    .in_print = {{
        {"Non-Consecutive",
         "Digits in cells that share a side never differ by 1, unless a dot joins them."},
        {"Nicht fortlaufend",
         "Ziffern in Feldern mit einer gemeinsamen Seite unterscheiden sich nie um 1, außer wenn "
         "ein Punkt sie verbindet."},
        {"Non consécutif",
         "Les chiffres de deux cases ayant un côté commun ne diffèrent jamais de 1, sauf si un "
         "point les relie."},
        {"No consecutivo",
         "Las cifras de casillas con un lado común nunca difieren en 1, salvo que las una un "
         "punto."},
        {"Non consecutivo",
         "Le cifre di caselle con un lato in comune non differiscono mai di 1, a meno che un punto "
         "le unisca."},
        {"Não consecutivo",
         "Os algarismos de casas com um lado comum nunca diferem em 1, a menos que um ponto os "
         "una."},
    }},
    .in_terminal = "Non-consecutive: neighbours without a dot do not differ by 1.",
    .is_hidden = true,
};

constexpr Legend kAllBlackDotsLegend = {
    .in_print = {{
        {"All Black Dots Given",
         "Wherever a black dot would fit, there is a dot of one colour or the other."},
        {"Alle schwarzen Punkte gegeben",
         "Wo immer ein schwarzer Punkt passen würde, steht ein schwarzer oder weißer Punkt."},
        {"Tous les points noirs",
         "Partout où un point noir conviendrait, il y a un point, noir ou blanc."},
        {"Todos los puntos negros",
         "Donde cabría un punto negro hay siempre un punto, negro o blanco."},
        {"Tutti i punti neri", "Ovunque starebbe un punto nero c’è un punto, nero o bianco."},
        {"Todos os pontos pretos",
         "Onde caberia um ponto preto há sempre um ponto, preto ou branco."},
    }},
    .in_terminal = "All black dots given: neighbours without a dot are not in such a ratio.",
    .is_hidden = true,
};

void DrawDot(std::span<const int32_t> cells, char sign, const std::string& number,
             Sketcher& sketcher) {
  const bool is_black = sign == '*';
  const Path dot = {{sketcher.PlaceBetween(cells)},
                    0.25 + 0.11 * static_cast<double>(number.size())};
  is_black ? sketcher.Add(Layer::kTokens, dot) : sketcher.AddHollow(Layer::kTokens, dot, 0.025);
  if (!number.empty())
    sketcher.Write({number, dot.points[0], kSmallLabel, is_black ? kWhite : kBlack});
  sketcher.Sign(cells, number.empty() ? std::optional(sign) : std::nullopt,
                absl::StrCat("(", number.empty() ? std::string{sign} : number, ")"));
}

}  // namespace

void Draw(const v1::WhiteDot& dot, Sketcher& sketcher) {
  sketcher.Explain(kWhiteDotLegend);
  DrawDot(dot.cells(), 'o', dot.difference() > 1 ? absl::StrCat(dot.difference()) : "", sketcher);
}

void Draw(const v1::BlackDot& dot, Sketcher& sketcher) {
  sketcher.Explain(kBlackDotLegend);
  DrawDot(dot.cells(), '*', dot.has_ratio() && dot.ratio() != 2 ? absl::StrCat(dot.ratio()) : "",
          sketcher);
}

void Draw(const v1::NonConsecutive& /*rule*/, Sketcher& sketcher) {
  sketcher.Explain(kNonConsecutiveLegend);
}

void Draw(const v1::AllBlackDotsGiven& /*rule*/, Sketcher& sketcher) {
  sketcher.Explain(kAllBlackDotsLegend);
}

}  // namespace nonet
