#ifndef NONET_GRADER_CHAINS_LEMMA_MEMORY_H_
#define NONET_GRADER_CHAINS_LEMMA_MEMORY_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "grader/chains/implications.h"
#include "grader/graph/graph.h"
#include "grader/graph/lists.h"
#include "solver/model/types.h"

namespace nonet {

// Remembers what searches found in the positions that chains came to. Many assumptions lead to
// the same one, and so do the same assumptions a step later. It serves one puzzle.
class LemmaMemory {
 public:
  using Lemma = Lemmas::Lemma;

  // Turns to the position of the graph's unknown nodes. The graph must outlast the visit.
  void Visit(const Graph& graph, const VectorBy<Node, Truth>& truth);

  // If the search, from 0 to 4, has been made there, it fills the empty lists and returns the work
  // that it took.
  std::optional<uint64_t> Recall(int search, std::vector<Lemma>& lemmas,
                                 std::vector<Group>& grounds) const;
  void Remember(int search, std::span<const Lemma> lemmas, uint64_t work);

 private:
  // Numbers differ from graph to graph. So a node is named by its place among the unknown ones, and
  // a group by a member and its place among that one's groups.
  struct NamedGroup {
    uint16_t member;
    uint16_t place;
  };
  struct NamedLemma {
    int eliminated;
    int length;
    int grounds_count;
  };
  struct Findings {
    uint64_t work;
    std::vector<NamedLemma> lemmas;
    std::vector<NamedGroup> grounds;
  };
  using Position = std::array<std::unique_ptr<Findings>, 5>;

  absl::flat_hash_map<std::string, Position> positions_;  // by their candidates
  size_t bytes_ = 0;

  const Graph* graph_ = nullptr;
  Position* position_ = nullptr;
  std::string key_;
  ReusedList<Node> unknown_;
  VectorBy<Node, int> places_;  // or -1
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_LEMMA_MEMORY_H_
