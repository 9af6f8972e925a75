#include "tools/formats/parsing/squared_canvas.h"
#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "absl/strings/ascii.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/rules/layouts.h"

namespace nonet {
namespace {

bool RepeatsInALine(std::string_view givens, int size) {
  std::set<std::pair<int, char>> seen;
  for (int cell = 0; cell < std::ssize(givens); ++cell) {
    for (const int line : {cell / size, size + cell % size}) {
      if (givens[cell] != '.' && !seen.emplace(line, givens[cell]).second) return true;
    }
  }
  return false;
}

}  // namespace

void RecognizeSquaredCanvas(int size, v1::Puzzle& puzzle) {
  const std::string& square = puzzle.givens();
  const auto givens_in = [](std::string_view symbols) {
    return std::ranges::count_if(symbols, absl::ascii_isalnum);
  };
  if (size <= kClassicSize || std::ranges::any_of(square, absl::ascii_isalpha) ||
      givens_in(square) < 2 * size || !RepeatsInALine(square, size))
    return;
  std::vector<v1::Puzzle> readings;
  for (const GridLayout& layout : KnownLayouts()) {
    const Geometry geometry = Geometry::Create(kClassicSize, layout.corners).value();
    if (geometry.rows() != size || geometry.columns() != size) continue;
    std::string symbols;
    for (const Cell cell : geometry.cells())
      symbols += square[geometry.SquareOf(cell).row * size + geometry.SquareOf(cell).column];
    if (givens_in(symbols) != givens_in(square)) continue;
    readings.emplace_back().set_givens(symbols);
    WriteRules({.grids = layout.corners}, readings.back());
  }
  if (readings.size() == 1) puzzle = readings.front();
}

}  // namespace nonet
