#ifndef NONET_GRADER_GRAPH_GRAPH_H_
#define NONET_GRADER_GRAPH_GRAPH_H_

#include <cstddef>
#include <cstdint>
#include <span>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/graph/bit_rows.h"
#include "grader/graph/lists.h"
#include "solver/model/types.h"
#include "solver/rules/fortress.h"

namespace nonet {

using Node = Index<struct NodeTag>;    // a candidate
using Group = Index<struct GroupTag>;  // candidates of which exactly one is true

enum class Truth : uint8_t { kUnknown, kOn, kOff };

// A position as chains see it, with no geometry left: candidates, the groups
// they form (a cell, or a digit in a house), and which pairs are rivals that
// cannot both be true. Rebuilding it reuses its memory.
class Graph {
 public:
  template <Capacity kCapacity>
  void Build(const Board<kCapacity>& board);

  // What is left of `outer` when only its unknown nodes remain. Groups keep their numbers.
  void BuildWithin(const Graph& outer, const VectorBy<Node, Truth>& truth);

  int node_count() const { return static_cast<int>(candidates_.size()); }
  int group_count() const { return members_.size(); }
  auto nodes() const { return FirstN<Node>(node_count()); }
  auto groups() const { return FirstN<Group>(group_count()); }

  Candidate CandidateOf(Node node) const { return candidates_[node]; }
  Node OuterNodeOf(Node node) const { return outer_nodes_[node]; }

  std::span<const Node> MembersOf(Group group) const { return members_[group]; }
  size_t membership_count() const { return members_.all().size(); }
  bool IsCell(Group group) const { return group.index() < cell_groups_; }

  // The node's cell, then its houses.
  std::span<const Group> GroupsOf(Node node) const { return groups_[node]; }

  // Those in the same cell, then those with the same digit, then those by a pair. The last two
  // are its digit rivals.
  std::span<const Node> RivalsOf(Node node) const { return rivals_[node]; }
  size_t rivalry_count() const { return rivals_.all().size(); }
  std::span<const Node> CellRivalsOf(Node node) const {
    return rivals_[node].first(CellRivalCount(node));
  }
  std::span<const Node> DigitRivalsOf(Node node) const {
    return rivals_[node].subspan(CellRivalCount(node));
  }

  // The rivals again, in a row for each node. It is made when first wanted.
  const BitRows<Node>& rival_rows() const;

 private:
  void Clear();
  size_t CellRivalCount(Node node) const { return members_[groups_[node].front()].size() - 1; }

  VectorBy<Node, Candidate> candidates_;
  VectorBy<Node, Node> outer_nodes_;
  int cell_groups_ = 0;
  ListsBy<Group, Node> members_;
  ListsBy<Node, Group> groups_;
  ListsBy<Node, Node> rivals_;
  mutable BitRows<Node> rival_rows_;
  mutable bool has_rival_rows_ = false;
  VectorBy<Node, Node> inner_nodes_;  // by outer node, while building
};

}  // namespace nonet

#endif  // NONET_GRADER_GRAPH_GRAPH_H_
