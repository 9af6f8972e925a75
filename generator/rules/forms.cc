#include "generator/rules/forms.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <set>
#include <utility>
#include <vector>

#include "generator/grids/random.h"
#include "generator/grids/symmetry.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Clockwise, so that a turn is a difference of places.
constexpr Square kCompass[] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                               {1, 0},  {1, -1}, {0, -1}, {-1, -1}};

bool ShareASide(Square a, Square b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1;
}

}  // namespace

Footprint Room::Propose(Form form, int cells, Random& random) const {
  switch (form) {
    case Form::kLine:
    case Form::kSlantedLine:
      return Line(cells, form == Form::kSlantedLine, random);
    case Form::kEdge: {
      const Square first = RoomyCell(Layer::kInk, random);
      const Square second = first + kSides[random.Below(4)];
      return geometry_.CellAt(second) ? Footprint{std::min(first, second), std::max(first, second)}
                                      : Footprint();
    }
    case Form::kCorner: {
      const Square first = geometry_.SquareOf(Cell(random.Below(geometry_.cell_count())));
      const Footprint four = {first, first + kRight, first + kDown, first + kDown + kRight};
      return std::ranges::all_of(
                 four, [&](Square square) { return geometry_.CellAt(square).has_value(); })
                 ? four
                 : Footprint();
    }
    case Form::kCell:
    case Form::kLoneCell:
      return {RoomyCell(Layer::kInk, random)};
    case Form::kCage:
      return Area(Layer::kInk, cells, random);
    case Form::kArea:
      return Area(Layer::kShade, cells, random);
    case Form::kTwinAreas:
      return TwinAreas(cells, random);
    default:
      return Margin(form, random);
  }
}

std::vector<Footprint> Room::OrbitOf(Form form, Footprint footprint, v1::Symmetry symmetry) const {
  std::vector<Footprint> orbit;
  std::set<Spot> needed;
  for (const std::set<Spot> first = SpotsOf(form, footprint); !footprint.empty();) {
    const std::set<Spot> spots = SpotsOf(form, footprint);
    if (!orbit.empty() && spots == first) break;
    for (const Spot& spot : spots) {
      if (taken_.contains(spot) || !needed.insert(spot).second) return {};
    }
    orbit.push_back(footprint);
    for (Square& square : footprint) square = ImageOf(square, symmetry, geometry_);
  }
  return orbit;
}

void Room::Take(Form form, const Footprint& footprint) { taken_.merge(SpotsOf(form, footprint)); }

std::set<Room::Spot> Room::SpotsOf(Form form, const Footprint& footprint) {
  std::set<Spot> spots;
  const auto cover = [&](Layer layer) {
    for (const Square square : footprint) spots.emplace(layer, 2 * square);
  };
  if (footprint.empty()) return spots;
  switch (form) {
    case Form::kLine:
    case Form::kSlantedLine:
      for (size_t i = 1; i < footprint.size(); ++i)
        spots.emplace(Layer::kInk, footprint[i - 1] + footprint[i]);
      cover(Layer::kInk);
      break;
    case Form::kCorner:
      cover(Layer::kAroundCorners);
      [[fallthrough]];
    case Form::kEdge:
      spots.emplace(Layer::kInk, footprint.front() + footprint.back());
      break;
    case Form::kLoneCell:
      for (const Square side : kSides)
        spots.emplace(Layer::kAroundCells, 2 * footprint.front() + side);
      [[fallthrough]];
    case Form::kCell:
      cover(Layer::kShade);
      [[fallthrough]];
    case Form::kCage:
      cover(Layer::kInk);
      break;
    case Form::kArea:
    case Form::kTwinAreas:
      // Areas of one shade that touched would look like one.
      for (const Square square : footprint) {
        for (const Square side : kSides) spots.emplace(Layer::kShade, 2 * square + side);
      }
      cover(Layer::kShade);
      break;
    case Form::kWholeMargin:
      spots.emplace(Layer::kWholeLines, footprint[0].row == footprint[1].row
                                            ? Square{footprint[0].row, -1}
                                            : Square{-1, footprint[0].column});
      [[fallthrough]];
    default:
      spots.emplace(Layer::kInk, 2 * footprint.front());
  }
  return spots;
}

bool Room::IsFree(Layer layer, Square square) const {
  return geometry_.CellAt(square) && !taken_.contains({layer, 2 * square});
}

// The best of a few.
Square Room::RoomyCell(Layer layer, Random& random) const {
  constexpr int kSamples = 3;
  std::pair<int, Square> best = {std::numeric_limits<int>::max(), {}};
  for (int sample = 0; sample < kSamples; ++sample) {
    const Square square = geometry_.SquareOf(Cell(random.Below(geometry_.cell_count())));
    int crowding = IsFree(layer, square) ? 0 : 100;
    for (const Square step : kCompass)
      crowding += (taken_.contains({layer, 2 * square + step}) ? 1 : 0) +
                  (taken_.contains({layer, 2 * (square + step)}) ? 1 : 0);
    if (crowding < best.first) best = {crowding, square};
  }
  return best.second;
}

// It likes to run straight, turns by a right angle at most, and never comes back beside itself.
Footprint Room::Line(int cells, bool is_slanted, Random& random) const {
  constexpr int kWeightByTurn[] = {8, 2, 3, 0, 0, 0, 3, 2};
  Footprint line = {RoomyCell(Layer::kInk, random)};
  for (int heading = random.Below(8); std::ssize(line) < cells;) {
    std::vector<int> lots;
    for (int next = 0; next < 8; ++next) {
      const Square square = line.back() + kCompass[next];
      const bool is_diagonal = next % 2 == 1;
      const int turn = (next - heading + 8) % 8;
      if (!IsFree(Layer::kInk, square) || taken_.contains({Layer::kInk, line.back() + square}) ||
          std::any_of(line.begin(), line.end() - 1, [&](Square earlier) {
            return earlier == square || ShareASide(earlier, square);
          }))
        continue;
      lots.insert(lots.end(), kWeightByTurn[turn] * (is_diagonal == is_slanted ? 3 : 1), next);
    }
    if (lots.empty()) return {};
    heading = lots[random.Below(static_cast<int>(lots.size()))];
    line.push_back(line.back() + kCompass[heading]);
  }
  return line;
}

Footprint Room::Area(Layer layer, int cells, Random& random) const {
  Footprint area = {RoomyCell(layer, random)};
  while (std::ssize(area) < cells) {
    // A square is listed for each side that it shares, which keeps the area compact.
    Footprint border;
    for (const Square square : area) {
      for (const Square side : kSides) {
        if (IsFree(layer, square + side) && std::ranges::count(area, square + side) == 0)
          border.push_back(square + side);
      }
    }
    if (border.empty()) return {};
    area.push_back(border[random.Below(static_cast<int>(border.size()))]);
  }
  std::ranges::sort(area);
  return area;
}

Footprint Room::TwinAreas(int cells, Random& random) const {
  const Footprint first = Area(Layer::kShade, cells, random);
  if (first.empty()) return {};
  const Square shift = RoomyCell(Layer::kShade, random) - first.front();
  Footprint both = first;
  for (const Square square : first) {
    const Square twin = square + shift;
    if (!IsFree(Layer::kShade, twin) || std::ranges::any_of(first, [&](Square own) {
          return own == twin || ShareASide(own, twin);
        }))
      return {};
    both.push_back(twin);
  }
  return both;
}

Footprint Room::Margin(Form form, Random& random) const {
  const int size = geometry_.size();
  const int side = random.Below(form == Form::kWholeMargin ? 2 : 4);  // top, left, bottom, right
  const Square inwards = Square() - kSides[side];
  const Square along = inwards.row == 0 ? kDown : kRight;
  const Square facing =
      (side < 2 ? Square() : (size - 1) * kSides[side]) + random.Below(size) * along;
  const Square step =
      form == Form::kSlantedMargin ? inwards + (random.Below(2) == 0 ? 1 : -1) * along : inwards;
  return geometry_.Ray(facing, step).size() < 2 ? Footprint() : Footprint{facing - step, facing};
}

}  // namespace nonet
