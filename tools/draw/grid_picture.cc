#include "tools/draw/grid_picture.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/primitives.h"
#include "solver/model/problem.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "tools/draw/outline.h"
#include "tools/draw/plane.h"
#include "tools/draw/sheet.h"

namespace nonet {
namespace {

// Sizes of type, as shares of a cell.
constexpr double kPuzzleDigit = 0.62;
constexpr double kAnswerDigit = 0.7;
constexpr double kCagedDigit = 0.52;
constexpr double kUsualSum = 0.26;
constexpr double kLargestSum = 0.32;

constexpr Colour kShade = Grey(0.15);

// Irregular regions are harder to follow than boxes, unless cages need the room.
double BorderShare(const Rules& rules) {
  return rules.regions.empty() || !rules.cages.empty() ? 0.075 : 0.11;
}

double BorderWidth(double cell, const Rules& rules, const Legibility& legibility) {
  return std::max(2.2 * legibility.thinnest_line, BorderShare(rules) * cell);
}

class Artist {
 public:
  Artist(const Topology& topology, Box square, const Legibility& legibility, Sheet& sheet)
      : topology_(topology),
        legibility_(legibility),
        sheet_(sheet),
        border_(BorderWidth(square.width / (topology.size() + BorderShare(topology.rules())),
                            topology.rules(), legibility)),
        grid_(square.Inset(border_ / 2)),
        cell_(grid_.width / topology.size()),
        hairline_(std::max(legibility.thinnest_line, 0.018 * cell_)) {}

  bool has_room_for_sums() const { return kLargestSum * cell_ >= legibility_.smallest_type; }

  void DrawHouses() {
    Stroke lines = {.segments = {}, .width = hairline_, .colour = Grey(0.55)};
    const double size = topology_.size();
    for (int i = 1; i < size; ++i) {
      const double offset = i;
      lines.segments.push_back(Placed({{offset, 0}, {offset, size}}));
      lines.segments.push_back(Placed({{0, offset}, {size, offset}}));
    }
    Stroke borders = {.segments = {}, .width = border_};
    for (const House& house : topology_.houses()) {
      if (house.kind == HouseKind::kRegion) {
        for (const Segment side : OutlineOf(house.cells, topology_.size(), 0))
          borders.segments.push_back(Placed(side));
      } else if (house.kind == HouseKind::kDiagonal &&
                 topology_.rules().flags.contains(v1::RULE_WINDOWS)) {
        StrikeThrough(house);
      } else if (!IsLine(house.kind)) {
        for (const Cell cell : house.cells) sheet_.fills.push_back({BoxOf(cell), kShade});
      }
    }
    sheet_.strokes.push_back(std::move(lines));
    sheet_.strokes.push_back(std::move(borders));
  }

  void DrawCages() {
    const double inset = std::max(0.1 * cell_, border_ / 2 + 2 * hairline_);
    Stroke dashes = {.segments = {}, .width = hairline_};
    for (const Cage& cage : topology_.rules().cages) {
      const Box corner = BoxOf(std::ranges::min(cage.cells));
      const Point clear_of_sum = cage.sum ? DrawSum(*cage.sum, corner) : Point{};
      for (const Segment unplaced : OutlineOf(cage.cells, topology_.size(), inset / cell_)) {
        Segment side = Placed(unplaced);
        if (std::hypot(side.from.x - corner.left, side.from.y - corner.top) < 2 * inset) {
          if (side.from.y == side.to.y)
            side.from.x = std::max(side.from.x, clear_of_sum.x);
          else
            side.from.y = std::max(side.from.y, clear_of_sum.y);
        }
        AppendDashes(side, std::max(0.125 * cell_, 4.5 * hairline_), dashes.segments);
      }
    }
    sheet_.strokes.push_back(std::move(dashes));
    is_caged_ = true;
  }

  void DrawDigit(Cell cell, Digit digit, double share, Weight weight) {
    const Type type = {(is_caged_ ? kCagedDigit : share) * cell_, weight};
    Point anchor = BoxOf(cell).centre();
    anchor.y += type.cap_height() / 2 + (is_caged_ ? 0.06 * cell_ : 0);
    sheet_.texts.push_back({std::string(1, SymbolOf(digit)), type, anchor, Align::kCentre});
  }

 private:
  Point Placed(Point p) const { return {grid_.left + p.x * cell_, grid_.top + p.y * cell_}; }
  Segment Placed(Segment s) const { return {Placed(s.from), Placed(s.to)}; }

  Box BoxOf(Cell cell) const {
    const int row = cell.index() / topology_.size();
    const int column = cell.index() % topology_.size();
    return {grid_.left + column * cell_, grid_.top + row * cell_, cell_, cell_};
  }

  // Shading cannot tell a diagonal from a window.
  void StrikeThrough(const House& diagonal) {
    const bool is_main = std::ranges::min(diagonal.cells) == Cell(0);
    const double start = topology_.rules().cages.empty() ? 0.08 : 0.45;  // below any sum
    Stroke stroke = {.segments = {}, .width = 1.2 * border_, .colour = Grey(0.32)};
    for (const Cell cell : diagonal.cells) {
      const Box box = BoxOf(cell);
      const auto at = [&](double share) {
        return Point{box.left + cell_ * (is_main ? share : 1 - share), box.top + cell_ * share};
      };
      stroke.segments.push_back({at(start), at(0.92)});
    }
    sheet_.strokes.push_back(std::move(stroke));
  }

  // Returns the point beyond which a line keeps clear of the sum.
  Point DrawSum(int sum, Box cell) {
    const Type type = {std::max(kUsualSum * cell_, legibility_.smallest_type), Weight::kSemiBold};
    const double gap = border_ / 2 + 0.045 * cell_;
    const Point anchor = {cell.left + gap - 0.04 * type.size, cell.top + gap + type.cap_height()};
    std::string words = absl::StrCat(sum);
    const double width = static_cast<double>(words.size()) * type.digit_width();
    sheet_.texts.push_back({std::move(words), type, anchor});
    return {anchor.x + width + 0.05 * cell_, anchor.y + 0.08 * cell_};
  }

  const Topology& topology_;
  const Legibility& legibility_;
  Sheet& sheet_;
  double border_;
  Box grid_;
  double cell_;
  double hairline_;
  bool is_caged_ = false;
};

}  // namespace

absl::Status CheckDrawable(const Rules& rules) {
  for (const Cage& cage : rules.cages) {
    if (AreJoined(cage.cells, rules.size)) continue;
    return absl::InvalidArgumentError(
        absl::StrCat("the cage at ", CellName(std::ranges::min(cage.cells), rules.size),
                     " is in several pieces, which an outline cannot show"));
  }
  return absl::OkStatus();
}

double SmallestSide(const Rules& rules, bool is_answer, const Legibility& legibility) {
  const double puzzle_share = rules.cages.empty() ? kPuzzleDigit : kLargestSum;
  const double share = is_answer ? kAnswerDigit : puzzle_share;
  const double cell = legibility.smallest_type / share;
  return cell * rules.size + BorderWidth(cell, rules, legibility);
}

void DrawPuzzle(const Problem& problem, Box square, const Legibility& legibility, Sheet& sheet) {
  Artist artist(*problem.topology, square, legibility, sheet);
  artist.DrawHouses();
  if (!problem.topology->rules().cages.empty()) artist.DrawCages();
  for (const Cell cell : problem.givens.cells()) {
    if (const std::optional<Digit> given = problem.givens[cell])
      artist.DrawDigit(cell, *given, kPuzzleDigit, Weight::kRegular);
  }
}

void DrawAnswer(const Problem& problem, const Grid& solution, Box square,
                const Legibility& legibility, Sheet& sheet) {
  Artist artist(*problem.topology, square, legibility, sheet);
  artist.DrawHouses();
  if (!problem.topology->rules().cages.empty() && artist.has_room_for_sums()) artist.DrawCages();
  for (const Cell cell : solution.cells()) {
    artist.DrawDigit(cell, solution.DigitAt(cell), kAnswerDigit,
                     problem.givens[cell] ? Weight::kBold : Weight::kRegular);
  }
}

}  // namespace nonet
