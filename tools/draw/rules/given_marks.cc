#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include "absl/strings/str_cat.h"
#include "proto/constraint.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kGivenMarksLegend = {
    .in_print = {{
        {"Given Marks", "A cell with small digits holds one of them."},
        {"Kandidaten", "Ein Feld mit kleinen Ziffern enthält eine davon."},
        {"Candidats donnés", "Une case portant de petits chiffres contient l’un d’eux."},
        {"Candidatos dados", "Una casilla con cifras pequeñas contiene una de ellas."},
        {"Candidati dati", "Una casella con cifre piccole ne contiene una."},
        {"Candidatos dados", "Uma casa com algarismos pequenos contém um deles."},
    }},
    .in_terminal = "Given marks: each of these cells holds one of its digits.",
};

}  // namespace

void Draw(const v1::GivenMarks& marks, Sketcher& sketcher) {
  sketcher.Explain(kGivenMarksLegend);
  std::string symbols;
  for (const int digit : std::set(marks.digits().begin(), marks.digits().end()))
    symbols += SymbolOf(DigitFromNumber(digit));
  sketcher.List(absl::StrCat(sketcher.geometry().NameOf(Cell(marks.cell())), ":", symbols));
  sketcher.Occupy(sketcher.CentreOf(marks.cell()));
  const auto count = static_cast<int>(symbols.size());
  const int lines = count <= 4 ? 1 : static_cast<int>(std::sqrt(count));
  const int across = (count + lines - 1) / lines;
  const double size = std::min(kSmallLabel, 0.85 / lines);
  for (int line = 0; line * across < count; ++line) {
    sketcher.Write(
        {.words = symbols.substr(line * across, across),
         .centre = sketcher.CentreOf(marks.cell()) + Point{0, (line - (lines - 1) / 2.0) * size},
         .size = size,
         .yields_to_digit = true});
  }
}

}  // namespace nonet
