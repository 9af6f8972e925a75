#ifndef NONET_GRADER_GRAPH_PROOF_H_
#define NONET_GRADER_GRAPH_PROOF_H_

#include <span>

#include "grader/graph/graph.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// An argument on a graph that some nodes are false.
struct Proof {
  v1::Technique technique;
  int length;  // as in `Method`
  std::span<const Node> eliminated;

  // The groups that it needs to have no other members. Nested in a chain, the
  // proof rests on whatever that chain struck from them.
  std::span<const Group> grounds;
};

class ProofSink {
 public:
  virtual ~ProofSink() = default;

  // Longer proofs of this technique need not be looked for.
  virtual int LongestWanted(v1::Technique technique) const = 0;

  // Whether it is worth working out a proof's grounds.
  virtual bool wants_grounds() const = 0;

  virtual void Accept(const Proof& proof) = 0;
};

}  // namespace nonet

#endif  // NONET_GRADER_GRAPH_PROOF_H_
