#include "proto/constraint.pb.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr Legend kOddLegend = {
    .in_print = {{
        {"Odd", "A cell with a grey disc holds an odd digit."},
        {"Ungerade", "Ein Feld mit einer grauen Scheibe enthält eine ungerade Ziffer."},
        {"Impair", "Une case marquée d’un disque gris contient un chiffre impair."},
        {"Impar", "Una casilla con un disco gris contiene una cifra impar."},
        {"Dispari", "Una casella con un disco grigio contiene una cifra dispari."},
        {"Ímpar", "Uma casa com um disco cinza contém um algarismo ímpar."},
    }},
    .in_terminal = "Odd: a cell with o, or listed here, holds an odd digit.",
};

constexpr Legend kEvenLegend = {
    .in_print = {{
        {"Even", "A cell with a grey square holds an even digit."},
        {"Gerade", "Ein Feld mit einem grauen Quadrat enthält eine gerade Ziffer."},
        {"Pair", "Une case marquée d’un carré gris contient un chiffre pair."},
        {"Par", "Una casilla con un cuadrado gris contiene una cifra par."},
        {"Pari", "Una casella con un quadrato grigio contiene una cifra pari."},
        {"Par", "Uma casa com um quadrado cinza contém um algarismo par."},
    }},
    .in_terminal = "Even: a cell with e, or listed here, holds an even digit.",
};

// Darker than a bulb, which it may lie on.
constexpr Colour kParityInk = Grey(0.33);

}  // namespace

void Draw(const v1::Odd& odd, Sketcher& sketcher) {
  sketcher.Explain(kOddLegend);
  // A white rim keeps it from looking like the bulb of a line that ends there.
  sketcher.Add(Layer::kFigures, {{sketcher.CentreOf(odd.cell())}, 0.68, kWhite});
  sketcher.Add(Layer::kFigures, {{sketcher.CentreOf(odd.cell())}, 0.58, kParityInk});
  sketcher.Tag(odd.cell(), 'o');
}

void Draw(const v1::Even& even, Sketcher& sketcher) {
  sketcher.Explain(kEvenLegend);
  sketcher.Add(Layer::kFigures, {.points = SquareAround(sketcher.CentreOf(even.cell()), 0.58),
                                 .colour = kParityInk,
                                 .is_solid = true});
  sketcher.Tag(even.cell(), 'e');
}

}  // namespace nonet
