#include "solver/model/symbols.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "hwy/highway.h"

namespace nonet {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::Full128<uint8_t> kTag;
constexpr size_t kBlock = 16;

auto All(int byte) { return hn::Set(kTag, static_cast<uint8_t>(byte)); }

// The last block overlaps the one before it.
template <typename Convert>
void ConvertBlocks(const void* from, size_t count, void* to, Convert convert) {
  const auto convert_at = [&](size_t i) {
    hn::StoreU(convert(hn::LoadU(kTag, static_cast<const uint8_t*>(from) + i)), kTag,
               static_cast<uint8_t*>(to) + i);
  };
  for (size_t i = 0; i + kBlock < count; i += kBlock) convert_at(i);
  convert_at(count - kBlock);
}

}  // namespace

bool SymbolsToNumbers(std::string_view symbols, int highest, uint8_t* numbers) {
  auto most = All(0);
  ConvertBlocks(symbols.data(), symbols.size(), numbers, [&](auto symbol) {
    // Symbols below the range wrap round to large numbers.
    const auto digit = hn::Sub(symbol, All('0'));
    const auto letter = hn::SaturatedAdd(hn::Sub(symbol, All('A')), All(10));
    const auto filled = hn::IfThenElse(hn::Lt(digit, All(10)), digit, letter);
    const auto number = hn::IfThenZeroElse(hn::Eq(symbol, All('.')), filled);
    most = hn::Max(most, number);
    return number;
  });
  return hn::AllTrue(kTag, hn::Le(most, All(highest)));
}

void NumbersToSymbols(std::span<const uint8_t> numbers, char* symbols) {
  ConvertBlocks(numbers.data(), numbers.size(), symbols, [](auto number) {
    const auto to_letter = hn::IfThenElseZero(hn::Gt(number, All(9)), All('A' - 10 - '0'));
    const auto to_dot = hn::IfThenElseZero(hn::Eq(number, All(0)), All('.' - '0'));
    return hn::Add(hn::Add(number, All('0')), hn::Or(to_letter, to_dot));
  });
}

bool CopyClassicSymbols(const char* from, char* to) {
  auto most = All(0);
  ConvertBlocks(from, 81, to, [&](auto symbol) {
    most = hn::Max(most, hn::IfThenZeroElse(hn::Eq(symbol, All('.')), hn::Sub(symbol, All('0'))));
    return hn::IfThenElse(hn::Eq(symbol, All('0')), All('.'), symbol);
  });
  return hn::AllTrue(kTag, hn::Le(most, All(9)));
}

}  // namespace nonet
