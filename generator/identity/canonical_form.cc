// Individualisation and refinement, as in graph isomorphism. Each line gets a colour
// that depends only on the structure around it, and sorting by colour orders the lines.
// Where lines tie, each is singled out in turn, and the least form that results wins.

#include "generator/identity/canonical_form.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "generator/identity/refinement.h"
#include "generator/identity/structure.h"
#include "solver/model/bit_set.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

constexpr int kMostLeavesAboveClassic = 20'000;
constexpr int kLeavesOfAFullGrid = 2916;  // of a 9x9, in which all lines tie

class Search {
 public:
  Search(const Structure& structure, const LineColours& start)
      : structure_(structure), start_(start), size_(structure.size()) {}

  CanonicalForm Run() {
    Refinement root = {.lines = start_};
    const Lines order = Refine(structure_, root.lines);
    if (FirstTie(root.lines, order).empty()) return FormFor(order);
    generations_.resize(2 * size_ + 2);
    if (FirstTie(root.lines, order).size() == 2 * static_cast<size_t>(size_))
      leaves_.reserve(kLeavesOfAFullGrid);
    Expand({&root, 1}, generations_[0]);
    Explore(0, generations_[0].refinements.size());
    return std::move(best_);
  }

 private:
  // The children of some nodes, each of which singles out one line of its parent's first tie.
  struct Generation {
    std::vector<Refinement> refinements;
    std::vector<uint8_t> singled_out;
    std::vector<size_t> starts;  // of each parent's children, and of those after the last
  };

  static std::span<const int> FirstTie(const LineColours& lines, const Lines& order) {
    const int* const tie =
        std::ranges::adjacent_find(order, {}, [&](int line) { return lines[line]; });
    return {tie,
            std::find_if(tie, order.end(), [&](int line) { return lines[line] != lines[*tie]; })};
  }

  void Expand(std::span<const Refinement> parents, Generation& children) const {
    children.refinements.clear();
    children.singled_out.clear();
    children.starts = {0};
    for (const Refinement& parent : parents) {
      const Lines order = parent.is_discrete ? Lines() : ByColour(parent.lines, size_);
      for (const int line : FirstTie(parent.lines, order)) {
        children.refinements.emplace_back(parent).lines[line] = Scramble(~parent.lines[line]);
        children.singled_out.push_back(line);
      }
      children.starts.push_back(children.refinements.size());
    }
    if (!children.refinements.empty()) RefineTogether(structure_, children.refinements);
  }

  // Visits these siblings of the current generation. Returns the depth at which to go on.
  size_t Explore(size_t first, size_t end) {
    const size_t depth = path_.size();
    const Generation& siblings = generations_[depth];
    Generation& children = generations_[depth + 1];
    // Cousins fill the lanes better, but a symmetry would make most of them needless.
    const bool expands_all = !has_symmetry_;
    if (expands_all) Expand(std::span(siblings.refinements).subspan(first, end - first), children);
    for (size_t i = first; i < end; ++i) {
      const Refinement& node = siblings.refinements[i];
      if (!expands_all) Expand({&node, 1}, children);
      const size_t parent = expands_all ? i - first : 0;
      path_.push_back(siblings.singled_out[i]);
      const size_t next_depth = node.is_discrete
                                    ? VisitLeaf(node)
                                    : Explore(children.starts[parent], children.starts[parent + 1]);
      path_.pop_back();
      if (next_depth < depth || (size_ > kClassicSize && leaf_count_ > kMostLeavesAboveClassic))
        return next_depth;
    }
    return depth;
  }

  // Two leaves that look the same reveal a symmetry, which makes the rest of this
  // branch a copy of one that has been searched.
  size_t VisitLeaf(const Refinement& leaf) {
    ++leaf_count_;
    // A form starts with the cells of its first house, so their lowest difference decides.
    const uint64_t difference = leaf.first_house ^ best_first_house_;
    if ((difference & -difference & best_first_house_) == 0) {
      CanonicalForm form = FormFor(ByColour(leaf.lines, size_));
      if (best_.empty() || form < best_) {
        best_ = std::move(form);
        best_first_house_ = leaf.first_house;
      }
    }

    const std::span colours = std::span(leaf.lines).first(2 * size_);
    const auto [earlier, is_new] =
        leaves_.try_emplace(std::reduce(colours.begin(), colours.end()), paths_.size());
    if (is_new) {
      paths_.push_back(static_cast<uint8_t>(path_.size()));
      paths_.insert(paths_.end(), path_.begin(), path_.end());
      return path_.size();
    }
    const std::span other_path =
        std::span(paths_).subspan(earlier->second + 1, paths_[earlier->second]);
    if (LookOf(path_) != LookOf(other_path)) return path_.size();
    has_symmetry_ = true;
    return std::ranges::mismatch(path_, other_path).in1 - path_.begin();
  }

  // The form at the end of a path, with where the path's lines and each direction stand in it.
  CanonicalForm LookOf(std::span<const uint8_t> path) const {
    LineColours lines = start_;
    Lines order = Refine(structure_, lines);
    for (const int line : path) {
      lines[line] = Scramble(~lines[line]);
      order = Refine(structure_, lines);
    }
    CanonicalForm look = FormFor(order);
    for (const int line : path) look.push_back(std::ranges::find(order, line) - order.begin());
    for (const int line : order) look.push_back((line < size_) == (order[0] < size_) ? 0 : 1);
    return look;
  }

  // The direction of the first line becomes the rows.
  CanonicalForm FormFor(const Lines& order) const {
    return size_ <= kClassicSize ? FormFor<BitSet<Cell, kClassicCells>>(order)
                                 : FormFor<AnyCells>(order);
  }

  template <typename Cells>
  CanonicalForm FormFor(const Lines& order) const {
    std::array<int, 2 * kMaxSize> offsets;
    int rows = 0;
    int columns = 0;
    for (const int line : order)
      offsets[line] = (line < size_) == (order[0] < size_) ? size_ * rows++ : columns++;

    std::array<Cell, kMaxSize * kMaxSize> places;
    for (int row = 0; row < size_; ++row) {
      for (int column = 0; column < size_; ++column)
        places[row * size_ + column] = Cell(offsets[row] + offsets[size_ + column]);
    }
    std::vector<std::pair<uint64_t, Cells>> groups;
    groups.reserve(structure_.groups().size());
    for (const Structure::Group& group : structure_.groups()) {
      Cells cells;
      for (const Cell cell : structure_.CellsOf(group)) {
        cells.Insert(places[cell.index()]);
      }
      groups.emplace_back(group.label, cells);
    }
    std::ranges::sort(groups);

    CanonicalForm form;
    form.reserve(2 * size_ * size_);
    form.push_back(size_);
    for (const auto& [label, cells] : groups) {
      form.push_back(label);
      form.push_back(cells.size());
      for (const Cell cell : cells) form.push_back(cell.index());
    }
    return form;
  }

  const Structure& structure_;
  const LineColours& start_;
  const int size_;
  std::vector<Generation> generations_;             // by depth
  std::vector<uint8_t> path_;                       // the lines singled out
  absl::flat_hash_map<LineColour, size_t> leaves_;  // by the sum of their colours, in `paths_`
  std::vector<uint8_t> paths_;                      // each after its length
  int leaf_count_ = 0;
  bool has_symmetry_ = false;
  CanonicalForm best_;
  uint64_t best_first_house_ = 0;
};

}  // namespace

CanonicalForm CanonicalFormOf(const Problem& problem, const LineColours& start) {
  const Structure structure(problem, /*is_complement=*/false);
  CanonicalForm form = Search(structure, start).Run();
  if (structure.has_sums())
    form = std::min(form, Search(Structure(problem, /*is_complement=*/true), start).Run());
  return form;
}

}  // namespace nonet
