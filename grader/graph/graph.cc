#include "grader/graph/graph.h"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
#include "grader/graph/bit_rows.h"
#include "grader/graph/lists.h"
#include "solver/model/types.h"

namespace nonet {

namespace {

// Those that only a pair rules out.
template <Capacity kCapacity>
std::vector<Candidate> RivalsByPairs(const Board<kCapacity>& board, Candidate candidate) {
  CandidateSet<kCapacity> all = RivalsOf(board, candidate);
  all[candidate.digit] -= board.layout().PeersOf(candidate.cell);
  std::vector<Candidate> rivals;
  for (const Digit digit : board.layout().digits()) {
    for (const Cell cell : all[digit].Without(candidate.cell)) rivals.push_back({cell, digit});
  }
  return rivals;
}

}  // namespace

void Graph::Clear() {
  candidates_.clear();
  outer_nodes_.clear();
  members_.Clear();
  groups_.Clear();
  rivals_.Clear();
  has_rival_rows_ = false;
}

const BitRows<Node>& Graph::rival_rows() const {
  if (std::exchange(has_rival_rows_, true)) return rival_rows_;
  rival_rows_.Reset(node_count(), node_count());
  for (const Node node : nodes()) {
    for (const Node rival : RivalsOf(node)) rival_rows_.Insert(node.index(), rival);
  }
  return rival_rows_;
}

template <Capacity kCapacity>
void Graph::Build(const Board<kCapacity>& board) {
  const Layout<kCapacity>& layout = board.layout();
  ArrayBy<Cell, ArrayBy<Digit, Node, kCapacity.digits>, kCapacity.cells> nodes;
  ArrayBy<Cell, Group, kCapacity.cells> cell_groups;
  ArrayBy<HouseId, ArrayBy<Digit, Group, kCapacity.digits>, kCapacity.houses> house_groups;

  Clear();
  size_t count = 0;
  size_t memberships = 0;
  for (const Cell cell : board.open()) {
    const size_t digits = board.CandidatesOf(cell).size();
    count += digits;
    memberships += digits * (1 + layout.HousesOf(cell).size());
  }
  candidates_.resize(count);

  Cursor members =
      members_.Extend(board.open().size() + layout.houses().size() * layout.size(), memberships);
  for (int next = 0; const Cell cell : board.open()) {
    cell_groups[cell] = Group(group_count());
    for (const Digit digit : board.CandidatesOf(cell)) {
      members.Add(nodes[cell][digit] = Node(next));
      candidates_[Node(next++)] = {.cell = cell, .digit = digit};
    }
    members_.EndList(members);
  }
  cell_groups_ = group_count();
  for (const HouseId house : layout.house_ids()) {
    for (const Digit digit : board.CountsIn(house).Any()) {
      house_groups[house][digit] = Group(group_count());
      for (const Cell cell : board.PlacesIn(house, digit)) members.Add(nodes[cell][digit]);
      members_.EndList(members);
    }
  }

  Cursor groups = groups_.Extend(count, memberships);
  for (const auto [cell, digit] : candidates_) {
    const Node node = nodes[cell][digit];
    Cursor rivals = rivals_.Extend(count - node.index(), count);
    groups.Add(cell_groups[cell]);
    for (const Node other : members_[cell_groups[cell]]) rivals.AddIf(other != node, other);
    CellSet<kCapacity> peers = board.PlacesOf(digit) & layout.PeersOf(cell);
    for (const HouseId house : layout.HousesOf(cell)) {
      groups.Add(house_groups[house][digit]);
      for (const Cell peer : peers& layout.CellsOf(house)) rivals.Add(nodes[peer][digit]);
      peers -= layout.CellsOf(house);
    }
    for (const Cell peer : peers) rivals.Add(nodes[peer][digit]);
    if (!layout.ArcsOf(cell).empty()) {
      for (const Candidate rival : RivalsByPairs(board, {cell, digit}))
        rivals.Add(nodes[rival.cell][rival.digit]);
    }
    groups_.EndList(groups);
    rivals_.EndList(rivals);
  }
}

#define NONET_INSTANTIATE(K) template void Graph::Build(const Board<K>&);
NONET_FOR_EACH_CAPACITY(NONET_INSTANTIATE)

void Graph::BuildWithin(const Graph& outer, const VectorBy<Node, Truth>& truth) {
  Clear();
  cell_groups_ = outer.cell_groups_;
  inner_nodes_.resize(outer.node_count());
  for (const Node node : outer.nodes()) {
    if (truth[node] != Truth::kUnknown) continue;
    inner_nodes_[node] = Node(node_count());
    candidates_.push_back(outer.candidates_[node]);
    outer_nodes_.push_back(node);
  }
  const auto copy_unknown = [&](std::span<const Node> nodes, Cursor<Node>& copies) {
    for (const Node node : nodes) copies.AddIf(truth[node] == Truth::kUnknown, inner_nodes_[node]);
  };
  Cursor members = members_.Extend(outer.group_count(), outer.members_.all().size());
  for (const Group group : outer.groups()) {
    copy_unknown(outer.MembersOf(group), members);
    members_.EndList(members);
  }
  Cursor rivals = rivals_.Extend(node_count(), outer.rivals_.all().size());
  Cursor groups = groups_.Extend(node_count(), outer.groups_.all().size());
  for (const Node node : outer_nodes_) {
    copy_unknown(outer.RivalsOf(node), rivals);
    rivals_.EndList(rivals);
    for (const Group group : outer.GroupsOf(node)) groups.Add(group);
    groups_.EndList(groups);
  }
}

}  // namespace nonet
