#include "solver/model/grid.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_format.h"
#include "solver/model/symbols.h"
#include "solver/model/types.h"

namespace nonet {

Grid::Grid(int size) : size_(size), numbers_(cell_count()) {}

absl::Status Grid::Parse(std::string_view symbols, int size) {
  const int count = size * size;
  if (std::ssize(symbols) != count) {
    return absl::InvalidArgumentError(
        absl::StrFormat("%d cells, but a %dx%d grid has %d", symbols.size(), size, size, count));
  }
  if (size != size_) *this = Grid(size);

  uint8_t* const numbers = numbers_.data();
  if (SymbolsToNumbers(symbols, size, numbers)) return absl::OkStatus();

  int bad = 0;
  while (numbers[bad] <= size) ++bad;
  *this = Grid(size);
  return absl::InvalidArgumentError(absl::StrFormat(
      "%s holds '%s', which is not a digit of a %dx%d grid", CellName(Cell(bad), size),
      absl::CHexEscape(symbols.substr(bad, 1)), size, size));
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
  std::string name;
  const int32_t index = cell.index();
  AppendCellNames({&index, 1}, size, "", name);
  return name;
}

// A file of faulty puzzles names millions of cells, so this writes bytes directly.
void AppendCellNames(std::span<const int32_t> cells, int size, std::string_view separator,
                     std::string& out) {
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
    write('r', cell / size + 1);
    write('c', cell % size + 1);
  }
  out.resize(next - out.data());
}

}  // namespace nonet
