#include "tools/io/formats/line.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/board/grid.h"
#include "solver/board/rules.h"
#include "solver/board/symbols.h"
#include "solver/board/types.h"
#include "solver/record/conversion.h"
#include "tools/io/batch.h"
#include "tools/io/formats/jsonl.h"
#include "tools/io/line_source.h"
#include "tools/io/text_parser.h"

namespace nonet {
namespace {

// The size of the grid that has boxes and as many cells as the field.
std::optional<int> SizeOfField(std::string_view field) {
  const std::optional<int> size = SizeWithCells(field.size());
  return size && BoxShapeFor(*size) ? size : std::nullopt;
}

class LineParser final : public TextParser {
 public:
  bool TryRead(LineSource& lines, Batch& batch) override {
    const Line& line = *lines.Peek();
    if (line.text.size() == kClassicCells && grid_.Parse(line.text, kClassicSize).ok()) {
      grid_.WriteSymbols(*batch.Add(line.number).mutable_givens());
    } else if (!ReadFields(line, batch)) {
      return false;
    }
    lines.Advance();
    return true;
  }

 private:
  bool ReadFields(const Line& line, Batch& batch) {
    const std::vector<std::string_view> fields =
        absl::StrSplit(line.text, absl::ByAnyChar(" \t,;"), absl::SkipEmpty());
    if (fields.empty()) return false;
    const std::optional<int> size = SizeOfField(fields[0]);
    if (!size) {
      if (fields[0].size() <= size_t{2} * kMaxSize) return false;
      batch.Reject(line.number,
                   absl::StrCat(fields[0].size(), " cells, but a 9x9 puzzle has ", kClassicCells));
      return true;
    }
    if (const absl::Status status = grid_.Parse(fields[0], *size); !status.ok()) {
      if (*size == kMinSize) return false;
      batch.Reject(line.number, status.message());
      return true;
    }
    v1::Puzzle& puzzle = batch.Add(line.number);
    grid_.WriteSymbols(*puzzle.mutable_givens());
    if (fields.size() > 1 && fields[1].size() == fields[0].size()) puzzle.set_solution(fields[1]);
    return true;
  }

  Grid grid_;
};

}  // namespace

std::unique_ptr<TextParser> MakeLineParser() { return std::make_unique<LineParser>(); }

size_t ReadPlainLines(LineSource& lines, size_t most, std::string& packed) {
  const std::string_view text = lines.buffered();
  std::array<uint8_t, kClassicCells> numbers;
  std::array<char, kClassicCells> symbols;
  size_t count = 0;
  size_t position = 0;
  for (; count < most && position + kClassicCells < text.size(); ++count) {
    const std::string_view rest = text.substr(position + kClassicCells);
    const size_t ending = rest.starts_with("\r\n") ? 2 : 1;
    if (rest[ending - 1] != '\n' ||
        !SymbolsToNumbers(text.substr(position, kClassicCells), kClassicSize, numbers.data())) {
      break;
    }
    NumbersToSymbols(numbers, symbols.data());
    packed.append(symbols.data(), symbols.size());
    position += kClassicCells + ending;
  }
  if (count > 0) lines.Skip(static_cast<int64_t>(count), position);
  return count;
}

absl::Status AppendPuzzleColumn(const v1::Puzzle& puzzle, std::string& out) {
  if (HasOnlyGivens(puzzle) && !puzzle.givens().empty()) {
    out += puzzle.givens();
    return absl::OkStatus();
  }
  v1::Puzzle problem;
  problem.set_size(puzzle.size());
  problem.set_givens(puzzle.givens());
  *problem.mutable_regions() = puzzle.regions();
  *problem.mutable_cages() = puzzle.cages();
  *problem.mutable_rules() = puzzle.rules();
  return AppendJson(problem, out);
}

absl::Status AppendLine(const v1::Puzzle& puzzle, std::string& out) {
  absl::Status status = AppendPuzzleColumn(puzzle, out);
  if (status.ok()) out += '\n';
  return status;
}

}  // namespace nonet
