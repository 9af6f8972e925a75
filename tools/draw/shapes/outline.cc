#include "tools/draw/shapes/outline.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>
#include <span>
#include <vector>

#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

std::set<Square> SquaresOf(std::span<const Cell> cells, const Geometry& geometry) {
  std::set<Square> squares;
  for (const Cell cell : cells) squares.insert(geometry.SquareOf(cell));
  return squares;
}

}  // namespace

std::vector<Segment> OutlineOf(std::span<const Cell> cells, const Geometry& geometry,
                               double inset) {
  const std::set<Square> squares = SquaresOf(cells, geometry);
  std::vector<Segment> outline;
  for (const Square out : kSides) {
    const Square along = {std::abs(out.column), std::abs(out.row)};
    const auto has_edge = [&](Square s) {
      return squares.contains(s) && !squares.contains(s + out);
    };
    // An end stops short of an outer corner, and runs past an inner one.
    const auto end_of = [&](Square s, Square way) {
      const double reach = 0.5 + (squares.contains(s + way) ? inset : -inset);
      return CentreOf(s) + (0.5 - inset) * VectorOf(out) + reach * VectorOf(way);
    };
    for (const Square first : squares) {
      if (!has_edge(first) || has_edge(first - along)) continue;
      Square last = first;
      while (has_edge(last + along)) last = last + along;
      outline.push_back({end_of(first, -1 * along), end_of(last, along)});
    }
  }
  return outline;
}

bool AreJoined(std::span<const Cell> cells, const Geometry& geometry) {
  std::set<Square> unreached = SquaresOf(cells, geometry);
  std::vector<Square> frontier = {unreached.extract(unreached.begin()).value()};
  while (!frontier.empty()) {
    const Square square = frontier.back();
    frontier.pop_back();
    for (const Square side : kSides) {
      if (unreached.erase(square + side) > 0) frontier.push_back(square + side);
    }
  }
  return unreached.empty();
}

void AppendDashes(Segment segment, double period, std::vector<Segment>& dashes) {
  constexpr double kInked = 0.36;  // of a period; the square ends add to it
  const Point span = {segment.to.x - segment.from.x, segment.to.y - segment.from.y};
  const double gaps = std::max(1.0, std::round(std::hypot(span.x, span.y) / period - kInked));
  const auto at = [&](double periods) {
    const double share = periods / (gaps + kInked);
    return Point{segment.from.x + share * span.x, segment.from.y + share * span.y};
  };
  for (int i = 0; i <= gaps; ++i) dashes.push_back({at(i), at(i + kInked)});
}

}  // namespace nonet
