#include "grader/chains/implications.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"

namespace nonet {
namespace {

void Insert(Node node, std::span<uint64_t> set) {
  set[node.index() / 64] |= uint64_t{1} << node.index() % 64;
}

void Unite(std::span<const uint64_t> from, std::span<uint64_t> into) {
  for (size_t i = 0; i < into.size(); ++i) into[i] |= from[i];
}

}  // namespace

void Implications::Start(const Graph& graph, const Rules& rules, WorkMeter& meter) {
  graph_ = &graph;
  rules_ = rules;
  meter_ = &meter;
  facts_.clear();
  lemma_uses_.clear();
  lemma_grounds_.clear();
  whole_groups_.clear();
  for (const Group group : graph.groups()) {
    GroupState state = {.left = static_cast<uint16_t>(graph.MembersOf(group).size()),
                        .left_nodes = 0};
    for (const Node member : graph.MembersOf(group)) state.left_nodes ^= member.index();
    whole_groups_.push_back(state);
  }
  fact_of_.resize(graph.node_count());
  words_ = graph.node_count() / 64 + 1;
  ancestors_.resize(static_cast<size_t>(words_) * graph.node_count());
  scratch_.resize(words_);
  shared_.resize(words_);
}

Implications::Trail Implications::Follow(Literal assumption, int longest) {
  const auto begin = static_cast<int>(facts_.size());
  groups_ = whole_groups_;
  truth_.assign(graph_->node_count(), Truth::kUnknown);
  by_lemma_.assign(words_, 0);
  contradiction_length_.reset();

  const Node node = assumption.node();
  std::ranges::fill(scratch_, 0);
  if (assumption.is_on()) {
    TurnOn(node, Reason::kAssumed, 0);
  } else {
    Insert(node, scratch_);
    std::ranges::copy(scratch_, AncestorsOf(node).begin());
    AddFact(assumption, Reason::kAssumed, 0, 1);
  }
  for (size_t next = begin; next < facts_.size() || ApplyLemmas(longest); ++next) {
    const Literal literal = facts_[next].literal;
    if (!literal.is_on() && !FollowOff(literal.node())) break;
  }
  const auto end = static_cast<int>(facts_.size());
  meter_->Spend(4 * (end - begin) + 16);
  return {.begin = begin, .end = end, .contradiction_length = contradiction_length_};
}

inline void Implications::AddFact(Literal literal, Reason reason, int cause, int length) {
  truth_[literal.node()] = literal.is_on() ? Truth::kOn : Truth::kOff;
  fact_of_[literal.node()] = static_cast<int>(facts_.size());
  facts_.push_back({.literal = literal, .reason = reason, .cause = cause, .length = length});
}

// `scratch_` holds the node's ancestors. Its rivals are turned off at once, so
// no rival can be on already: that node would have turned this one off.
bool Implications::TurnOn(Node node, Reason reason, int cause) {
  const int length = LengthOf(scratch_) + 1;
  if (truth_[node] == Truth::kOff) {
    // Each side is counted in full, but a nested chain that both use only once.
    std::ranges::fill(shared_, 0);
    AddAncestors(node, shared_);
    for (int i = 0; i < words_; ++i) shared_[i] &= scratch_[i];
    contradiction_length_ = length + facts_[fact_of_[node]].length - LemmaLengthIn(shared_);
    facts_.push_back({.literal = {node, true}, .reason = reason, .cause = cause, .length = length});
    return false;
  }
  Insert(node, scratch_);
  std::ranges::copy(scratch_, AncestorsOf(node).begin());
  AddFact({node, true}, reason, cause, length);
  for (const Node rival :
       rules_.is_one_digit ? graph_->DigitRivalsOf(node) : graph_->RivalsOf(node)) {
    if (truth_[rival] == Truth::kUnknown) {
      AddFact({rival, false}, Reason::kRival, node.index(), length + 1);
    }
  }
  return true;
}

bool Implications::FollowOff(Node node) {
  for (const Group group : graph_->GroupsOf(node).subspan(rules_.is_one_digit ? 1 : 0)) {
    GroupState& state = groups_[group];
    if (!rules_.is_dynamic && state.left != 2) continue;
    state.left_nodes ^= node.index();
    if (--state.left != 1) continue;
    const Node last(state.left_nodes);
    if (truth_[last] == Truth::kOn) continue;

    std::ranges::fill(scratch_, 0);
    for (const Node member : graph_->MembersOf(group)) {
      if (member != last) AddAncestors(member, scratch_);
    }
    if (!TurnOn(last, Reason::kLastOfGroup, group.index())) return false;
  }
  return true;
}

bool Implications::ApplyLemmas(int longest) {
  if (rules_.lemmas == nullptr || meter_->exhausted()) return false;
  const auto premises_end = static_cast<int>(facts_.size());
  for (const Lemmas::Lemma& lemma : rules_.lemmas->Find(*graph_, truth_, *meter_)) {
    std::ranges::fill(scratch_, 0);
    for (const Group group : lemma.grounds) {
      for (const Node member : graph_->MembersOf(group)) {
        if (truth_[member] == Truth::kOff && fact_of_[member] < premises_end) {
          AddAncestors(member, scratch_);
        }
      }
    }
    const int length = LengthOf(scratch_) + 1 + lemma.length;
    if (length > longest) continue;
    if (truth_[lemma.eliminated] == Truth::kOn) {
      contradiction_length_ = length + facts_[fact_of_[lemma.eliminated]].length;
    }

    const auto grounds_begin = static_cast<int>(lemma_grounds_.size());
    lemma_grounds_.insert(lemma_grounds_.end(), lemma.grounds.begin(), lemma.grounds.end());
    AddFact({lemma.eliminated, false}, Reason::kLemma, static_cast<int>(lemma_uses_.size()),
            length);
    lemma_uses_.push_back({.length = lemma.length,
                           .grounds_begin = grounds_begin,
                           .grounds_end = static_cast<int>(lemma_grounds_.size())});
    if (contradiction_length_) return false;
    Insert(lemma.eliminated, scratch_);
    if (lemma.length > 0) Insert(lemma.eliminated, by_lemma_);
    std::ranges::copy(scratch_, AncestorsOf(lemma.eliminated).begin());
  }
  return std::ssize(facts_) > premises_end;
}

inline std::span<uint64_t> Implications::AncestorsOf(Node node) {
  return std::span(ancestors_).subspan(static_cast<size_t>(node.index()) * words_, words_);
}

inline void Implications::AddAncestors(Node off, std::span<uint64_t> set) {
  const Fact& fact = facts_[fact_of_[off]];
  Unite(AncestorsOf(fact.reason == Reason::kRival ? Node(fact.cause) : off), set);
  Insert(off, set);
}

inline int Implications::LemmaLengthIn(std::span<const uint64_t> set) const {
  int length = 0;
  for (int i = 0; i < words_ && rules_.lemmas != nullptr; ++i) {
    for (uint64_t word = set[i] & by_lemma_[i]; word != 0; word &= word - 1) {
      length += lemma_uses_[facts_[fact_of_[Node(64 * i + std::countr_zero(word))]].cause].length;
    }
  }
  return length;
}

inline int Implications::LengthOf(std::span<const uint64_t> set) const {
  int length = LemmaLengthIn(set);
  for (const uint64_t word : set) length += std::popcount(word);
  return length;
}

std::span<const Group> Implications::GroundsOf(const LemmaUse& use) const {
  return std::span(lemma_grounds_).subspan(use.grounds_begin, use.grounds_end - use.grounds_begin);
}

// A fact's causes all come before it, so one pass backwards finds them.
void Implications::CollectGrounds(const Trail& trail, std::optional<Node> node,
                                  std::vector<Group>& grounds) {
  const auto need_group = [&](Group group) {
    grounds.push_back(group);
    for (const Node member : graph_->MembersOf(group)) needed_.Insert(member);
  };
  needed_.Reset(graph_->node_count());
  needed_.Insert(node.value_or(facts_[trail.end - 1].literal.node()));
  const int end = node && trail.contradiction_length ? trail.end - 1 : trail.end;
  for (int i = end - 1; i >= trail.begin; --i) {
    const Fact& fact = facts_[i];
    if (!needed_.Contains(fact.literal.node())) continue;
    if (fact.reason == Reason::kRival) needed_.Insert(Node(fact.cause));
    if (fact.reason == Reason::kLastOfGroup) need_group(Group(fact.cause));
    if (fact.reason == Reason::kLemma)
      std::ranges::for_each(GroundsOf(lemma_uses_[fact.cause]), need_group);
  }
}

}  // namespace nonet
