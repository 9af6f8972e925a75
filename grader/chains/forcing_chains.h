#ifndef NONET_GRADER_CHAINS_FORCING_CHAINS_H_
#define NONET_GRADER_CHAINS_FORCING_CHAINS_H_

#include <optional>
#include <span>
#include <vector>

#include "grader/board/work_meter.h"
#include "grader/chains/implications.h"
#include "grader/graph/bit_rows.h"
#include "grader/graph/graph.h"
#include "grader/graph/proof.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

// Finds chains that branch. An assumption that leads to a contradiction is
// false. And whatever follows from every one of some cases is true, where the
// cases are the members of a group, or one node on and off.
class ForcingChains {
 public:
  // `technique` is Nishio, cell forcing chains (which finds region ones too), or
  // one of the dynamic kinds. `lemmas` is the reasoning that may be nested in it.
  void Find(const Graph& graph, v1::Technique technique, Lemmas* lemmas, WorkMeter& meter,
            ProofSink& sink);

 private:
  void FindContradictions(Literal assumption);
  bool ShareAConsequence(std::span<const Literal> cases) const;
  void CompareCases(std::span<const Literal> cases, std::optional<Group> group);

  // Offers the proof if it is the shortest yet for some node that it strikes.
  // `collect_grounds` is called only then.
  template <typename CollectGrounds>
  void Offer(v1::Technique technique, Literal conclusion, int length,
             CollectGrounds collect_grounds);

  const Graph* graph_ = nullptr;
  v1::Technique technique_ = v1::TECHNIQUE_UNSPECIFIED;
  WorkMeter* meter_ = nullptr;
  ProofSink* sink_ = nullptr;

  struct Tally {
    int round = -1;
    int length = 0;
  };
  Implications implications_;
  VectorBy<Literal, Implications::Trail> trails_;
  BitRows<Literal> consequences_;  // by assumption
  VectorBy<Literal, Tally> tallies_;
  int round_ = 0;
  VectorBy<Node, int> shortest_;
  std::vector<Literal> cases_;
  std::vector<Node> eliminated_;
  std::vector<Group> grounds_;
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_FORCING_CHAINS_H_
