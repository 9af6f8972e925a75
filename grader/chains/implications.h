#ifndef NONET_GRADER_CHAINS_IMPLICATIONS_H_
#define NONET_GRADER_CHAINS_IMPLICATIONS_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/graph/bit_rows.h"
#include "grader/graph/graph.h"
#include "grader/graph/lists.h"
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
// consequence why it holds.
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
    int cause;  // a node, a group, or a position in `lemma_uses_`
  };

  // The consequences of one assumption. If it ran into a contradiction, its last
  // fact opposes an earlier one.
  struct Trail {
    int begin = 0;
    int end = 0;
    bool has_contradiction = false;
    bool is_measured = false;
    int contradiction_length = 0;  // once it is measured
  };

  // Forgets all trails.
  void Start(const Graph& graph, const Rules& rules, WorkMeter& meter);

  // Facts that need a proof longer than `longest` may be left out.
  Trail Follow(Literal assumption, int longest);

  // Works out how long each proof is. Most trails lead nowhere, and never need it.
  void Measure(Trail& trail);

  // Without the last fact of a contradiction.
  std::span<const Fact> FactsOf(const Trail& trail) const {
    return facts_.items().subspan(trail.begin,
                                  trail.end - trail.begin - (trail.has_contradiction ? 1 : 0));
  }
  // One for each of those. The trail must be measured.
  const int* LengthsOf(const Trail& trail) const { return &lengths_[trail.begin]; }

  // Adds the groups behind the fact about `node`, or else behind the contradiction.
  void CollectGrounds(const Trail& trail, std::optional<Node> node, std::vector<Group>& grounds);

 private:
  struct LemmaUse {
    int length;
    int grounds_begin;
    int grounds_end;
  };

  // A group's members that have not been followed as off: their count in the low byte, and the sum
  // of their numbers above it.
  static constexpr uint32_t TallyOf(Node member) { return member.index() << 8 | 1; }

  int fact_count() const { return static_cast<int>(facts_.items().size()); }
  void TurnOn(Node node, Reason reason, int cause, Cursor<Fact>& facts);
  bool Propagate(int next);
  bool ApplyLemmas(int longest, Trail& trail);
  void MeasureFrom(int first, Trail& trail);
  void ClearScratch();
  void KeepScratchFor(Node node);
  void AddAncestors(Node off, int row);
  int LemmaLengthIn(int row) const;
  int LengthOf(int row) const;
  std::span<const Group> GroundsOf(const LemmaUse& use) const;

  const Graph* graph_ = nullptr;
  Rules rules_;
  WorkMeter* meter_ = nullptr;
  ReusedList<Fact> facts_;
  std::vector<int> lengths_;  // by fact
  std::vector<LemmaUse> lemma_uses_;
  std::vector<Group> lemma_grounds_;

  // The state of the trail being followed.
  VectorBy<Group, uint32_t> whole_groups_;
  VectorBy<Group, uint32_t> groups_;
  VectorBy<Node, Truth> truth_;

  // The state of the trail being measured. After the first rows comes one of ancestors for each
  // node. One that a rival turned off has none: it is the rival's, plus itself.
  enum Row : uint8_t { kScratch, kShared, kByLemma, kFirstNode };
  BitRows<Node> sets_;
  VectorBy<Node, int> fact_of_;
  Marks<Node> needed_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_IMPLICATIONS_H_
