#include "generator/symmetry.h"

#include <vector>

#include "proto/puzzle.pb.h"
#include "solver/board/types.h"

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

}  // namespace nonet
