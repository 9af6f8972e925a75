#include "tools/book/design/isbn.h"

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

char CheckDigitOf13(std::string_view digits) {
  int sum = 0;
  for (int i = 0; i < 12; ++i) sum += (digits[i] - '0') * (i % 2 == 0 ? 1 : 3);
  return static_cast<char>('0' + (10 - sum % 10) % 10);
}

char CheckDigitOf10(std::string_view digits) {
  int sum = 0;
  for (int i = 0; i < 9; ++i) sum += (digits[i] - '0') * (i + 1);
  return "0123456789X"[sum % 11];
}

}  // namespace

absl::StatusOr<Isbn> ParseIsbn(std::string_view text) {
  const std::string plain = absl::AsciiStrToUpper(PlainText(text));
  std::string_view number = absl::StripAsciiWhitespace(plain);
  for (const std::string_view label : {"ISBN-13", "ISBN-10", "ISBN", ":"})
    number = absl::StripAsciiWhitespace(absl::StripPrefix(number, label));
  std::string digits = absl::StrReplaceAll(number, {{"-", ""}, {" ", ""}});
  const auto amiss = [&](std::string_view cause) {
    return absl::InvalidArgumentError(absl::StrCat(
        "isbn: ", Quoted(text), " ", cause, "; copy it again from your ISBN agency or printer"));
  };
  const bool is_short = digits.size() == 10;
  if ((!is_short && digits.size() != 13) ||
      !std::all_of(digits.begin(), digits.end() - 1, absl::ascii_isdigit))
    return amiss("does not have 13 digits, or 10");
  if (!is_short && !digits.starts_with("978") && !digits.starts_with("979"))
    return amiss("does not start with 978 or 979");
  if (digits.back() != (is_short ? CheckDigitOf10(digits) : CheckDigitOf13(digits)))
    return amiss("has a wrong digit, since its check digit does not fit the others");
  if (!is_short) return Isbn{digits, std::string(number)};
  digits = "978" + digits;
  digits.back() = CheckDigitOf13(digits);
  return Isbn{digits, digits};
}

}  // namespace nonet
