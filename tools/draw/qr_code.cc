// Follows ISO/IEC 18004, for byte mode, level M and versions 1 to 13.

#include "tools/draw/qr_code.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "solver/model/geometry.h"

namespace nonet {
namespace {

using Codewords = std::vector<uint8_t>;

// How a version divides its codewords at level M.
struct Blocks {
  int count;
  int check_words;  // in each
};
constexpr Blocks kBlocksOfVersion[] = {{},      {1, 10}, {1, 16}, {1, 26}, {2, 18},
                                       {2, 24}, {4, 16}, {4, 18}, {4, 22}, {5, 22},
                                       {5, 26}, {5, 30}, {8, 22}, {9, 22}};

// What is left of one polynomial over GF(2) after dividing by another. Each bit is a coefficient.
constexpr uint32_t Modulo(uint32_t polynomial, uint32_t divisor) {
  while (std::bit_width(polynomial) >= std::bit_width(divisor))
    polynomial ^= divisor << (std::bit_width(polynomial) - std::bit_width(divisor));
  return polynomial;
}

// In GF(256), which the standard builds on x^8 + x^4 + x^3 + x^2 + 1.
constexpr uint8_t Product(uint8_t a, uint8_t b) {
  uint32_t product = 0;
  for (uint32_t terms = b; terms != 0; terms &= terms - 1)
    product ^= uint32_t{a} << std::countr_zero(terms);
  return Modulo(product, 0b1'0001'1101);
}

// The value, followed by its check bits in the BCH code of this generator.
constexpr uint32_t WithCheckBits(uint32_t value, uint32_t generator) {
  const uint32_t shifted = value << (std::bit_width(generator) - 1);
  return shifted | Modulo(shifted, generator);
}

// The Reed-Solomon remainder, by long division. The divisor's roots are the first powers of 2.
Codewords CheckWordsOf(Codewords dividend, size_t count) {
  Codewords divisor = {1};
  for (uint8_t root = 1; divisor.size() <= count; root = Product(root, 2)) {
    divisor.push_back(0);
    for (size_t i = divisor.size() - 1; i > 0; --i) divisor[i] ^= Product(divisor[i - 1], root);
  }
  const size_t length = dividend.size();
  dividend.resize(length + count);
  for (size_t lead = 0; lead < length; ++lead) {
    for (size_t i = 1; i <= count; ++i) dividend[lead + i] ^= Product(divisor[i], dividend[lead]);
  }
  return {dividend.end() - static_cast<ptrdiff_t>(count), dividend.end()};
}

// One segment in byte mode, padded to `length`. Nothing if it does not fit.
std::optional<Codewords> DataWordsOf(std::string_view text, int version, size_t length) {
  // The mode and the terminator have four bits each, so all is in whole nibbles.
  constexpr uint8_t kByteMode = 0b0100;
  std::vector<uint8_t> nibbles = {kByteMode};
  const auto append = [&](uint8_t byte) {
    nibbles.insert(nibbles.end(),
                   {static_cast<uint8_t>(byte / 16), static_cast<uint8_t>(byte % 16)});
  };
  if (version >= 10) append(text.size() / 256);
  append(text.size() % 256);
  for (const char byte : text) append(byte);
  nibbles.push_back(0);

  Codewords words;
  for (size_t i = 0; i < nibbles.size(); i += 2) words.push_back(16 * nibbles[i] + nibbles[i + 1]);
  if (words.size() > length) return std::nullopt;
  while (words.size() < length) words.insert(words.end(), {0b1110'1100, 0b0001'0001});
  words.resize(length);
  return words;
}

// The first word of each block, then the second of each, and so on.
void AppendInterleaved(std::span<const Codewords> blocks, Codewords& out) {
  for (size_t i = 0; i < blocks.back().size(); ++i) {
    for (const Codewords& block : blocks) {
      if (i < block.size()) out.push_back(block[i]);
    }
  }
}

Codewords MessageOf(std::span<const uint8_t> data, Blocks division) {
  std::vector<Codewords> blocks;
  std::vector<Codewords> checks;
  // Rounding down leaves the longer blocks for last, as the standard has them.
  for (int left = division.count; left > 0; --left) {
    const std::span<const uint8_t> block = data.first(data.size() / left);
    checks.push_back(
        CheckWordsOf(blocks.emplace_back(block.begin(), block.end()), division.check_words));
    data = data.subspan(block.size());
  }
  Codewords message;
  AppendInterleaved(blocks, message);
  AppendInterleaved(checks, message);
  return message;
}

// Whether one of the eight mask patterns inverts a module.
bool Inverts(int mask, Square at) {
  const auto [i, j] = at;
  const int conditions[] = {(i + j) % 2,
                            i % 2,
                            j % 3,
                            (i + j) % 3,
                            (i / 2 + j / 3) % 2,
                            i * j % 2 + i * j % 3,
                            (i * j + i * j % 3) % 2,
                            (i + j + i * j % 3) % 2};
  return conditions[mask] == 0;
}

// A symbol in the making: a row is a string of these.
constexpr char kDark = '1';
constexpr char kLight = '0';
constexpr char kVacant = ' ';

class Matrix {
 public:
  // With its function patterns.
  explicit Matrix(int version)
      : side_(17 + 4 * version), rows_(side_, std::string(side_, kVacant)) {
    const int last = side_ - 1;
    for (const Square centre : {Square{3, 3}, Square{3, last - 3}, Square{last - 3, 3}})
      DrawRings(centre, "11010");  // a finder, and the separator around it
    std::vector<int> lines;
    if (version >= 2) lines = {kTimingLine, last - kTimingLine};
    if (version >= 7) lines.push_back(last / 2);
    for (const int row : lines) {
      for (const int column : lines) {
        if (rows_[row][column] == kVacant) DrawRings({row, column}, "101");  // an alignment pattern
      }
    }
    for (int i = 8; i < side_ - 8; ++i) SetOnBothSides({kTimingLine, i}, i % 2 == 0);
    Set({side_ - 8, 8}, true);
    if (version >= 7) {
      const std::bitset<18> bits = WithCheckBits(version, 0b1'1111'0010'0101);
      for (int i = 0; i < 18; ++i) SetOnBothSides({i / 3, side_ - 11 + i % 3}, bits[i]);
    }
    WriteFormat(0);
  }

  // The vacant modules in the order that data fills them: up and down strips two modules wide, from
  // the bottom right corner.
  std::vector<Square> DataPath() const {
    std::vector<int> columns;
    for (int column = side_ - 1; column >= 0; --column) {
      if (column != kTimingLine) columns.push_back(column);
    }
    std::vector<Square> path;
    for (size_t strip = 0; strip < columns.size() / 2; ++strip) {
      for (int step = 0; step < 2 * side_; ++step) {
        const Square at = {strip % 2 == 0 ? side_ - 1 - step / 2 : step / 2,
                           columns[2 * strip + step % 2]};
        if (rows_[at.row][at.column] == kVacant) path.push_back(at);
      }
    }
    return path;
  }

  Matrix Filled(std::span<const uint8_t> message, int mask) const {
    Matrix filled = *this;
    for (size_t bit = 0; const Square at : DataPath()) {
      const bool is_set = bit / 8 < message.size() && std::bitset<8>(message[bit / 8])[7 - bit % 8];
      filled.Set(at, is_set != Inverts(mask, at));
      ++bit;
    }
    filled.WriteFormat(mask);
    return filled;
  }

  // The standard's four measures of what makes a symbol hard to read.
  int Penalty() const {
    int penalty = 0;
    int dark = 0;
    for (int i = 0; i < side_; ++i) {
      std::string column;
      for (const std::string& row : rows_) column += row[i];
      penalty += PenaltyOfLine(rows_[i]) + PenaltyOfLine(column);
      dark += static_cast<int>(std::ranges::count(column, kDark));
      for (int j = 1; i > 0 && j < side_; ++j) {
        const std::string square = rows_[i - 1].substr(j - 1, 2) + rows_[i].substr(j - 1, 2);
        if (square == "0000" || square == "1111") penalty += 3;
      }
    }
    const double percent_dark = 100.0 * dark / (side_ * side_);
    return penalty + 10 * static_cast<int>(std::abs(percent_dark - 50) / 5);
  }

  QrModules Modules() const {
    QrModules modules;
    for (const std::string& row : rows_) {
      std::vector<bool>& bits = modules.emplace_back();
      for (const char module : row) bits.push_back(module == kDark);
    }
    return modules;
  }

 private:
  static constexpr int kTimingLine = 6;

  // For runs of five or more, and for what looks like a finder with light beside it.
  static int PenaltyOfLine(const std::string& line) {
    int penalty = 0;
    for (size_t start = 0, end = 0; start < line.size(); start = end) {
      end = std::min(line.find_first_not_of(line[start], start), line.size());
      if (end - start >= 5) penalty += static_cast<int>(end - start) - 2;
    }
    const std::string in_quiet_zone = absl::StrCat("0000", line, "0000");
    for (size_t i = 0; i + 7 <= line.size(); ++i) {
      const std::string_view around = std::string_view(in_quiet_zone).substr(i, 15);
      if (around.starts_with("00001011101") || around.ends_with("10111010000")) penalty += 40;
    }
    return penalty;
  }

  void Set(Square at, bool is_dark) { rows_[at.row][at.column] = is_dark ? kDark : kLight; }
  void SetOnBothSides(Square at, bool is_dark) {
    Set(at, is_dark);
    Set({at.column, at.row}, is_dark);
  }

  // Concentric squares, from the centre outwards, as far as they lie within the symbol.
  void DrawRings(Square centre, std::string_view rings) {
    for (int reach = static_cast<int>(rings.size()) - 1; reach >= 0; --reach) {
      const int left = std::max(centre.column - reach, 0);
      const int width = std::min(centre.column + reach + 1, side_) - left;
      for (int row = std::max(centre.row - reach, 0);
           row <= std::min(centre.row + reach, side_ - 1); ++row)
        rows_[row].replace(left, width, width, rings[reach]);
    }
  }

  // Twice, from the lowest bit up. Level M's two bits are 0.
  void WriteFormat(int mask) {
    const std::bitset<15> bits = WithCheckBits(mask, 0b101'0011'0111) ^ 0b101'0100'0001'0010;
    constexpr int kBesideFinder[] = {0, 1, 2, 3, 4, 5, 7, 8};
    for (int i = 0; i < 8; ++i) {
      Set({kBesideFinder[i], 8}, bits[i]);
      Set({8, kBesideFinder[i]}, bits[14 - i]);
      Set({8, side_ - 1 - i}, bits[i]);
      if (i < 7) Set({side_ - 1 - i, 8}, bits[14 - i]);
    }
  }

  int side_;
  std::vector<std::string> rows_;
};

}  // namespace

absl::StatusOr<QrModules> QrCodeOf(std::string_view text) {
  for (int version = 1; version < std::ssize(kBlocksOfVersion); ++version) {
    const Matrix blank(version);
    const Blocks blocks = kBlocksOfVersion[version];
    const size_t data_words =
        blank.DataPath().size() / 8 - static_cast<size_t>(blocks.count) * blocks.check_words;
    const std::optional<Codewords> data = DataWordsOf(text, version, data_words);
    if (!data) continue;
    const Codewords message = MessageOf(*data, blocks);
    std::array<int, 8> penalties;
    for (int mask = 0; int& penalty : penalties) penalty = blank.Filled(message, mask++).Penalty();
    return blank
        .Filled(message, static_cast<int>(std::ranges::min_element(penalties) - penalties.begin()))
        .Modules();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("a QR code holds at most ", kLongestQrText, " bytes"));
}

// Each run of dark modules is one stroke, so that no seam shows between them.
void DrawQrCode(const QrModules& modules, Box square, Sheet& sheet) {
  const double pitch = square.width / static_cast<double>(modules.size());
  Stroke runs = {.segments = {}, .width = pitch};
  for (int row = 0; row < std::ssize(modules); ++row) {
    for (int column = 0; column < std::ssize(modules); ++column) {
      if (!modules[row][column]) continue;
      const Point centre = Point{square.left, square.top} + pitch * Point{column + 0.5, row + 0.5};
      if (column == 0 || !modules[row][column - 1]) runs.segments.push_back({centre, centre});
      // A line of no length would have no direction for its square ends.
      runs.segments.back().to.x = centre.x + pitch / 50;
    }
  }
  sheet.strokes.push_back(std::move(runs));
}

}  // namespace nonet
