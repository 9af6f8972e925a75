#include "tools/formats/fpuzzles/links.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/fpuzzles/reading.h"
#include "tools/formats/fpuzzles/writing.h"
#include "tools/formats/parsing/link.h"
#include "tools/formats/parsing/one_line_parser.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/limits.h"
#include "tools/io/text/lz_string.h"

namespace nonet {
namespace {

OneLineParser::Reading ReadLink(std::string_view line) {
  const std::string_view link = FindLink(line);
  const std::string_view address = link.substr(0, link.find_first_of(" \t"));
  if (!absl::StrContains(address, "f-puzzles.com") && !absl::StrContains(address, "sudokupad.") &&
      !absl::StrContains(address, "crackingthecryptic.com")) {
    return std::nullopt;
  }
  constexpr std::string_view kPrefix = "fpuzzles";
  std::optional<std::string> payload = ParameterOf(link, "load");
  if (const size_t prefix = address.find(kPrefix); !payload && prefix != std::string_view::npos) {
    payload = PercentDecoded(link.substr(prefix + kPrefix.size()));
  }
  if (!payload) {
    return absl::InvalidArgumentError(
        "the link only names a puzzle that is kept on its site; export a long link, or the JSON");
  }
  std::ranges::replace(*payload, ' ', '+');  // Forms and mail turn one into the other.
  const absl::StatusOr<std::string> json =
      ExpandLzString(absl::StripPrefix(*payload, kPrefix), kMaxLinkCharacters);
  if (!json.ok()) return json.status();
  return ParseFPuzzles(*json);
}

absl::Status AppendLink(std::string_view address, const v1::Puzzle& puzzle, std::string& out) {
  const absl::StatusOr<std::string> json = FPuzzlesOf(puzzle);
  if (json.ok()) absl::StrAppend(&out, address, CompressLzString(*json), "\n");
  return json.status();
}

}  // namespace

std::unique_ptr<TextParser> MakeFPuzzlesLinkParser(const ParseOptions& /*options*/) {
  return std::make_unique<OneLineParser>(ReadLink);
}

absl::Status AppendFPuzzlesLink(const v1::Puzzle& puzzle, std::string& out) {
  return AppendLink("https://www.f-puzzles.com/?load=", puzzle, out);
}

absl::Status AppendSudokuPadLink(const v1::Puzzle& puzzle, std::string& out) {
  return AppendLink("https://sudokupad.app/fpuzzles", puzzle, out);
}

}  // namespace nonet
