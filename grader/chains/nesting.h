#ifndef NONET_GRADER_CHAINS_NESTING_H_
#define NONET_GRADER_CHAINS_NESTING_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/chains/forcing_chains.h"
#include "grader/chains/implications.h"
#include "grader/chains/lemma_memory.h"
#include "grader/chains/simple_chains.h"
#include "grader/chains/small_patterns.h"
#include "grader/graph/graph.h"
#include "grader/graph/proof.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

// The reasoning that a dynamic chain of some technique may nest in itself. It
// tries its kinds in order on what the chain has left of the position, and
// gives the shortest proofs of the first kind that finds any.
class Nesting final : public Lemmas, ProofSink {
 public:
  enum class Search : uint8_t { kPatterns, kSimple, kMultiple, kDynamic, kNested };

  void set_technique(v1::Technique outer) { outer_ = outer; }

  std::span<const Lemma> Find(const Graph& graph, const VectorBy<Node, Truth>& truth,
                              WorkMeter& meter) override;

 private:
  struct Shortest {
    int length;
    int grounds_begin;
    int grounds_count;
  };

  void Prove(Search search, const Graph& graph, const VectorBy<Node, Truth>& truth,
             WorkMeter& meter);

  int LongestWanted(v1::Technique technique) const override;
  bool wants_grounds() const override { return true; }
  void Accept(const Proof& proof) override;

  v1::Technique outer_ = v1::TECHNIQUE_DYNAMIC_CHAINS_PLUS;
  LemmaMemory memory_;
  Graph graph_;
  SmallPatterns small_patterns_;
  SimpleChains simple_chains_;
  ForcingChains forcing_chains_;
  std::unique_ptr<Nesting> deeper_;

  bool is_within_ = false;  // Proofs are on `graph_`, and not the outer one.
  VectorBy<Node, Shortest> shortest_;
  std::vector<Group> grounds_;
  std::vector<Lemma> lemmas_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_NESTING_H_
