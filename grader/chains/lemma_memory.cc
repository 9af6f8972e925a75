#include "grader/chains/lemma_memory.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "grader/graph/graph.h"
#include "grader/graph/lists.h"
#include "solver/model/types.h"

namespace nonet {

void LemmaMemory::Visit(const Graph& graph, const VectorBy<Node, Truth>& truth) {
  constexpr size_t kMostBytes = 16 << 20;
  if (bytes_ > kMostBytes) {
    positions_.clear();
    bytes_ = 0;
  }
  graph_ = &graph;
  key_.resize(graph.node_count() * sizeof(uint16_t));
  places_.resize(graph.node_count());
  unknown_.Clear();
  Cursor unknown = unknown_.Extend(graph.node_count());
  char* const key = key_.data();
  int place = 0;
  for (const Node node : graph.nodes()) {
    const auto [cell, digit] = graph.CandidateOf(node);
    const auto name = static_cast<uint16_t>(cell.index() * kMaxSize + digit.index());
    std::memcpy(key + place * sizeof(name), &name, sizeof(name));
    const bool is_unknown = truth[node] == Truth::kUnknown;
    unknown.AddIf(is_unknown, node);
    places_[node] = is_unknown ? place : -1;
    place += is_unknown ? 1 : 0;
  }
  unknown_.Keep(unknown);
  key_.resize(place * sizeof(uint16_t));
  const auto [entry, is_new] = positions_.try_emplace(key_);
  position_ = &entry->second;
  if (is_new) bytes_ += key_.size() + sizeof(*entry);
}

std::optional<uint64_t> LemmaMemory::Recall(int search, std::vector<Lemma>& lemmas,
                                            std::vector<Group>& grounds) const {
  const Findings* const findings = (*position_)[search].get();
  if (findings == nullptr) return std::nullopt;
  for (const auto [member, place] : findings->grounds)
    grounds.push_back(graph_->GroupsOf(unknown_.items()[member])[place]);
  for (std::span<const Group> rest = grounds; const NamedLemma& lemma : findings->lemmas) {
    lemmas.push_back({.eliminated = unknown_.items()[lemma.eliminated],
                      .length = lemma.length,
                      .grounds = rest.first(lemma.grounds_count)});
    rest = rest.subspan(lemma.grounds_count);
  }
  return findings->work;
}

void LemmaMemory::Remember(int search, std::span<const Lemma> lemmas, uint64_t work) {
  Findings& findings = *((*position_)[search] = std::make_unique<Findings>());
  findings.work = work;
  for (const Lemma& lemma : lemmas) {
    findings.lemmas.push_back(
        {places_[lemma.eliminated], lemma.length, static_cast<int>(lemma.grounds.size())});
    for (const Group group : lemma.grounds) {
      const Node member = *std::ranges::find_if(graph_->MembersOf(group),
                                                [&](Node node) { return places_[node] >= 0; });
      const std::span<const Group> groups = graph_->GroupsOf(member);
      findings.grounds.push_back(
          {static_cast<uint16_t>(places_[member]),
           static_cast<uint16_t>(std::ranges::find(groups, group) - groups.begin())});
    }
  }
  bytes_ += sizeof(Findings) + findings.lemmas.capacity() * sizeof(NamedLemma) +
            findings.grounds.capacity() * sizeof(NamedGroup);
}

}  // namespace nonet
