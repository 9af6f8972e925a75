#include "tools/cli/flags/values.h"

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "solver/context.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

absl::Status Expected(std::string_view what, std::string_view text) {
  return absl::InvalidArgumentError(absl::StrCat(Quoted(text), " is not ", what));
}

}  // namespace

absl::StatusOr<uint64_t> NumberParser::operator()(std::string_view text) const {
  uint64_t number = 0;
  if (absl::SimpleAtoi(text, &number) && number >= lowest && number <= highest) return number;
  return Expected(absl::StrCat("a whole number from ", lowest,
                               highest == kUnlimited ? " up" : absl::StrCat(" to ", highest)),
                  text);
}

absl::StatusOr<uint64_t> ParseLimit(std::string_view text) {
  if (text == "unlimited") return kUnlimited;
  double number = 0;
  if (!absl::SimpleAtod(text, &number) || !(number >= 1) || number != std::floor(number)) {
    return Expected("a whole number from 1 up, or 'unlimited'", text);
  }
  return number >= 0x1p63 ? kUnlimited : static_cast<uint64_t>(number);
}

absl::StatusOr<WholeRange> ParseRange(std::string_view text) {
  const size_t dash = text.find('-');
  WholeRange range;
  if (absl::SimpleAtoi(text.substr(0, dash), &range.lowest) &&
      absl::SimpleAtoi(dash == std::string_view::npos ? text : text.substr(dash + 1),
                       &range.highest) &&
      range.lowest <= range.highest) {
    return range;
  }
  return Expected("a range of whole numbers, such as 20-24", text);
}

absl::StatusOr<absl::Duration> ParseSeconds(std::string_view text) {
  double seconds = 0;
  if (absl::SimpleAtod(text, &seconds) && seconds > 0) return absl::Seconds(seconds);
  return Expected("a positive number of seconds", text);
}

absl::StatusOr<std::string> ParsePath(std::string_view text) {
  if (text.empty()) return Expected("a file name", text);
  return std::string(text);
}

}  // namespace nonet
