#include "tools/formats/apps/sudoku_exchange.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "tools/formats/parsing/link.h"
#include "tools/formats/parsing/one_line_parser.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {
namespace {

OneLineParser::Reading ReadSudokuExchange(std::string_view line) {
  std::string_view link = FindLink(line);
  link = link.substr(0, link.find_first_of(" \t"));
  std::optional<std::string> cells = ParameterOf(link, "s");
  if (!cells || !absl::StrContainsIgnoreCase(link, "sudokuexchange")) return std::nullopt;
  if (cells->size() < kClassicCells) {
    std::ranges::replace_if(*cells, absl::ascii_ispunct, '0');
    std::string_view rest = *cells;
    std::string expanded = TakeRunsOfCells(rest);
    if (!rest.empty() || expanded.size() != kClassicCells)
      return absl::InvalidArgumentError(
          "the link is cut off or damaged: it does not hold 81 cells");
    cells = std::move(expanded);
  }
  Grid givens;
  if (absl::Status status = givens.Parse(*cells, kClassicSize); !status.ok()) return status;
  v1::Puzzle puzzle;
  puzzle.set_givens(givens.Symbols());
  return puzzle;
}

}  // namespace

std::string TakeRunsOfCells(std::string_view& text) {
  constexpr std::string_view kRuns = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  std::string cells;
  for (; !text.empty() && cells.size() < kClassicCells; text.remove_prefix(1)) {
    const size_t run = kRuns.find(text.front());
    if (run == std::string_view::npos) break;
    cells += kRuns[run % 10];
    cells.append(run / 10, '0');
  }
  return cells;
}

std::unique_ptr<TextParser> MakeSudokuExchangeParser(const ParseOptions& /*options*/) {
  return std::make_unique<OneLineParser>(ReadSudokuExchange);
}

}  // namespace nonet
