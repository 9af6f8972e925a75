#include "tools/formats/apps/fpuzzles.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "nlohmann/json.hpp"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/rules/compile.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/patches.h"
#include "tools/formats/parsing/position.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

using Json = nlohmann::json;
using CellLists = std::set<std::set<int>>;

struct RuleKey {
  v1::Rule rule;
  std::string_view key;
};

// A diagonal's sign is that of its slope.
constexpr RuleKey kRuleKeys[] = {{v1::RULE_MAIN_DIAGONAL, "diagonal-"},
                                 {v1::RULE_ANTI_DIAGONAL, "diagonal+"},
                                 {v1::RULE_ANTI_KNIGHT, "antiknight"},
                                 {v1::RULE_ANTI_KING, "antiking"}};

// Besides the rule keys. Even a drawn line or circle is refused, since setters mean a rule by it.
constexpr std::string_view kKnownKeys[] = {"size",
                                           "title",
                                           "author",
                                           "ruleset",
                                           "grid",
                                           "killercage",
                                           "extraregion",
                                           "solution",
                                           "disabledlogic",
                                           "truecandidatesoptions",
                                           "highlightConflicts"};

bool IsSet(const Json& value) { return value.is_boolean() ? value.get<bool>() : !value.empty(); }

const Json& Member(const Json& object, std::string_view key, const Json& otherwise) {
  const auto found = object.find(key);
  return found == object.end() ? otherwise : *found;
}

// Numbers come as strings too. Anything else gives -1.
int NumberIn(const Json& value) {
  int number = 0;
  if (value.is_number_integer())
    return static_cast<int>(std::clamp<int64_t>(value.get<int64_t>(), -1, 1'000'000));
  return value.is_string() && absl::SimpleAtoi(value.get_ref<const std::string&>(), &number)
             ? number
             : -1;
}

absl::Status Unknown(std::string_view rule) {
  return absl::InvalidArgumentError(
      absl::StrCat("it uses ", Quoted(rule), ", a rule that Nonet does not have"));
}

CellLists WindowsOf(int size) {
  CellLists windows;
  const auto topology = CompileRules({.size = size, .flags = {v1::RULE_WINDOWS}});
  if (!topology.ok()) return windows;
  for (const House& house : (*topology)->houses()) {
    if (house.kind != HouseKind::kExtra) continue;
    std::set<int> cells;
    for (const Cell cell : house.cells) cells.insert(cell.index());
    windows.insert(cells);
  }
  return windows;
}

class FPuzzlesReader {
 public:
  explicit FPuzzlesReader(const Json& object)
      : object_(object), size_(static_cast<int>(object.at("grid").size())) {}

  absl::StatusOr<v1::Puzzle> Read() {
    NONET_RETURN_IF_ERROR(ValidateSize(size_));
    absl::Status status = ReadCells();
    status.Update(ReadRules());
    status.Update(ReadCages());
    if (!status.ok()) return status;
    puzzle_.set_title(object_.value("title", ""));
    puzzle_.set_author(object_.value("author", ""));
    for (const Json& digit : Member(object_, "solution", none_)) {
      *puzzle_.mutable_solution() +=
          IsDigit(digit) ? SymbolOf(DigitFromNumber(NumberIn(digit))) : '.';
    }
    if (absl::StrContains(puzzle_.solution(), '.')) puzzle_.clear_solution();
    return puzzle_;
  }

 private:
  bool IsDigit(const Json& value) const { return NumberIn(value) >= 1 && NumberIn(value) <= size_; }

  absl::Status ReadCell(const Json& cell, PositionBuilder& position) const {
    if (IsSet(Member(cell, "givenPencilMarks", none_))) return Unknown("givenPencilMarks");
    if (const Json& value = Member(cell, "value", none_); IsDigit(value)) {
      const Digit digit = DigitFromNumber(NumberIn(value));
      IsSet(Member(cell, "given", none_)) ? position.AddGiven(digit) : position.AddEntry(digit);
    } else if (!cell.is_object() || (!value.is_null() && NumberIn(value) != 0)) {
      return absl::InvalidArgumentError(
          absl::StrCat(CellName(Cell(static_cast<int>(position.cell_count())), size_),
                       " holds no digit up to ", size_));
    } else {
      DigitSet marks;
      for (const Json& mark :
           Member(cell, "centerPencilMarks", Member(cell, "cornerPencilMarks", none_))) {
        if (IsDigit(mark)) marks.Insert(DigitFromNumber(NumberIn(mark)));
      }
      position.AddOpen(marks);
    }
    return absl::OkStatus();
  }

  absl::Status ReadCells() {
    PositionBuilder position;
    const std::vector<int> boxes = BoxRegions(size_);
    std::vector<int> regions;
    for (const Json& row : object_.at("grid")) {
      if (std::ssize(row) != size_ || object_.value("size", size_) != size_) {
        return absl::InvalidArgumentError(
            absl::StrFormat("a row of %d cells, in a grid of %d rows and size %d", row.size(),
                            size_, object_.value("size", size_)));
      }
      for (const Json& cell : row) {
        NONET_RETURN_IF_ERROR(ReadCell(cell, position));
        // Without boxes, a region is a row.
        const int usual =
            boxes.empty() ? static_cast<int>(regions.size()) / size_ : boxes[regions.size()];
        regions.push_back(cell.contains("region") ? NumberIn(cell.at("region")) : usual);
      }
    }
    puzzle_ = position.Build();
    puzzle_.set_size(size_);
    SetRegions(regions, puzzle_);
    return absl::OkStatus();
  }

  absl::StatusOr<std::vector<int>> CellsOf(const Json& shape) const {
    std::vector<int> cells;
    for (const Json& cell : shape.at("cells")) {
      const std::string name = absl::AsciiStrToUpper(cell.get<std::string>());
      const std::pair<std::string_view, std::string_view> parts =
          absl::StrSplit(absl::StripPrefix(name, "R"), absl::MaxSplits('C', 1));
      if (!IsDigit(parts.first) || !IsDigit(parts.second))
        return absl::InvalidArgumentError(absl::StrCat(Quoted(name), " is not a cell of the grid"));
      cells.push_back((NumberIn(parts.first) - 1) * size_ + NumberIn(parts.second) - 1);
    }
    return cells;
  }

  absl::Status ReadRules() {
    for (const auto& [key, value] : object_.items()) {
      const bool is_known =
          std::ranges::count(kKnownKeys, key) + std::ranges::count(kRuleKeys, key, &RuleKey::key) >
          0;
      if (!is_known && IsSet(value)) return Unknown(key);
    }
    for (const auto& [rule, key] : kRuleKeys) {
      if (IsSet(Member(object_, key, none_))) puzzle_.add_rules(rule);
    }
    CellLists extra;
    for (const Json& region : Member(object_, "extraregion", none_)) {
      const absl::StatusOr<std::vector<int>> cells = CellsOf(region);
      if (!cells.ok()) return cells.status();
      extra.emplace(cells->begin(), cells->end());
    }
    if (extra.empty()) return absl::OkStatus();
    puzzle_.add_rules(v1::RULE_WINDOWS);
    std::ranges::sort(*puzzle_.mutable_rules());
    return extra == WindowsOf(size_) ? absl::OkStatus() : Unknown("extraregion");
  }

  absl::Status ReadCages() {
    for (const Json& shape : Member(object_, "killercage", none_)) {
      const absl::StatusOr<std::vector<int>> cells = CellsOf(shape);
      if (!cells.ok()) return cells.status();
      v1::Cage& cage = *puzzle_.add_cages();
      cage.mutable_cells()->Assign(cells->begin(), cells->end());
      const Json& sum = Member(shape, "value", none_);
      if (sum.is_null() || (sum.is_string() && sum.get<std::string>().empty())) continue;
      if (NumberIn(sum) < 0)
        return absl::InvalidArgumentError(
            absl::StrCat("the value of cage ", puzzle_.cages_size(), " is not a sum"));
      cage.set_sum(NumberIn(sum));
    }
    return absl::OkStatus();
  }

  const Json& object_;
  const Json none_;
  const int size_;
  v1::Puzzle puzzle_;
};

template <typename Cells>
Json ShapeOf(const Cells& cells, int size) {
  Json shape;
  for (const int cell : cells)
    shape["cells"].push_back(absl::AsciiStrToUpper(CellName(Cell(cell), size)));
  return shape;
}

Json GridOf(const v1::Puzzle& puzzle, const Grid& givens) {
  const int size = givens.size();
  Grid entries(size);
  entries.Parse(puzzle.progress().entries(), size).IgnoreError();  // There may be none.
  Json rows;
  for (const Cell cell : givens.cells()) {
    const int index = cell.index();
    Json& json = rows[index / size][index % size] = Json::object();
    if (givens[cell] || entries[cell])
      json["value"] = NumberOf(givens[cell] ? *givens[cell] : *entries[cell]);
    if (givens[cell]) json["given"] = true;
    if (!puzzle.regions().empty()) json["region"] = puzzle.regions(index);
    if (index >= puzzle.progress().marks_size()) continue;
    for (const Digit mark :
         DigitSet::FromBits(puzzle.progress().marks(index)) & DigitSet::Below(size)) {
      json["centerPencilMarks"].push_back(NumberOf(mark));
    }
  }
  return rows;
}

}  // namespace

bool IsFPuzzles(const Json& object) {
  const auto grid = object.find("grid");
  return grid != object.end() && grid->is_array() && !grid->empty() && grid->front().is_array() &&
         !grid->front().empty() && grid->front().front().is_object();
}

absl::StatusOr<v1::Puzzle> ReadFPuzzles(const Json& object) {
  try {
    return FPuzzlesReader(object).Read();
  } catch (const Json::exception& error) {
    return absl::InvalidArgumentError(absl::StrCat("damaged f-puzzles JSON: ", error.what()));
  }
}

absl::StatusOr<v1::Puzzle> ParseFPuzzles(std::string_view text) {
  const Json object = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  return IsFPuzzles(object) ? ReadFPuzzles(object)
                            : absl::InvalidArgumentError("the link holds no f-puzzles JSON");
}

absl::StatusOr<std::string> FPuzzlesOf(const v1::Puzzle& puzzle) {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  const int size = problem.givens.size();
  Json object = {{"size", size}, {"grid", GridOf(puzzle, problem.givens)}};
  if (!puzzle.title().empty()) object["title"] = puzzle.title();
  if (!puzzle.author().empty()) object["author"] = puzzle.author();
  for (const auto& [rule, key] : kRuleKeys) {
    if (std::ranges::count(puzzle.rules(), rule) > 0) object[key] = true;
  }
  if (problem.topology->rules().flags.contains(v1::RULE_WINDOWS)) {
    for (const std::set<int>& window : WindowsOf(size))
      object["extraregion"].push_back(ShapeOf(window, size));
  }
  for (const v1::Cage& cage : puzzle.cages()) {
    Json& shape = object["killercage"].emplace_back(ShapeOf(cage.cells(), size));
    if (cage.has_sum()) shape["value"] = absl::StrCat(cage.sum());
  }
  if (Grid solution; solution.Parse(puzzle.solution(), size).ok()) {
    for (const int number : solution.numbers()) object["solution"].push_back(number);
  }
  return object.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

absl::Status AppendFPuzzles(const v1::Puzzle& puzzle, std::string& out) {
  const absl::StatusOr<std::string> json = FPuzzlesOf(puzzle);
  if (json.ok()) absl::StrAppend(&out, *json, "\n");
  return json.status();
}

}  // namespace nonet
