#ifndef NONET_SOLVER_MODEL_GRID_H_
#define NONET_SOLVER_MODEL_GRID_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"

namespace nonet {

// The cells of a puzzle, each empty or holding a digit.
class Grid {
 public:
  explicit Grid(const Geometry& geometry) : Grid(geometry.size(), geometry.cell_count()) {}
  // A single grid.
  explicit Grid(int size = kClassicSize) : Grid(size, size * size) {}

  // Reads one symbol for each cell: '.' or '0', '1' to '9', 'A' to 'P'. Takes the shape
  // of the geometry, or of a single grid. An error names the first cell that does not fit.
  absl::Status Parse(std::string_view symbols, const Geometry& geometry);
  absl::Status Parse(std::string_view symbols, int size);

  // Replaces the contents of `symbols`, reusing its memory.
  void WriteSymbols(std::string& symbols) const;
  std::string Symbols() const;

  int size() const { return size_; }  // the number of digits
  int cell_count() const { return static_cast<int>(numbers_.size()); }
  auto cells() const { return FirstN<Cell>(cell_count()); }
  int CountFilled() const;

  std::optional<Digit> operator[](Cell cell) const {
    const int number = numbers_[cell.index()];
    return number == 0 ? std::nullopt : std::optional(DigitFromNumber(number));
  }
  // The digit of a cell that is not empty.
  Digit DigitAt(Cell cell) const { return DigitFromNumber(numbers_[cell.index()]); }
  void Set(Cell cell, Digit digit) { numbers_[cell.index()] = NumberOf(digit); }
  void Clear(Cell cell) { numbers_[cell.index()] = 0; }

  // Each cell's digit as a number, or 0. For vector code.
  std::span<const uint8_t> numbers() const { return numbers_; }
  std::span<uint8_t> numbers() { return numbers_; }

  // Faster than assignment, when both have the same size.
  void CopyFrom(const Grid& other) {
    Reshape(other.size_, other.cell_count());
    std::ranges::copy(other.numbers(), numbers_.data());
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Grid(int size, int cell_count) : size_(size), numbers_(cell_count) {}

  void Reshape(int size, int count) {
    if (size != size_ || count != cell_count()) *this = Grid(size, count);
  }
  absl::Status ReadSymbols(std::string_view symbols, absl::FunctionRef<std::string(Cell)> name_of);

  int size_;
  absl::InlinedVector<uint8_t, kClassicCells> numbers_;
};

// Each cell's remaining digits. A cell with one is solved.
using Candidates = VectorBy<Cell, DigitSet>;

// The side of a square board with this many cells, if Nonet has that size.
std::optional<int> SizeWithCells(size_t cell_count);

char SymbolOf(Digit digit);

// The name of a cell of a single grid, such as "r3c7".
std::string CellName(Cell cell, int size);

void AppendCellNames(std::span<const int32_t> cells, const Geometry& geometry,
                     std::string_view separator, std::string& out);

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_GRID_H_
