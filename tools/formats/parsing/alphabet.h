// The symbols that other people write for digits and for empty cells.

#ifndef NONET_TOOLS_FORMATS_PARSING_ALPHABET_H_
#define NONET_TOOLS_FORMATS_PARSING_ALPHABET_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace nonet {

// A symbol for each digit, lowest first, in capitals. Empty if it is to be inferred.
using Alphabet = std::string;

// The value of --alphabet: the symbols themselves, or with ranges such as "0-9A-F".
absl::StatusOr<Alphabet> ParseAlphabet(std::string_view text);

// Whether `c` may stand for an empty cell. '0' and 'X' are digits in some alphabets, and '?' is
// a doubtful digit in a grid that has another of these.
constexpr bool IsEmptySymbol(char c) {
  return c == '.' || c == '0' || c == '-' || c == '_' || c == '*' || c == 'x' || c == 'X' ||
         c == '?';
}

constexpr bool IsCellSymbol(char c) { return (c >= '1' && c <= '9') || IsEmptySymbol(c); }

// The alphabet of a grid of this size: `chosen`, or else the one that its cells show.
absl::StatusOr<Alphabet> AlphabetOf(std::string_view cells, int size, const Alphabet& chosen);

// The cells in Nonet's own symbols. An error names the first cell that does not fit.
absl::StatusOr<std::string> Respell(std::string_view cells, const Alphabet& alphabet);

// The same for a player's entries, which are left as they are if they do not fit, for whatever
// judges them to report. An empty alphabet is Nonet's own.
inline std::string RespelledEntries(const std::string& entries, const Alphabet& alphabet) {
  return alphabet.empty() ? entries : Respell(entries, alphabet).value_or(entries);
}

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_ALPHABET_H_
