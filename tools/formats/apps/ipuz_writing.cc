#include "tools/formats/apps/ipuz_writing.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/record/unread.h"
#include "solver/record/verdict.h"
#include "solver/status_macros.h"
#include "tools/formats/apps/houses.h"
#include "tools/formats/parsing/capacity.h"
#include "tools/formats/parsing/html_text.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {
namespace {

bool IpuzHolds(const Clue& clue) {
  if (const v1::Rule* const rule = std::get_if<v1::Rule>(&clue)) {
    return *rule == v1::RULE_MAIN_DIAGONAL || *rule == v1::RULE_ANTI_DIAGONAL ||
           *rule == v1::RULE_WINDOWS;
  }
  const v1::Constraint* const constraint = std::get_if<v1::Constraint>(&clue);
  return constraint == nullptr || constraint->has_extra_region();
}

// Digits are numbers, and those above 9 are the letters of the charset.
Json IpuzRowsOf(const Grid& grid) {
  Json rows = Json::array();
  for (const Cell cell : grid.cells()) {
    if (cell.index() % grid.size() == 0) rows.push_back(Json::array());
    const int number = grid.numbers()[cell.index()];
    rows.back().push_back(
        number <= kClassicSize ? Json(number) : Json(std::string(1, SymbolOf(grid.DigitAt(cell)))));
  }
  return rows;
}

// Each cell is a column and a row, from 1.
Json IpuzGroupOf(const CellList& cells, int size) {
  Json pairs = Json::array();
  for (const Cell cell : cells)
    pairs.push_back(Json::array({cell.index() % size + 1, cell.index() / size + 1}));
  return Json::object({{"cells", std::move(pairs)}});
}

class IpuzWriter {
 public:
  explicit IpuzWriter(const Problem& problem)
      : geometry_(problem.topology->geometry()),
        rules_(problem.topology->rules()),
        size_(rules_.size) {
    AddKind("");
  }

  // The members that state the rules.
  absl::StatusOr<Json> Write() && {
    NONET_RETURN_IF_ERROR(WriteRegions());
    NONET_RETURN_IF_ERROR(WriteOtherHouses());
    NONET_RETURN_IF_ERROR(WriteCages());
    return std::move(document_);
  }

 private:
  void AddKind(std::string_view name) {
    document_["kind"].push_back(absl::StrCat("http://ipuz.org/sudoku", name, "#1"));
  }

  void AddShadedZone(std::span<const int32_t> cells) {
    Json zone = IpuzGroupOf(CellsNumbered(cells), size_);
    zone["style"]["highlight"] = true;
    document_["zones"].push_back(std::move(zone));
  }

  // `boxes` does not say which way oblong boxes lie, so those are written as zones.
  absl::Status WriteRegions() {
    const std::optional<BoxShape> box = BoxShapeFor(size_);
    const bool has_square_boxes = box && box->height == box->width &&
                                  (rules_.regions.empty() || rules_.regions == BoxRegions(size_));
    document_["boxes"] = has_square_boxes;
    const auto outside = std::ranges::count(rules_.regions, kNoRegion);
    if (outside == size_ * size_) {
      AddKind("/latinsquare");
    } else if (outside > 0) {
      return CannotHold("ipuz", "regions that leave cells out");
    } else if (!has_square_boxes) {
      AddKind("/jigsawsudoku");
      for (const CellList& region : geometry_.regions())
        document_["zones"].push_back(IpuzGroupOf(region, size_));
    }
    return absl::OkStatus();
  }

  absl::Status WriteOtherHouses() {
    if (rules_.Has(v1::RULE_MAIN_DIAGONAL) && rules_.Has(v1::RULE_ANTI_DIAGONAL))
      AddKind("/diagonalsudoku");
    for (const v1::Rule diagonal : {v1::RULE_MAIN_DIAGONAL, v1::RULE_ANTI_DIAGONAL}) {
      if (rules_.Has(diagonal)) AddShadedZone(DiagonalOf(diagonal, size_));
    }
    if (rules_.Has(v1::RULE_WINDOWS)) {
      AddKind("/hypersudoku");
      for (const CellNumbers& window : WindowsOf(size_)) AddShadedZone(window);
    }
    for (const v1::Constraint& constraint : rules_.All<v1::Constraint>()) {
      if (constraint.extra_region().cells_size() != size_)
        return CannotHold("ipuz", "an extra region that lacks some digits");
      AddShadedZone(constraint.extra_region().cells());
    }
    return absl::OkStatus();
  }

  absl::Status WriteCages() {
    if (rules_.Count<Cage>() == 0) return absl::OkStatus();
    AddKind("/killersudoku");
    document_["cageborder"] = "dashed";
    document_["showoperators"] = false;
    for (const Cage& cage : rules_.All<Cage>()) {
      if (!cage.sum) return CannotHold("ipuz", "a cage without a sum");
      Json group = IpuzGroupOf(cage.cells, size_);
      group["value"] = *cage.sum;
      group["operator"] = "+";
      document_["cages"].push_back(std::move(group));
    }
    return absl::OkStatus();
  }

  const Geometry& geometry_;
  const Rules& rules_;
  int size_;
  Json document_ = Json::object();
};

}  // namespace

absl::Status AppendIpuz(const v1::Puzzle& puzzle, std::string& out) {
  constexpr FormatCapacity kCapacity = {
      .format = "ipuz", .any_size = true, .regions = true, .holds = IpuzHolds, .unread = true};
  NONET_ASSIGN_OR_RETURN(const Problem problem, ProblemWithin(kCapacity, puzzle));
  if (MayHaveUnreadRules(puzzle) && !puzzle.unread().empty())
    return CannotHoldUnread("ipuz", absl::StrJoin(puzzle.unread(), ", "));
  NONET_ASSIGN_OR_RETURN(Json document, IpuzWriter(problem).Write());

  const int size = problem.givens.size();
  std::string charset;
  for (const Digit digit : FirstN<Digit>(size)) charset += SymbolOf(digit);
  document["version"] = "http://ipuz.org/v2";
  document["charset"] = charset;
  document["puzzle"] = IpuzRowsOf(problem.givens);
  if (Grid solution; solution.Parse(SolutionToPublish(puzzle), size).ok())
    document["solution"] = IpuzRowsOf(solution);
  const auto set_words = [&](const char* key, std::string_view words) {
    if (!words.empty()) document[key] = HtmlOfText(words);
  };
  set_words("title", puzzle.title());
  set_words("author", puzzle.author());
  set_words("publication", puzzle.source());
  set_words("intro", puzzle.ruleset());
  absl::StrAppend(&out, CompactJson(document), "\n");
  return absl::OkStatus();
}

}  // namespace nonet
