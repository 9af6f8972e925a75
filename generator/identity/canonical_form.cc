// Individualisation and refinement, as in graph isomorphism. Each line gets a colour
// that depends only on the structure around it, and sorting by colour orders the lines.
// Where lines tie, each is singled out in turn, and the least form that results wins.

#include "generator/identity/canonical_form.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "generator/identity/structure.h"
#include "solver/model/bit_set.h"
#include "solver/model/fixed_list.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

using Colour = uint64_t;

constexpr int kMostLeavesAboveClassic = 20'000;

// Rows come first, then columns.
using LineColours = std::array<Colour, 2 * kMaxSize>;
using Lines = FixedList<int, 2 * kMaxSize>;

constexpr Colour Scramble(Colour x) {
  x = (x ^ x >> 32) * 0x9E3779B97F4A7C15;
  return (x ^ x >> 29) + 1;
}

class Search {
 public:
  explicit Search(const Structure& structure)
      : structure_(structure),
        size_(structure.size()),
        cells_(size_ * size_),
        groups_(structure.groups().size()) {}

  CanonicalForm Run() {
    Explore({});
    return std::move(best_);
  }

 private:
  // Starts afresh from the lines, so that the result depends on nothing else.
  Lines Refine(LineColours& lines) {
    std::ranges::transform(structure_.groups(), groups_.begin(), &Structure::Group::label);
    std::ranges::fill(cells_, 0);
    Spread(lines);
    Spread(lines);
    for (int classes = 0;;) {
      Spread(lines);
      Lines order;
      for (int line = 0; line < 2 * size_; ++line) order.push_back(line);
      std::ranges::sort(order, {}, [&](int line) { return lines[line]; });
      const int before = std::exchange(classes, 1);
      for (int i = 1; i < order.size(); ++i)
        classes += lines[order[i]] != lines[order[i - 1]] ? 1 : 0;
      if (classes == order.size() || classes <= before) return order;
    }
  }

  // Colours pass from groups and lines to cells, and back. Sums ignore the order of their terms.
  void Spread(LineColours& lines) {
    for (size_t i = 0; i < groups_.size(); ++i) {
      Colour sum = 0;
      for (const Cell cell : structure_.CellsOf(structure_.groups()[i])) sum += cells_[cell];
      groups_[i] = Scramble(Scramble(groups_[i]) + sum);
    }
    for (size_t i = 0; i < groups_.size(); ++i) {
      for (const Cell cell : structure_.CellsOf(structure_.groups()[i])) cells_[cell] += groups_[i];
    }
    LineColours sums{};
    for (int row = 0; row < size_; ++row) {
      for (int column = 0; column < size_; ++column) {
        Colour& colour = cells_[Cell(row * size_ + column)];
        colour = Scramble(colour + lines[row] + lines[size_ + column]);
        sums[row] += colour;
        sums[size_ + column] += colour;
      }
    }
    for (int line = 0; line < 2 * size_; ++line)
      lines[line] = Scramble(Scramble(lines[line]) + sums[line]);
  }

  // Returns the depth at which the search is to go on.
  size_t Explore(LineColours lines) {
    const Lines order = Refine(lines);
    const auto colour_of = [&](int line) { return lines[line]; };
    const int* const tie = std::ranges::adjacent_find(order, {}, colour_of);
    if (tie == order.end()) return VisitLeaf(order);
    for (const int* line = tie; line != order.end() && lines[*line] == lines[*tie]; ++line) {
      LineColours next = lines;
      next[*line] = Scramble(~next[*line]);
      path_.push_back(*line);
      const size_t depth = Explore(next);
      path_.pop_back();
      if (depth < path_.size() || (size_ > kClassicSize && leaves_ > kMostLeavesAboveClassic))
        return depth;
    }
    return path_.size();
  }

  // Two leaves that look the same reveal a symmetry, which makes the rest of this
  // branch a copy of one that has been searched.
  size_t VisitLeaf(const Lines& order) {
    ++leaves_;
    CanonicalForm form = FormFor(order);
    if (best_.empty() || form < best_) best_ = form;
    if (path_.empty()) return 0;
    for (const int line : path_) form.push_back(std::ranges::find(order, line) - order.begin());
    for (const int line : order) form.push_back((line < size_) == (order[0] < size_) ? 0 : 1);
    const auto [earlier, is_new] = paths_.try_emplace(std::move(form), path_);
    return is_new ? path_.size()
                  : std::ranges::mismatch(path_, earlier->second).in1 - path_.begin();
  }

  // The direction of the first line becomes the rows.
  CanonicalForm FormFor(const Lines& order) const {
    std::array<int, 2 * kMaxSize> offsets;
    int rows = 0;
    int columns = 0;
    for (const int line : order)
      offsets[line] = (line < size_) == (order[0] < size_) ? size_ * rows++ : columns++;

    std::vector<std::pair<uint64_t, AnyCells>> groups;
    groups.reserve(groups_.size());
    for (const Structure::Group& group : structure_.groups()) {
      AnyCells& cells = groups.emplace_back(group.label, AnyCells()).second;
      for (const Cell cell : structure_.CellsOf(group)) {
        cells.Insert(Cell(offsets[cell.index() / size_] + offsets[size_ + cell.index() % size_]));
      }
    }
    std::ranges::sort(groups);

    CanonicalForm form = {static_cast<uint64_t>(size_)};
    form.reserve(2 * cells_.size());
    for (const auto& [label, cells] : groups) {
      form.push_back(label);
      form.push_back(cells.size());
      for (const Cell cell : cells) form.push_back(cell.index());
    }
    return form;
  }

  const Structure& structure_;
  const int size_;
  VectorBy<Cell, Colour> cells_;
  std::vector<Colour> groups_;
  std::vector<int> path_;  // the lines singled out
  std::map<CanonicalForm, std::vector<int>> paths_;
  int leaves_ = 0;
  CanonicalForm best_;
};

}  // namespace

CanonicalForm CanonicalFormOf(const Problem& problem) {
  const Structure structure(problem, /*is_complement=*/false);
  CanonicalForm form = Search(structure).Run();
  if (structure.has_sums())
    form = std::min(form, Search(Structure(problem, /*is_complement=*/true)).Run());
  return form;
}

}  // namespace nonet
