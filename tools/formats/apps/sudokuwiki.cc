#include "tools/formats/apps/sudokuwiki.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/link.h"
#include "tools/formats/parsing/one_line_parser.h"
#include "tools/formats/parsing/patches.h"
#include "tools/formats/parsing/position.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

using Numbers = std::array<int, kClassicCells>;

constexpr size_t kPairs = 2 * kClassicCells;

absl::Status WrongLength(size_t length) {
  return absl::InvalidArgumentError(
      absl::StrCat("the link holds ", Plural(length, "symbol"), ", which make no 9x9 puzzle"));
}

// A number for each cell, each as wide as the others.
absl::StatusOr<Numbers> ParseNumbers(std::string_view text, size_t width, int base) {
  if (text.size() != width * kClassicCells) return WrongLength(text.size());
  Numbers numbers{};
  for (int cell = 0; cell < kClassicCells; ++cell) {
    const std::string_view digits = text.substr(cell * width, width);
    const char* const end = digits.data() + width;
    if (std::from_chars(&digits.front(), end, numbers[cell], base).ptr != end ||
        numbers[cell] < 0) {
      return absl::InvalidArgumentError(
          absl::StrCat(CellName(Cell(cell), kClassicSize), " holds ", Quoted(digits)));
    }
  }
  return numbers;
}

// 1 to 9 are given, 10 to 18 placed, and above that come the marks.
absl::StatusOr<v1::Puzzle> ParseVersionB(std::string_view text) {
  const absl::StatusOr<Numbers> numbers = ParseNumbers(text, 2, 36);
  if (!numbers.ok()) return numbers.status();
  PositionBuilder position;
  for (const int number : *numbers) {
    if (number == 0 || number > 2 * kClassicSize) {
      position.AddOpen(DigitSet::FromBits(std::max(0, number - 2 * kClassicSize)) &
                       DigitSet::Below(kClassicSize));
    } else if (number > kClassicSize) {
      position.AddEntry(DigitFromNumber(number - kClassicSize));
    } else {
      position.AddGiven(DigitFromNumber(number));
    }
  }
  return position.Build();
}

// Some links add a given's digit to its bit, rather than 1. For an even digit that
// looks like marks, and is a given if no peer that has been worked on has the digit.
std::optional<Digit> GivenWithDigitAdded(const Numbers& numbers, Cell cell) {
  constexpr int kUntouched = 1022;
  const int number = numbers[cell.index()];
  const int digit = std::bit_width(static_cast<unsigned>(number)) - 1;
  if (digit < 1 || number != (1 << digit) + digit) return std::nullopt;
  const auto has_digit = [&](Cell peer) {
    const int other = numbers[peer.index()];
    const int highest = std::bit_width(static_cast<unsigned>(other | 1)) - 1;
    if (other == kUntouched) return false;
    return other == (1 << highest) + highest ? highest == digit : (other >> digit & 1) != 0;
  };
  const bool is_given =
      digit % 2 == 1 || std::ranges::none_of(Topology::Classic()->PeersOf(cell), has_digit);
  return is_given ? std::optional(DigitFromNumber(digit)) : std::nullopt;
}

// The marks, shifted left once, plus 1 for a given.
absl::StatusOr<v1::Puzzle> ParsePacked(std::string_view text) {
  const absl::StatusOr<Numbers> numbers = ParseNumbers(text, 2, 32);
  if (!numbers.ok()) return numbers.status();
  const bool adds_digits = std::ranges::any_of(*numbers, [](int number) {
    return number % 2 == 1 && DigitSet::FromBits(number >> 1).has_several();
  });
  PositionBuilder position;
  for (const Cell cell : FirstN<Cell>(kClassicCells)) {
    const int number = (*numbers)[cell.index()];
    const DigitSet marks = DigitSet::FromBits(number >> 1);
    if (const std::optional<Digit> given =
            adds_digits ? GivenWithDigitAdded(*numbers, cell) : std::nullopt) {
      position.AddGiven(*given);
    } else if (marks.has_one()) {
      number % 2 == 1 ? position.AddGiven(marks.first()) : position.AddEntry(marks.first());
    } else if (number % 2 == 0) {
      position.AddOpen(marks);
    } else {
      return absl::InvalidArgumentError(
          absl::StrCat(CellName(cell, kClassicSize), " is a given without one digit"));
    }
  }
  return position.Build();
}

// A cage is a patch of one colour. The packed form has colour and sum in one number.
absl::StatusOr<v1::Puzzle> ParseKiller(std::string_view first, std::string_view second) {
  const bool is_packed = first.size() == kPairs;
  absl::StatusOr<Numbers> colours =
      is_packed ? ParseNumbers(first, 2, 32) : ParseNumbers(first, 1, 10);
  absl::StatusOr<Numbers> sums = is_packed ? colours : ParseNumbers(second, 2, 10);
  absl::StatusOr<v1::Puzzle> puzzle =
      is_packed ? ParsePacked(second) : ParseVersionB(std::string(kPairs, '0'));
  if (!colours.ok() || !sums.ok()) return colours.ok() ? sums.status() : colours.status();
  if (!puzzle.ok()) return puzzle;
  for (int cell = 0; is_packed && cell < kClassicCells; ++cell) {
    (*colours)[cell] %= 8;
    (*sums)[cell] /= 8;
  }
  puzzle->set_size(kClassicSize);
  const std::vector<int> patches = NumberPatches(
      kClassicSize, [&](int cell, int next) { return (*colours)[cell] == (*colours)[next]; });
  NONET_RETURN_IF_ERROR(AddCages(patches, *sums, *puzzle));
  return puzzle;
}

absl::StatusOr<v1::Puzzle> ParseBoard(std::string_view text) {
  if (const size_t comma = text.find(','); comma != std::string_view::npos) {
    return ParseKiller(text.substr(0, comma), text.substr(comma + 1));
  }
  if (absl::ConsumePrefix(&text, "S9B")) return ParseVersionB(text);
  if (text.size() == kPairs) return ParsePacked(text);
  Grid givens;
  NONET_RETURN_IF_ERROR(givens.Parse(text, kClassicSize));
  v1::Puzzle puzzle;
  puzzle.set_givens(givens.Symbols());
  return puzzle;
}

std::string_view FirstWord(std::string_view text) {
  return text.substr(0, text.find_first_of(" \t"));
}

OneLineParser::Reading ReadSudokuWiki(std::string_view line) {
  const std::string_view link = FirstWord(FindLink(line));
  if (link.empty()) {
    const std::string_view word = line.size() < kPairs ? "" : FirstWord(line);
    const size_t comma = word.find(',');
    const bool is_killer = (comma == kClassicCells || comma == kPairs) &&
                           word.size() == comma + 1 + kPairs && word.rfind(',') == comma;
    return is_killer || word.starts_with("S9B") ? OneLineParser::Reading(ParseBoard(word))
                                                : std::nullopt;
  }
  std::optional<std::string> board = ParameterOf(link, "bd");
  if (!board && absl::StrContainsIgnoreCase(link, "sudokuexchange")) board = ParameterOf(link, "s");
  if (!board) return std::nullopt;
  // The page decides the rules, and the site has pages for other games too.
  const std::string_view path = link.substr(0, link.find('?'));
  const std::string page = absl::AsciiStrToLower(path.substr(path.rfind('/') + 1));
  const std::string name = page.substr(0, page.find('.'));
  const bool is_x = name == "sudokux";
  if (!is_x && !name.empty() && name != "sudoku" && name != "killersudoku" && name != "play") {
    return absl::InvalidArgumentError(
        absl::StrCat("the page ", Quoted(page), " has rules that Nonet does not read from a link"));
  }
  if (name == "killersudoku" && !absl::StrContains(*board, ',')) return WrongLength(board->size());
  absl::StatusOr<v1::Puzzle> puzzle = ParseBoard(*board);
  if (puzzle.ok() && is_x) {
    puzzle->add_rules(v1::RULE_MAIN_DIAGONAL);
    puzzle->add_rules(v1::RULE_ANTI_DIAGONAL);
  }
  return puzzle;
}

}  // namespace

std::unique_ptr<TextParser> MakeSudokuWikiParser(const ParseOptions& /*options*/) {
  return std::make_unique<OneLineParser>(ReadSudokuWiki);
}

}  // namespace nonet
