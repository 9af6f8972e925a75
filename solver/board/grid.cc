#include "solver/board/grid.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_format.h"
#include "solver/board/types.h"

namespace nonet {
namespace {

constexpr uint8_t kNotASymbol = 0xFF;

// Both conversions are free of branches and tables, so that loops over them vectorize.
constexpr uint8_t ToNumber(uint8_t symbol) {
  const uint8_t digit = symbol - '0';
  const uint8_t letter = symbol - 'A';
  const uint8_t other = symbol == '.' ? 0 : kNotASymbol;
  const uint8_t beyond_nine = letter < 16 ? letter + 10 : other;
  return digit < 10 ? digit : beyond_nine;
}

constexpr char ToSymbol(uint8_t number) {
  const uint8_t filled = number + (number > 9 ? 'A' - 10 : '0');
  return static_cast<char>(number == 0 ? '.' : filled);
}

}  // namespace

Grid::Grid(int size) : size_(size), numbers_(cell_count()) {}

absl::Status Grid::Parse(std::string_view symbols, int size) {
  const int count = size * size;
  if (std::ssize(symbols) != count) {
    return absl::InvalidArgumentError(
        absl::StrFormat("%d cells, but a %dx%d grid has %d", symbols.size(), size, size, count));
  }
  if (size != size_) *this = Grid(size);

  uint8_t* const numbers = numbers_.data();
  uint8_t highest = 0;
  for (int i = 0; i < count; ++i) {
    const uint8_t number = ToNumber(symbols[i]);
    numbers[i] = number;
    highest = std::max(highest, number);
  }
  if (highest <= size) return absl::OkStatus();

  int bad = 0;
  while (numbers[bad] <= size) ++bad;
  *this = Grid(size);
  return absl::InvalidArgumentError(absl::StrFormat(
      "%s holds '%s', which is not a digit of a %dx%d grid", CellName(Cell(bad), size),
      absl::CHexEscape(symbols.substr(bad, 1)), size, size));
}

void Grid::WriteSymbols(std::string& symbols) const {
  symbols.resize(numbers_.size());
  std::ranges::transform(numbers(), symbols.data(), [](uint8_t n) { return ToSymbol(n); });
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
  for (size_t size = kMinSize; size <= kMaxSize; ++size) {
    if (size * size == cell_count) return size;
  }
  return std::nullopt;
}

char SymbolOf(Digit digit) { return ToSymbol(NumberOf(digit)); }

std::string CellName(Cell cell, int size) {
  std::string name;
  AppendCellName(cell, size, name);
  return name;
}

void AppendCellName(Cell cell, int size, std::string& out) {
  const auto append = [&](char axis, int number) {
    out += axis;
    if (number >= 10) out += static_cast<char>('0' + number / 10);
    out += static_cast<char>('0' + number % 10);
  };
  append('r', cell.index() / size + 1);
  append('c', cell.index() % size + 1);
}

}  // namespace nonet
