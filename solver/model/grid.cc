#include "solver/model/grid.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_format.h"
#include "solver/model/geometry.h"
#include "solver/model/symbols.h"
#include "solver/model/types.h"

namespace nonet {

absl::Status Grid::Parse(std::string_view symbols, const Geometry& geometry) {
  if (geometry.is_single_grid()) return Parse(symbols, geometry.size());
  if (std::ssize(symbols) != geometry.cell_count()) {
    return absl::InvalidArgumentError(
        absl::StrFormat("%d cells, but the grids have %d", symbols.size(), geometry.cell_count()));
  }
  Reshape(geometry.size(), geometry.cell_count());
  return ReadSymbols(symbols, [&](Cell cell) { return geometry.NameOf(cell); });
}

absl::Status Grid::Parse(std::string_view symbols, int size) {
  const int count = size * size;
  if (std::ssize(symbols) != count) {
    return absl::InvalidArgumentError(
        absl::StrFormat("%d cells, but a %dx%d grid has %d", symbols.size(), size, size, count));
  }
  Reshape(size, count);
  return ReadSymbols(symbols, [&](Cell cell) { return CellName(cell, size); });
}

absl::Status Grid::ReadSymbols(std::string_view symbols,
                               absl::FunctionRef<std::string(Cell)> name_of) {
  if (SymbolsToNumbers(symbols, size_, numbers_.data())) return absl::OkStatus();
  int bad = 0;
  while (numbers_[bad] <= size_) ++bad;
  std::ranges::fill(numbers_, 0);
  return absl::InvalidArgumentError(
      absl::StrFormat("%s holds '%s', which is not a digit of a %dx%d grid", name_of(Cell(bad)),
                      absl::CHexEscape(symbols.substr(bad, 1)), size_, size_));
}

void Grid::WriteSymbols(std::string& symbols) const {
  symbols.resize(numbers_.size());
  NumbersToSymbols(numbers_, symbols.data());
}

std::string Grid::Symbols() const {
  std::string symbols;
  WriteSymbols(symbols);
  return symbols;
}

int Grid::CountFilled() const {
  return cell_count() - static_cast<int>(std::ranges::count(numbers_, 0));
}

std::optional<int> SizeWithCells(size_t cell_count) {
  const auto size = static_cast<size_t>(std::sqrt(cell_count));
  if (size < kMinSize || size > kMaxSize || size * size != cell_count) return std::nullopt;
  return size;
}

char SymbolOf(Digit digit) { return "123456789ABCDEFGHIJKLMNOP"[digit.index()]; }

std::string CellName(Cell cell, int size) {
  return SquareName({cell.index() / size, cell.index() % size});
}

// A file of faulty puzzles names millions of cells, so this writes bytes directly.
void AppendCellNames(std::span<const int32_t> cells, const Geometry& geometry,
                     std::string_view separator, std::string& out) {
  constexpr size_t kLongestName = 6;
  const size_t start = out.size();
  out.resize(start + cells.size() * (kLongestName + separator.size()));
  char* next = &out[start];
  const auto write = [&](char axis, int number) {
    *next++ = axis;
    if (number >= 10) *next++ = static_cast<char>('0' + number / 10);
    *next++ = static_cast<char>('0' + number % 10);
  };
  for (const int32_t cell : cells) {
    if (next != &out[start]) {
      for (const char c : separator) *next++ = c;
    }
    const Square square = geometry.SquareOf(Cell(cell));
    write('r', square.row + 1);
    write('c', square.column + 1);
  }
  out.resize(next - out.data());
}

}  // namespace nonet
