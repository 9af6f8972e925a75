#include "generator/grids/symmetry.h"

#include <algorithm>
#include <vector>

#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

Cell ImageOf(Cell cell, v1::Symmetry symmetry, int size) {
  const int row = cell.index() / size;
  const int column = cell.index() % size;
  const int last = size - 1;
  switch (symmetry) {
    case v1::SYMMETRY_ROTATE180:
      return Cell((last - row) * size + last - column);
    case v1::SYMMETRY_ROTATE90:
      return Cell(column * size + last - row);
    case v1::SYMMETRY_LEFT_RIGHT:
      return Cell(row * size + last - column);
    case v1::SYMMETRY_TOP_BOTTOM:
      return Cell((last - row) * size + column);
    case v1::SYMMETRY_DIAGONAL:
      return Cell(column * size + row);
    default:
      return cell;
  }
}

}  // namespace

std::vector<Orbit> OrbitsOf(v1::Symmetry symmetry, int size) {
  std::vector<Orbit> orbits;
  for (const Cell first : FirstN<Cell>(size * size)) {
    Orbit orbit;
    Cell cell = first;
    do {
      orbit.push_back(cell);
      cell = ImageOf(cell, symmetry, size);
    } while (cell > first);
    if (cell == first) orbits.push_back(orbit);
  }
  return orbits;
}

bool HasSymmetry(const Grid& givens, v1::Symmetry symmetry) {
  return std::ranges::all_of(givens.cells(), [&](Cell cell) {
    return givens[cell].has_value() == givens[ImageOf(cell, symmetry, givens.size())].has_value();
  });
}

v1::Symmetry SymmetryOf(const Grid& givens) {
  for (const v1::Symmetry symmetry :
       {v1::SYMMETRY_ROTATE90, v1::SYMMETRY_ROTATE180, v1::SYMMETRY_LEFT_RIGHT,
        v1::SYMMETRY_TOP_BOTTOM, v1::SYMMETRY_DIAGONAL}) {
    if (givens.CountFilled() > 0 && HasSymmetry(givens, symmetry)) return symmetry;
  }
  return v1::SYMMETRY_NONE;
}

}  // namespace nonet
