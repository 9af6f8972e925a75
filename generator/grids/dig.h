#ifndef NONET_GENERATOR_GRIDS_DIG_H_
#define NONET_GENERATOR_GRIDS_DIG_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "generator/grids/random.h"
#include "generator/grids/symmetry.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"

namespace nonet {

// Turns a full grid into a puzzle: tries each orbit of clues once, in random
// order, and removes it if the solution stays unique.
//
// A clue may go if no solution has another digit in its cell. A Dig asks that
// as a question and waits for the answer, so that many can share an engine.
class Dig {
 public:
  // The clues that go without a question. In the kernel's lanes, a question
  // costs less than looking for a hidden single.
  enum class Singles : uint8_t { kNaked, kNakedAndHidden };

  explicit Dig(Singles singles = Singles::kNakedAndHidden) : singles_(singles) {}

  void Start(const Topology& topology, const Grid& solution, std::span<const Orbit> orbits,
             uint64_t budget, Random& random);

  // The next question, or null when the puzzle is finished.
  const Question* Ask();

  // A clue whose question was not settled stays, so uniqueness is always proved.
  void OnAnswer(const Answer& answer);

  const Grid& givens() const { return givens_; }
  const Grid& solution() const { return solution_; }

 private:
  void RemoveClue(Cell cell);
  void RestoreClue(Cell cell);
  bool IsForced(Cell cell) const;
  void Advance();

  Singles singles_;
  const Topology* topology_ = nullptr;
  Grid solution_;
  Grid givens_;
  ArrayBy<Digit, HouseSet, kMaxSize> houses_with_;  // a given of each digit

  std::vector<Orbit> orbits_;
  size_t orbit_ = 0;
  int member_ = 0;
  Question question_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_GRIDS_DIG_H_
