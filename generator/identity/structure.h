#ifndef NONET_GENERATOR_IDENTITY_STRUCTURE_H_
#define NONET_GENERATOR_IDENTITY_STRUCTURE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {

// A puzzle as nothing but groups of cells: its houses, its cages, and the givens
// of each digit. Puzzles are equivalent exactly if some reordering of rows and
// columns, perhaps transposed, maps each group to one with the same label.
class Structure {
 public:
  struct Group {
    uint64_t label;
    int first;  // in `members`
    int count;
  };

  // With `is_complement`, each digit d stands for size + 1 - d, and sums follow.
  Structure(const Problem& problem, bool is_complement);

  // Whether a sum gives the digits values, so that they cannot be relabelled freely.
  bool has_sums() const { return has_sums_; }
  int size() const { return size_; }

  // Rows and columns are not among them.
  std::span<const Group> groups() const { return groups_; }
  // The groups with the least label.
  std::span<const Group> houses() const { return groups().first(house_count_); }
  std::span<const Cell> CellsOf(const Group& group) const {
    return std::span(members_).subspan(group.first, group.count);
  }

  // The same by cell. Few cells are in more than two groups, so each has two places for their
  // indexes, where the number of groups stands for none. The rest are listed apart.
  std::span<const std::array<int, 2>> first_groups() const { return first_groups_; }
  std::span<const std::pair<Cell, int>> further_groups() const { return further_groups_; }

 private:
  void Add(uint64_t label, std::span<const Cell> cells);
  void AddAdjacentLines(uint64_t label);
  void ListGroupsByCell();

  int size_;
  bool has_sums_;
  size_t house_count_ = 0;
  std::vector<Group> groups_;
  std::vector<Cell> members_;
  std::vector<std::array<int, 2>> first_groups_;
  std::vector<std::pair<Cell, int>> further_groups_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_STRUCTURE_H_
