// It is LZW over UTF-16 units. A code is as wide as the dictionary needs, lowest bit
// first, and the bits fill Base64 digits from the top. A new character is numbered
// before the phrase that ends with it.

#include "tools/io/text/lz_string.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "tools/io/text/encoding.h"

namespace nonet {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kDigitBits = 6;

// The first three codes are not phrases.
constexpr uint32_t kNewByte = 0;
constexpr uint32_t kNewUnit = 1;
constexpr uint32_t kEnd = 2;
constexpr uint32_t kFirstPhrase = 3;

class BitWriter {
 public:
  void Write(uint32_t value, int width) {
    for (int i = 0; i < width; ++i) {
      digit_ = digit_ << 1 | (value >> i & 1);
      if (++filled_ < kDigitBits) continue;
      text_ += kDigits[std::exchange(digit_, 0)];
      filled_ = 0;
    }
  }

  std::string Finish() {
    Write(0, kDigitBits - filled_);
    text_.append((4 - text_.size() % 4) % 4, '=');
    return text_;
  }

 private:
  std::string text_;
  uint32_t digit_ = 0;
  int filled_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view text)
      : text_(text.substr(0, text.find_first_not_of(kDigits))) {}

  // Past the end, the bits are 0.
  uint32_t Read(int width) {
    uint32_t value = 0;
    for (int i = 0; i < width; ++i, ++position_) {
      if (position_ / kDigitBits >= text_.size()) continue;
      const size_t digit = kDigits.find(text_[position_ / kDigitBits]);
      value |= (digit >> (kDigitBits - 1 - position_ % kDigitBits) & 1) << i;
    }
    return value;
  }

  bool has_overrun() const { return position_ > text_.size() * kDigitBits; }

 private:
  std::string_view text_;
  size_t position_ = 0;
};

}  // namespace

std::string CompressLzString(std::string_view text) {
  const std::string units = Transcoder("UTF-8", "UTF-16LE").Convert(text);
  const std::string_view rest = units;
  absl::flat_hash_map<std::string_view, uint32_t> codes;
  uint32_t next_code = kFirstPhrase;
  std::string_view latest;
  BitWriter bits;
  for (size_t start = 0, length = 2; start < rest.size(); start += std::exchange(length, 2)) {
    const int width = std::bit_width(next_code - 1);
    if (codes.emplace(rest.substr(start, 2), next_code).second) {
      if (start > 0) std::swap(codes[rest.substr(start, 2)], codes[latest]);
      ++next_code;
      const uint32_t unit =
          static_cast<uint8_t>(rest[start]) | static_cast<uint8_t>(rest[start + 1]) << 8;
      bits.Write(unit < 256 ? kNewByte : kNewUnit, width);
      bits.Write(unit, unit < 256 ? 8 : 16);
    } else {
      while (start + length < rest.size() && codes.contains(rest.substr(start, length + 2)))
        length += 2;
      bits.Write(codes[rest.substr(start, length)], width);
    }
    latest = rest.substr(start, length + 2);
    codes.emplace(latest, next_code++);
  }
  bits.Write(kEnd, std::bit_width(next_code - 1));
  return bits.Finish();
}

absl::StatusOr<std::string> ExpandLzString(std::string_view base64, size_t most_characters) {
  struct Phrase {
    size_t start;
    size_t length;
  };
  std::vector<Phrase> phrases(kFirstPhrase);
  std::string units;
  BitReader bits(base64);
  while (units.size() <= 2 * most_characters) {
    const uint32_t code = bits.Read(std::bit_width(phrases.size() - 1));
    if (bits.has_overrun() || code >= phrases.size()) {
      return absl::InvalidArgumentError("the link is cut off or damaged");
    }
    if (code == kEnd) return Transcoder("UTF-16LE", "UTF-8").Convert(units);
    const size_t start = units.size();
    if (code < kEnd) {
      const uint32_t unit = bits.Read(code == kNewByte ? 8 : 16);
      units += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
      phrases.insert(phrases.end() - (start > 0 ? 1 : 0), {.start = start, .length = 2});
    } else {
      // The latest phrase ends with what this loop is about to write.
      for (size_t i = 0; i < phrases[code].length; ++i) units += units[phrases[code].start + i];
    }
    phrases.push_back({.start = start, .length = units.size() - start + 2});
  }
  return absl::InvalidArgumentError(
      absl::StrCat("the link expands to more than ", most_characters, " characters"));
}

}  // namespace nonet
