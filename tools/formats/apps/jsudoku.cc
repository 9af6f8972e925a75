#include "tools/formats/apps/jsudoku.h"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/capacity.h"
#include "tools/formats/parsing/one_line_parser.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr int kSumUnit = 256;
constexpr std::string_view kPlain = "3x3::k:";
constexpr std::string_view kDiagonal = "3x3:d:k:";

OneLineParser::Reading ReadJSudoku(std::string_view line) {
  if (line.size() < kDiagonal.size() || line[1] != 'x' || line[3] != ':' ||
      !absl::StrContains(line, ":k:"))
    return std::nullopt;
  v1::Puzzle puzzle;
  puzzle.set_size(kClassicSize);
  puzzle.set_givens(std::string(kClassicCells, '.'));
  if (absl::ConsumePrefix(&line, kDiagonal)) {
    puzzle.add_rules(v1::RULE_MAIN_DIAGONAL);
    puzzle.add_rules(v1::RULE_ANTI_DIAGONAL);
  } else if (!absl::ConsumePrefix(&line, kPlain)) {
    return absl::InvalidArgumentError(absl::StrCat("JSudoku's ",
                                                   Quoted(line.substr(0, line.find(":k:"))),
                                                   " is a size or rule that Nonet does not read"));
  }
  // Ids repeat between sums, so the whole number names a cage.
  std::map<int, v1::Cage*> cages;
  int cell = 0;
  for (const std::string_view field :
       absl::StrSplit(line.substr(0, line.find_first_of("\t#")), ':', absl::SkipWhitespace())) {
    int number = 0;
    if (!absl::SimpleAtoi(field, &number) || number < 0) {
      return absl::InvalidArgumentError(
          absl::StrCat(Quoted(field), " is not the number of a cage"));
    }
    if (number >= kSumUnit && cell < kClassicCells) {
      v1::Cage*& cage = cages[number];
      if (cage == nullptr) cage = puzzle.add_cages();
      cage->set_sum(number / kSumUnit);
      cage->add_cells(cell);
    }
    ++cell;
  }
  if (cell == kClassicCells) return puzzle;
  return absl::InvalidArgumentError(
      absl::StrCat(Plural(cell, "cell"), ", but a 9x9 Killer has ", kClassicCells));
}

}  // namespace

std::unique_ptr<TextParser> MakeJSudokuParser(const ParseOptions& /*options*/) {
  return std::make_unique<OneLineParser>(ReadJSudoku);
}

absl::Status AppendJSudoku(const v1::Puzzle& puzzle, std::string& out) {
  const auto refuse = [](std::string_view what) { return CannotHold("jsudoku", what); };
  const auto holds = [](const Clue& clue) {
    const v1::Rule* const rule = std::get_if<v1::Rule>(&clue);
    return rule != nullptr ? *rule == v1::RULE_MAIN_DIAGONAL || *rule == v1::RULE_ANTI_DIAGONAL
                           : std::holds_alternative<Cage>(clue);
  };
  NONET_ASSIGN_OR_RETURN(const Problem problem,
                         ProblemWithin({.format = "jsudoku", .holds = holds}, puzzle));
  const Rules& rules = problem.topology->rules();
  if (problem.givens.CountFilled() > 0) return refuse("givens");
  if (rules.Count<v1::Rule>() == 1) return refuse("one diagonal without the other");
  std::array<int, kClassicCells> numbers{};
  for (int id = 0; const Cage& cage : rules.All<Cage>()) {
    if (cage.sum.value_or(0) <= 0 || *cage.sum >= kSumUnit)
      return refuse("a cage without a possible sum");
    for (const Cell cell : cage.cells) {
      if (std::exchange(numbers[cell.index()], *cage.sum * kSumUnit + id) != 0)
        return refuse("cages that overlap");
    }
    ++id;
  }
  absl::StrAppend(&out, rules.Has(v1::RULE_MAIN_DIAGONAL) ? kDiagonal : kPlain,
                  absl::StrJoin(numbers, ":"), ":\n");
  return absl::OkStatus();
}

}  // namespace nonet
