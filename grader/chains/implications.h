#ifndef NONET_GRADER_CHAINS_IMPLICATIONS_H_
#define NONET_GRADER_CHAINS_IMPLICATIONS_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/graph/graph.h"
#include "grader/graph/marks.h"
#include "solver/model/types.h"

namespace nonet {

// A node, on or off.
class Literal {
 public:
  Literal() = default;
  Literal(Node node, bool is_on) : index_(static_cast<uint16_t>(2 * node.index() + is_on)) {}

  Node node() const { return Node(index_ / 2); }
  bool is_on() const { return index_ % 2 == 1; }
  int index() const { return index_; }

 private:
  uint16_t index_;
};

// Further reasoning for a chain whose links have run out.
class Lemmas {
 public:
  struct Lemma {
    Node eliminated;
    int length;
    std::span<const Group> grounds;  // as in `Proof`
  };

  virtual ~Lemmas() = default;

  // What is false, given `truth`: unknown nodes, or one that is on. The result lasts until the next
  // call.
  virtual std::span<const Lemma> Find(const Graph& graph, const VectorBy<Node, Truth>& truth,
                                      WorkMeter& meter) = 0;
};

// Follows assumptions to their consequences, breadth first, and keeps for each
// consequence why it holds and how long its proof is.
class Implications {
 public:
  struct Rules {
    bool is_dynamic = false;    // Struck nodes leave their groups, making new links.
    bool is_one_digit = false;  // Links within a cell are not used.
    Lemmas* lemmas = nullptr;
  };

  enum class Reason : uint8_t { kAssumed, kRival, kLastOfGroup, kLemma };

  struct Fact {
    Literal literal;
    Reason reason;
    int cause;   // a node, a group, or a position in `lemma_uses_`
    int length;  // of its proof
  };

  // The consequences of one assumption. If it ran into a contradiction, its last
  // fact opposes an earlier one.
  struct Trail {
    int begin = 0;
    int end = 0;
    std::optional<int> contradiction_length;
  };

  // Forgets all trails.
  void Start(const Graph& graph, const Rules& rules, WorkMeter& meter);

  // Facts that need a proof longer than `longest` may be left out.
  Trail Follow(Literal assumption, int longest);

  // Without the last fact of a contradiction.
  std::span<const Fact> FactsOf(const Trail& trail) const {
    return std::span(facts_).subspan(
        trail.begin, trail.end - trail.begin - (trail.contradiction_length ? 1 : 0));
  }

  // Adds the groups behind the fact about `node`, or else behind the contradiction.
  void CollectGrounds(const Trail& trail, std::optional<Node> node, std::vector<Group>& grounds);

 private:
  struct LemmaUse {
    int length;
    int grounds_begin;
    int grounds_end;
  };

  bool TurnOn(Node node, Reason reason, int cause);
  bool FollowOff(Node node);
  bool ApplyLemmas(int longest);
  void AddFact(Literal literal, Reason reason, int cause, int length);

  std::span<uint64_t> AncestorsOf(Node node);
  void AddAncestors(Node off, std::span<uint64_t> set);
  int LemmaLengthIn(std::span<const uint64_t> set) const;
  int LengthOf(std::span<const uint64_t> set) const;
  std::span<const Group> GroundsOf(const LemmaUse& use) const;

  const Graph* graph_ = nullptr;
  Rules rules_;
  WorkMeter* meter_ = nullptr;

  std::vector<Fact> facts_;
  std::vector<LemmaUse> lemma_uses_;
  std::vector<Group> lemma_grounds_;

  // The state of the trail being followed.
  struct GroupState {
    uint16_t left;        // members not yet followed as off
    uint16_t left_nodes;  // the exclusive or of their numbers
  };
  VectorBy<Group, GroupState> whole_groups_;
  VectorBy<Group, GroupState> groups_;
  VectorBy<Node, Truth> truth_;
  VectorBy<Node, int> fact_of_;
  std::optional<int> contradiction_length_;

  // Bit sets of nodes. One that a rival turned off has none: it is the rival's, plus itself.
  int words_ = 0;
  std::vector<uint64_t> ancestors_;
  std::vector<uint64_t> scratch_;
  std::vector<uint64_t> shared_;
  std::vector<uint64_t> by_lemma_;  // the nodes that a nested chain turned off

  Marks<Node> needed_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_IMPLICATIONS_H_
