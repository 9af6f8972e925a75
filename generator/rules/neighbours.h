#ifndef NONET_GENERATOR_RULES_NEIGHBOURS_H_
#define NONET_GENERATOR_RULES_NEIGHBOURS_H_

#include "solver/model/fixed_list.h"
#include "solver/model/types.h"

namespace nonet {

// The cells that share a side with `cell`, in reading order.
inline FixedList<Cell, 4> NeighboursOf(Cell cell, int size) {
  const int index = cell.index();
  FixedList<Cell, 4> neighbours;
  if (index >= size) neighbours.push_back(Cell(index - size));
  if (index % size > 0) neighbours.push_back(Cell(index - 1));
  if (index % size < size - 1) neighbours.push_back(Cell(index + 1));
  if (index < size * (size - 1)) neighbours.push_back(Cell(index + size));
  return neighbours;
}

}  // namespace nonet

#endif  // NONET_GENERATOR_RULES_NEIGHBOURS_H_
