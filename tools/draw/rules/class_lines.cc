#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"

namespace nonet {
namespace {

constexpr Legend kEntropicLegend = {
    .in_print = {{
        {"Entropic",
         "Any three successive cells on a line of beads hold a low, a middle and a high digit (in "
         "a 9×9 grid: 1–3, 4–6 and 7–9)."},
        {"Entropie",
         "Je drei aufeinanderfolgende Felder einer Perlenlinie enthalten eine kleine, eine "
         "mittlere und eine große Ziffer (bei 9×9: 1–3, 4–6 und 7–9)."},
        {"Entropie",
         "Trois cases successives d’une ligne de perles contiennent un petit chiffre, un moyen et "
         "un grand (en 9×9, 1–3, 4–6 et 7–9)."},
        {"Entropía",
         "Tres casillas sucesivas de una línea de cuentas contienen una cifra baja, una media y "
         "una alta (en 9×9: 1–3, 4–6 y 7–9)."},
        {"Entropia",
         "Tre caselle successive di una linea di perline contengono una cifra bassa, una media e "
         "una alta (nel 9×9: 1–3, 4–6 e 7–9)."},
        {"Entropia",
         "Três casas sucessivas de uma linha de contas contêm um algarismo baixo, um médio e um "
         "alto (no 9×9: 1–3, 4–6 e 7–9)."},
    }},
    .in_terminal = "Entropic: any three cells in a row on these lines are low, middle and high.",
};

constexpr Legend kModularLegend = {
    .in_print = {{
        {"Modular",
         "Any three successive digits on a dash-dot line leave three different remainders when "
         "divided by 3."},
        {"Modulo",
         "Je drei aufeinanderfolgende Ziffern einer Strichpunktlinie haben beim Teilen durch 3 "
         "drei verschiedene Reste."},
        {"Modulaire",
         "Trois chiffres successifs d’une ligne de traits et de points ont trois restes différents "
         "dans la division par 3."},
        {"Modular",
         "Tres cifras sucesivas de una línea de rayas y puntos dan tres restos distintos al "
         "dividirlas entre 3."},
        {"Modulare",
         "Tre cifre successive di una linea a tratto e punto danno tre resti diversi se divise per "
         "3."},
        {"Modular",
         "Três algarismos sucessivos de uma linha de traços e pontos deixam três restos diferentes "
         "na divisão por 3."},
    }},
    .in_terminal =
        "Modular: any three cells in a row on these lines differ in their remainder by 3.",
};

}  // namespace

void Draw(const v1::EntropicLine& line, Sketcher& sketcher) {
  sketcher.Explain(kEntropicLegend);
  sketcher.Add(Layer::kThreads,
               {sketcher.TraceApart(line.cells()), 0.16, kLineInk, {0.001, 0.198}});
  sketcher.List(sketcher.Names(line.cells(), "-"));
}

void Draw(const v1::ModularLine& line, Sketcher& sketcher) {
  sketcher.Explain(kModularLegend);
  sketcher.Add(Layer::kThreads,
               {sketcher.TraceApart(line.cells()), 0.075, kThreadInk, {0.22, 0.13, 0.001, 0.13}});
  sketcher.List(sketcher.Names(line.cells(), "-"));
}

}  // namespace nonet
