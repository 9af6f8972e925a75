#include "tools/draw/outline.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>
#include <span>
#include <vector>

#include "solver/model/types.h"
#include "tools/draw/plane.h"

namespace nonet {
namespace {

struct Step {
  int x;
  int y;

  friend Step operator+(Step a, Step b) { return {a.x + b.x, a.y + b.y}; }
  friend Step operator-(Step a, Step b) { return {a.x - b.x, a.y - b.y}; }
  friend auto operator<=>(const Step&, const Step&) = default;
};

constexpr Step kSteps[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

std::set<Step> SquaresOf(std::span<const Cell> cells, int size) {
  std::set<Step> squares;
  for (const Cell cell : cells) squares.insert({cell.index() % size, cell.index() / size});
  return squares;
}

}  // namespace

std::vector<Segment> OutlineOf(std::span<const Cell> cells, int size, double inset) {
  const std::set<Step> squares = SquaresOf(cells, size);
  std::vector<Segment> outline;
  for (const Step out : kSteps) {
    const Step along = {std::abs(out.y), std::abs(out.x)};
    const auto has_edge = [&](Step s) { return squares.contains(s) && !squares.contains(s + out); };
    // An end stops short of an outer corner, and runs past an inner one.
    const auto end_of = [&](Step s, Step way) {
      const double reach = 0.5 + (squares.contains(s + way) ? inset : -inset);
      return Point{s.x + 0.5 + out.x * (0.5 - inset) + way.x * reach,
                   s.y + 0.5 + out.y * (0.5 - inset) + way.y * reach};
    };
    for (const Step first : squares) {
      if (!has_edge(first) || has_edge(first - along)) continue;
      Step last = first;
      while (has_edge(last + along)) last = last + along;
      outline.push_back({end_of(first, Step{0, 0} - along), end_of(last, along)});
    }
  }
  return outline;
}

bool AreJoined(std::span<const Cell> cells, int size) {
  std::set<Step> unreached = SquaresOf(cells, size);
  std::vector<Step> frontier = {unreached.extract(unreached.begin()).value()};
  while (!frontier.empty()) {
    const Step square = frontier.back();
    frontier.pop_back();
    for (const Step side : kSteps) {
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
