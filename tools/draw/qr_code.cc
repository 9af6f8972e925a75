#include "tools/draw/qr_code.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

using Bytes = std::vector<uint8_t>;

// Of versions 1 to 6, as in ISO/IEC 18004. Their blocks are all of one length.
struct QrVersion {
  int blocks;
  int data_bytes;  // in each block
  int check_bytes;
};
constexpr QrVersion kQrVersions[] = {{1, 16, 10}, {1, 28, 16}, {1, 44, 26},
                                     {2, 32, 18}, {2, 43, 24}, {4, 27, 16}};

// In the field of 256 elements.
uint8_t Product(uint8_t a, uint8_t b) {
  int product = 0;
  for (int bit = 7; bit >= 0; --bit)
    product = (product << 1) ^ (product >> 7) * 0x11D ^ (b >> bit & 1) * a;
  return static_cast<uint8_t>(product);
}

// Reed-Solomon: the remainder by the polynomial whose roots are the first powers of 2.
Bytes CheckBytesOf(std::span<const uint8_t> data, int count) {
  Bytes divisor = {1};
  for (uint8_t root = 1; std::ssize(divisor) <= count; root = Product(root, 2)) {
    divisor.push_back(0);
    for (size_t i = divisor.size() - 1; i > 0; --i) divisor[i] ^= Product(divisor[i - 1], root);
  }
  Bytes rest(data.begin(), data.end());
  rest.resize(data.size() + count);
  for (size_t i = 0; i < data.size(); ++i) {
    for (size_t j = 1; j < divisor.size(); ++j) rest[i + j] ^= Product(divisor[j], rest[i]);
  }
  return {rest.end() - count, rest.end()};
}

// Byte mode is half a byte, so all that follows is shifted by as much.
Bytes CodewordsOf(std::string_view text, QrVersion version) {
  Bytes data = {0x40};
  for (const uint8_t byte : static_cast<char>(text.size()) + std::string(text)) {
    data.back() |= byte >> 4;
    data.push_back(static_cast<uint8_t>(byte << 4));
  }
  for (int pad = 0; std::ssize(data) < ptrdiff_t{version.blocks} * version.data_bytes; ++pad)
    data.push_back(pad % 2 == 0 ? 0xEC : 0x11);

  Bytes interleaved(static_cast<size_t>(version.blocks) *
                    (version.data_bytes + version.check_bytes));
  for (ptrdiff_t block = 0; block < version.blocks; ++block) {
    Bytes whole(data.begin() + block * version.data_bytes,
                data.begin() + (block + 1) * version.data_bytes);
    std::ranges::copy(CheckBytesOf(whole, version.check_bytes), std::back_inserter(whole));
    for (size_t i = 0; i < whole.size(); ++i) interleaved[i * version.blocks + block] = whole[i];
  }
  return interleaved;
}

class QrMatrix {
 public:
  explicit QrMatrix(int version)
      : side_(17 + 4 * version), modules_(side_, std::vector<bool>(side_)), is_taken_(modules_) {
    for (int i = 0; i < side_; ++i) {
      Set(6, i, i % 2 == 0);
      Set(i, 6, i % 2 == 0);
    }
    for (const auto& [row, column] : {std::pair(3, 3), {3, side_ - 4}, {side_ - 4, 3}})
      SetRings(row, column, "11010");
    if (version > 1) SetRings(side_ - 7, side_ - 7, "101");
    SetFormat();
  }

  // Up and down in strips of two columns, from the right, under a chequered mask.
  QrModules Fill(const Bytes& codewords) && {
    size_t bit = 0;
    for (int right = side_ - 1; right > 0; right -= right == 8 ? 3 : 2) {
      const bool goes_up = ((right + 1) & 2) == 0;
      for (int step = 0; step < 2 * side_; ++step) {
        const int row = goes_up ? side_ - 1 - step / 2 : step / 2;
        const int column = right - step % 2;
        if (is_taken_[row][column]) continue;
        const bool is_one =
            bit / 8 < codewords.size() && (codewords[bit / 8] >> (7 - bit % 8) & 1) != 0;
        modules_[row][column] = is_one != ((row + column) % 2 == 0);
        ++bit;
      }
    }
    return std::move(modules_);
  }

 private:
  void Set(int row, int column, bool is_dark) {
    if (std::min(row, column) < 0 || std::max(row, column) >= side_) return;
    modules_[row][column] = is_dark;
    is_taken_[row][column] = true;
  }

  // Squares about a centre, from the innermost.
  void SetRings(int row, int column, std::string_view rings) {
    const int reach = static_cast<int>(rings.size()) - 1;
    for (int down = -reach; down <= reach; ++down) {
      for (int across = -reach; across <= reach; ++across)
        Set(row + down, column + across, rings[std::max(std::abs(down), std::abs(across))] == '1');
    }
  }

  // Level M and mask 0 are all zeros, which leaves only the format's own mask.
  void SetFormat() {
    constexpr int kBits = 0x5412;
    for (int i = 0; i < 15; ++i) {
      const bool is_dark = (kBits >> i & 1) != 0;
      i < 8 ? Set(i < 6 ? i : i + 1, 8, is_dark) : Set(8, i == 8 ? 7 : 14 - i, is_dark);
      i < 8 ? Set(8, side_ - 1 - i, is_dark) : Set(side_ - 15 + i, 8, is_dark);
    }
    Set(side_ - 8, 8, true);
  }

  int side_;
  QrModules modules_;
  QrModules is_taken_;
};

}  // namespace

absl::StatusOr<QrModules> QrCodeOf(std::string_view text) {
  for (int number = 1; const QrVersion version : kQrVersions) {
    if (std::ssize(text) + 2 <= ptrdiff_t{version.blocks} * version.data_bytes)
      return QrMatrix(number).Fill(CodewordsOf(text, version));
    ++number;
  }
  return absl::InvalidArgumentError(
      absl::StrCat("a QR code holds at most ", kLongestQrText, " characters"));
}

// One outline, since separate squares would show seams.
void DrawQrCode(const QrModules& modules, Box square, Sheet& sheet) {
  const double side = square.width / static_cast<double>(modules.size());
  Stroke runs = {.segments = {}, .width = side};
  for (double y = square.top + side / 2; const std::vector<bool>& row : modules) {
    const auto x_of = [&](auto module) {
      return square.left + side * (static_cast<double>(module - row.begin()) + 0.5);
    };
    for (auto start = std::ranges::find(row, true); start != row.end();) {
      const auto end = std::find(start, row.end(), false);
      // A line of no length has no direction for its square ends.
      runs.segments.push_back({{x_of(start), y}, {x_of(end - 1) + side / 50, y}});
      start = std::find(end, row.end(), true);
    }
    y += side;
  }
  sheet.strokes.push_back(std::move(runs));
}

}  // namespace nonet
