#include "generator/rules/cages.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "generator/grids/random.h"
#include "generator/grids/symmetry.h"
#include "generator/rules/neighbours.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

using Shape = std::vector<Cell>;

constexpr int kLargestCage = 5;

// Each cell's cage, named by one of its cells.
using Partition = VectorBy<Cell, Cell>;

class CageMaker {
 public:
  CageMaker(const Grid& solution, v1::Symmetry symmetry, Random& random,
            absl::FunctionRef<bool(const std::vector<Cage>&)> is_unique)
      : solution_(solution),
        random_(random),
        is_unique_(is_unique),
        order_(solution.cells().begin(), solution.cells().end()),
        partition_(order_.begin(), order_.end()) {
    if (symmetry == v1::SYMMETRY_NONE) return;
    const Geometry geometry = Geometry::WithoutRegions(solution.size());
    for (const Cell cell : geometry.cells())
      images_.push_back(*geometry.CellAt(ImageOf(geometry.SquareOf(cell), symmetry, geometry)));
  }

  std::vector<Cage> Run(std::span<const Cage> kept, std::span<const int> sizes) {
    AnyCells free = AnyCells::Below(solution_.cell_count());
    for (const Cage& cage : kept) {
      for (const Cell cell : cage.cells) {
        partition_[cell] = cage.cells.front();
        free.Erase(cell);
      }
    }
    std::erase_if(order_, [&](Cell cell) { return !free.Contains(cell); });
    random_.Shuffle(order_);
    Adopt(Plan(free, sizes));
    for (const Cell cell : order_) AbsorbIfSingle(cell);
    return CagesOf(partition_);
  }

 private:
  // The shape's cells as one cage, and likewise its images. Those that meet become one.
  Partition Joined(Partition partition, Shape shape) const {
    for (const Shape first = shape; true;) {
      for (const Cell cell : shape)
        std::ranges::replace(partition, Cell(partition[cell]), Cell(partition[shape.front()]));
      for (Cell& cell : shape) cell = images_[cell];
      if (shape == first) return partition;
    }
  }

  bool FitsWithImages(Cell cell, Shape shape) const {
    shape.push_back(cell);
    return std::ranges::all_of(CagesOf(Joined(partition_, shape)), [&](const Cage& cage) {
      DigitSet digits;
      for (const Cell member : cage.cells) digits.Insert(solution_.DigitAt(member));
      return std::ssize(cage.cells) == digits.size() &&
             digits.size() <= std::min(kLargestCage, solution_.size() - 1);
    });
  }

  void TakeWithImages(Cell cell, AnyCells& free) const {
    for (; free.Contains(cell); cell = images_.empty() ? cell : images_[cell]) free.Erase(cell);
  }

  bool Fits(Cell cell, const Shape& shape) const {
    if (!images_.empty()) return FitsWithImages(cell, shape);
    return std::ranges::none_of(shape,
                                [&](Cell other) { return solution_[other] == solution_[cell]; });
  }

  // Starts each shape in the most hemmed-in cell, which would otherwise be left alone.
  std::vector<Shape> Plan(AnyCells free, std::span<const int> sizes) {
    const auto free_neighbours = [&](Cell cell) {
      if (!free.Contains(cell)) return 5;
      return static_cast<int>(std::ranges::count_if(
          NeighboursOf(cell, solution_.size()), [&](Cell next) { return free.Contains(next); }));
    };
    std::vector<Shape> shapes;
    while (!free.empty()) {
      Shape shape = {*std::ranges::min_element(order_, {}, free_neighbours)};
      TakeWithImages(shape[0], free);
      const int planned =
          std::min(sizes[random_.Below(static_cast<int>(sizes.size()))], solution_.size() - 1);
      while (std::ssize(shape) < planned) {
        AnyCells options;
        for (const Cell cell : shape) {
          for (const Cell next : NeighboursOf(cell, solution_.size())) {
            if (free.Contains(next) && Fits(next, shape)) options.Insert(next);
          }
        }
        if (options.empty()) break;
        shape.push_back(random_.Pick(options));
        TakeWithImages(shape.back(), free);
      }
      if (shape.size() > 1) shapes.push_back(std::move(shape));
    }
    random_.Shuffle(shapes);
    return shapes;
  }

  // Tries all the shapes at once, and if that fails, each half in turn.
  void Adopt(std::span<const Shape> shapes) {
    if (shapes.empty() || TryAdopting(shapes)) return;
    if (shapes.size() == 1) return;
    Adopt(shapes.first(shapes.size() / 2));
    Adopt(shapes.subspan(shapes.size() / 2));
  }

  bool TryAdopting(std::span<const Shape> shapes) {
    Partition trial = partition_;
    for (const Shape& shape : shapes) {
      if (images_.empty()) {
        for (const Cell cell : shape) trial[cell] = shape.front();
      } else {
        trial = Joined(std::move(trial), shape);
      }
    }
    if (!is_unique_(CagesOf(trial))) return false;
    partition_ = std::move(trial);
    return true;
  }

  Shape ShapeAround(Cell cell) const {
    Shape shape;
    for (const Cell other : solution_.cells()) {
      if (partition_[other] == partition_[cell]) shape.push_back(other);
    }
    return shape;
  }

  // Joins a lone cell to the smallest neighbour that can take it.
  void AbsorbIfSingle(Cell cell) {
    if (ShapeAround(cell).size() > 1) return;
    std::vector<Shape> options;
    for (const Cell next : NeighboursOf(cell, solution_.size())) {
      Shape shape = ShapeAround(next);
      if (shape.size() < kLargestCage && Fits(cell, shape) &&
          std::ranges::count(options, shape) == 0) {
        options.push_back(std::move(shape));
      }
    }
    std::ranges::stable_sort(options, {}, &Shape::size);
    for (Shape& shape : options) {
      shape.push_back(cell);
      if (TryAdopting({&shape, 1})) return;
    }
  }

  // In order of their first cells.
  std::vector<Cage> CagesOf(const Partition& partition) const {
    std::vector<Cage> cages;
    VectorBy<Cell, int> positions(partition.size(), -1);
    for (const Cell cell : solution_.cells()) {
      int& position = positions[partition[cell]];
      if (position < 0) {
        position = static_cast<int>(cages.size());
        cages.push_back({.cells = {}, .sum = 0});
      }
      cages[position].cells.push_back(cell);
      *cages[position].sum += NumberOf(solution_.DigitAt(cell));
    }
    return cages;
  }

  const Grid& solution_;
  Random& random_;
  absl::FunctionRef<bool(const std::vector<Cage>&)> is_unique_;
  std::vector<Cell> order_;
  Partition partition_;
  VectorBy<Cell, Cell> images_;  // empty without symmetry
};

}  // namespace

std::vector<Cage> MakeCages(const Grid& solution, std::span<const Cage> kept,
                            std::span<const int> sizes, v1::Symmetry symmetry, Random& random,
                            absl::FunctionRef<bool(const std::vector<Cage>&)> is_unique) {
  return CageMaker(solution, symmetry, random, is_unique).Run(kept, sizes);
}

bool HasSwappableRectangle(std::span<const Cage> cages, const Grid& solution) {
  const int size = solution.size();
  ArrayBy<Cell, const Cage*, kMaxSize * kMaxSize> cage_of;
  for (const Cage& cage : cages) {
    for (const Cell cell : cage.cells) cage_of[cell] = &cage;
  }
  // From the pair of cells that starts at `first`, to each later pair that is parallel.
  const auto has_partner = [&](Cell first, int along, int across, int pairs) {
    const Cell second(first.index() + along);
    for (int i = 1; i <= pairs && cage_of[first] == cage_of[second]; ++i) {
      const Cell third(first.index() + i * across);
      const Cell fourth(third.index() + along);
      if (solution[third] == solution[second] && solution[fourth] == solution[first])
        return cage_of[third] == cage_of[fourth];
    }
    return false;
  };
  return std::ranges::any_of(solution.cells(), [&](Cell cell) {
    const int rows_below = size - 1 - cell.index() / size;
    const int columns_beyond = size - 1 - cell.index() % size;
    return (columns_beyond > 0 && has_partner(cell, 1, size, rows_below)) ||
           (rows_below > 0 && has_partner(cell, size, 1, columns_beyond));
  });
}

}  // namespace nonet
