#include "tools/formats/plain/other_link.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"
#include "tools/formats/fields/extras.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/parsing/link.h"
#include "tools/formats/parsing/one_line_parser.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/plain/link_payload.h"
#include "tools/formats/plain/own_link.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/url.h"

namespace nonet {
namespace {

// Such as "Source: ", which says that the link only gives credit.
bool IsCredit(std::string_view words) {
  constexpr std::string_view kCredits[] = {"source", "credit", "from",
                                           "author", "licen",  "copyright"};
  return std::ranges::any_of(
      kCredits, [&](std::string_view credit) { return absl::StartsWithIgnoreCase(words, credit); });
}

std::vector<Extra> ParametersOf(std::string_view link) {
  std::vector<Extra> extras;
  for (const std::string_view part : absl::StrSplit(link, absl::ByAnyChar("?#"))) {
    for (auto& [name, value] : ParseQuery(part))
      extras.push_back({std::move(name), std::move(value)});
  }
  return extras;
}

OneLineParser::Reading ReadOtherLink(std::string_view line) {
  const std::string_view rest = FindLink(line);
  if (OneLineParser::Reading own = ReadOwnLink(rest)) return own;
  if (OneLineParser::Reading carried = ReadLinkPayload(rest)) return carried;
  const std::string link = PercentDecoded(rest.substr(0, rest.find_first_of(" \t\"<>)")));
  const size_t scheme = link.find("://");
  const size_t path = link.find_first_of("/?#", scheme == std::string::npos ? 0 : scheme + 3);
  if (path == std::string::npos || path + 1 == link.size()) return std::nullopt;

  std::vector<std::string_view> grids;
  bool has_other_data = false;
  for (std::string_view part :
       absl::StrSplit(std::string_view(link).substr(path), absl::ByAnyChar("/?&=#,;:[]"))) {
    if (part.size() > kClassicCells && part[kClassicCells] == '.' &&
        std::ranges::all_of(part.substr(kClassicCells + 1), absl::ascii_isalpha))
      part = part.substr(0, kClassicCells);
    if (part.size() == kClassicCells && std::ranges::all_of(part, IsCellSymbol) &&
        !RegionsIn(part, kClassicSize)) {
      grids.push_back(part);
    } else {
      has_other_data |= part.size() >= kClassicCells;
    }
  }
  if (grids.empty()) {
    if (IsCredit(line) && IsWords(line)) return std::nullopt;
    return absl::InvalidArgumentError(absl::StrCat(
        "the link ", Quoted(link),
        " shows no puzzle that Nonet can read; open it and export the puzzle, or put # before it"));
  }
  const std::optional<std::string> kind = KindNamedIn(link);
  if (kind || has_other_data || grids.size() > 2) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the link ",
        kind ? absl::StrCat("speaks of ", Quoted(*kind)) : "holds more than its digits",
        ", so it may have rules that Nonet cannot read from it; if it is a classic puzzle, give "
        "its digits alone"));
  }
  std::ranges::stable_partition(
      grids, [](std::string_view grid) { return std::ranges::any_of(grid, IsEmptySymbol); });
  const bool has_solution = grids.size() == 2 && std::ranges::none_of(grids[1], IsEmptySymbol);
  if (grids.size() == 2 && !has_solution)
    return absl::InvalidArgumentError("the link shows two grids; give the puzzle's digits alone");
  absl::StatusOr<v1::Puzzle> puzzle = ParseSymbols(grids[0], has_solution ? grids[1] : "", {});
  if (puzzle.ok()) ReadExtras(ParametersOf(link), "parameter", *puzzle);
  return puzzle;
}

}  // namespace

std::unique_ptr<TextParser> MakeOtherLinkParser(const ParseOptions& /*options*/) {
  return std::make_unique<OneLineParser>(ReadOtherLink);
}

}  // namespace nonet
