#include "tools/formats/apps/hodoku.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/one_line_parser.h"
#include "tools/formats/parsing/position.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// Every mark that no placed digit rules out, less the digit-row-column triples of `removed`.
absl::Status SetMarks(std::string_view removed, const Grid& placed, v1::Puzzle& puzzle) {
  const std::shared_ptr<const Topology> topology = Topology::Classic();
  VectorBy<Cell, DigitSet> marks(kClassicCells);
  for (const Cell cell : placed.cells()) {
    if (placed[cell]) continue;
    marks[cell] = topology->digits();
    for (const Cell peer : topology->PeersOf(cell)) {
      if (placed[peer]) marks[cell].Erase(placed.DigitAt(peer));
    }
  }
  for (const std::string_view mark : absl::StrSplit(removed, ' ', absl::SkipEmpty())) {
    if (mark.size() != 3 || mark.find_first_not_of("123456789") != std::string_view::npos) {
      return absl::InvalidArgumentError(
          absl::StrCat(Quoted(mark), " is not a digit, a row and a column"));
    }
    marks[Cell((mark[1] - '1') * kClassicSize + mark[2] - '1')].Erase(Digit(mark[0] - '1'));
  }
  for (const DigitSet set : marks) puzzle.mutable_progress()->add_marks(set.bits());
  return absl::OkStatus();
}

OneLineParser::Reading ReadHodoku(std::string_view line) {
  if (line.size() < 2 || line[0] != ':' || !absl::ascii_isdigit(line[1])) return std::nullopt;
  const std::vector<std::string_view> fields = absl::StrSplit(line, absl::MaxSplits(':', 5));
  constexpr size_t kGrid = 3;
  constexpr size_t kRemoved = 4;
  if (fields.size() <= kRemoved || fields[kGrid].size() <= kMaxSize) return std::nullopt;

  Grid placed;
  NONET_RETURN_IF_ERROR(
      placed.Parse(absl::StrReplaceAll(fields[kGrid], {{"+", ""}}), kClassicSize));

  PositionBuilder position;
  bool is_entry = false;
  for (const char symbol : fields[kGrid]) {
    if (symbol == '.' || symbol == '0') {
      position.AddOpen();
    } else if (symbol != '+') {
      is_entry ? position.AddEntry(Digit(symbol - '1')) : position.AddGiven(Digit(symbol - '1'));
    }
    is_entry = symbol == '+';
  }
  v1::Puzzle puzzle = position.Build();
  if (fields[kRemoved].empty()) return puzzle;
  NONET_RETURN_IF_ERROR(SetMarks(fields[kRemoved], placed, puzzle));
  return puzzle;
}

}  // namespace

std::unique_ptr<TextParser> MakeHodokuParser(const ParseOptions& /*options*/) {
  return std::make_unique<OneLineParser>(ReadHodoku);
}

}  // namespace nonet
