#include "grader/graph/graph.h"

#include <span>
#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/layout.h"
#include "grader/board/step.h"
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
}

template <Capacity kCapacity>
void Graph::Build(const Board<kCapacity>& board) {
  const Layout<kCapacity>& layout = board.layout();
  ArrayBy<Cell, ArrayBy<Digit, Node, kCapacity.digits>, kCapacity.cells> nodes;
  ArrayBy<Cell, Group, kCapacity.cells> cell_groups;
  ArrayBy<HouseId, ArrayBy<Digit, Group, kCapacity.digits>, kCapacity.houses> house_groups;

  Clear();
  for (const Cell cell : board.open()) {
    cell_groups[cell] = Group(group_count());
    for (const Digit digit : board.CandidatesOf(cell)) {
      members_.Add(nodes[cell][digit] = Node(node_count()));
      candidates_.push_back({.cell = cell, .digit = digit});
    }
    members_.EndList();
  }
  cell_groups_ = group_count();
  for (const HouseId house : layout.house_ids()) {
    for (const Digit digit : board.CountsIn(house).Any()) {
      house_groups[house][digit] = Group(group_count());
      for (const Cell cell : board.PlacesIn(house, digit)) members_.Add(nodes[cell][digit]);
      members_.EndList();
    }
  }

  for (const auto [cell, digit] : candidates_) {
    groups_.Add(cell_groups[cell]);
    for (const Digit other : board.CandidatesOf(cell).Without(digit))
      rivals_.Add(nodes[cell][other]);
    CellSet<kCapacity> peers = board.PlacesOf(digit) & layout.PeersOf(cell);
    for (const HouseId house : layout.HousesOf(cell)) {
      groups_.Add(house_groups[house][digit]);
      for (const Cell peer : peers& layout.CellsOf(house)) rivals_.Add(nodes[peer][digit]);
      peers -= layout.CellsOf(house);
    }
    for (const Cell peer : peers) rivals_.Add(nodes[peer][digit]);
    if (!layout.ArcsOf(cell).empty()) {
      for (const Candidate rival : RivalsByPairs(board, {cell, digit}))
        rivals_.Add(nodes[rival.cell][rival.digit]);
    }
    groups_.EndList();
    rivals_.EndList();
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
  const auto copy_unknown = [&](std::span<const Node> nodes, auto& lists) {
    for (const Node node : nodes) {
      if (truth[node] == Truth::kUnknown) lists.Add(inner_nodes_[node]);
    }
    lists.EndList();
  };
  for (const Group group : outer.groups()) copy_unknown(outer.MembersOf(group), members_);
  for (const Node node : outer_nodes_) {
    copy_unknown(outer.RivalsOf(node), rivals_);
    for (const Group group : outer.GroupsOf(node)) groups_.Add(group);
    groups_.EndList();
  }
}

}  // namespace nonet
