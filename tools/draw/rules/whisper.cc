#include <span>
#include <vector>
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

constexpr Legend kWhisperLegend = {
    .in_print = {{
        {"Whispers",
         "Successive digits on a zigzag line differ by at least 5, or by at least the number on "
         "the line."},
        {"Flüsterlinien",
         "Aufeinanderfolgende Ziffern auf einer Zickzacklinie unterscheiden sich um mindestens 5 "
         "oder um mindestens die Zahl auf der Linie."},
        {"Murmures",
         "Deux chiffres successifs d’une ligne en zigzag diffèrent d’au moins 5, ou d’au moins le "
         "nombre inscrit sur la ligne."},
        {"Susurros",
         "Las cifras sucesivas de una línea en zigzag difieren al menos en 5, o al menos en el "
         "número de la línea."},
        {"Sussurri",
         "Le cifre successive di una linea a zigzag differiscono di almeno 5, o almeno del numero "
         "sulla linea."},
        {"Sussurros",
         "Os algarismos sucessivos de uma linha em zigue-zague diferem em pelo menos 5, ou pelo "
         "menos no número da linha."},
    }},
    .in_terminal =
        "Whispers: successive digits on these lines differ by at least the number given.",
};

std::vector<Point> Zigzag(std::span<const Point> line) {
  std::vector<Point> points = {line.front()};
  for (size_t i = 1; i < line.size(); ++i) {
    const Point step = line[i] - line[i - 1];
    const int turns = LengthOf(step) > 1 ? 8 : 6;
    const Point across = 0.07 * QuarterTurned(UnitAlong(step));
    for (int turn = 0; turn < turns; ++turn)
      points.push_back(line[i - 1] + (turn + 0.5) / turns * step +
                       (turn % 2 == 0 ? 1 : -1) * across);
  }
  if (line.size() > 1) points.push_back(line.back());
  return points;
}

}  // namespace

void Draw(const v1::Whisper& whisper, Sketcher& sketcher) {
  sketcher.Explain(kWhisperLegend);
  const std::vector<Point> line = sketcher.Trace(whisper.cells());
  sketcher.Add(Layer::kThreads, {Zigzag(line), 0.06, kLineInk});
  const int least = sketcher.topology().primitives().clues[sketcher.clue()].numbers.front();
  if (least != 5 && line.size() > 1) {
    // Off the side between the cells, where it would look like a dot.
    const Point place = line[0] + 0.3 * (line[1] - line[0]);
    sketcher.Add(Layer::kTokens, {{place}, 0.3, kWhite});
    sketcher.Write({absl::StrCat(least), place, kSmallLabel});
  }
  sketcher.List(absl::StrCat(least, ":", sketcher.Names(whisper.cells(), "-")));
}

}  // namespace nonet
