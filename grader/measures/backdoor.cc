#include "grader/measures/backdoor.h"

#include "grader/board/capacity.h"
#include "grader/board/work_meter.h"
#include "grader/classic/bands.h"
#include "grader/classic/classic_board.h"
#include "solver/general/propagator.h"
#include "solver/model/bit_set.h"
#include "solver/model/candidates.h"
#include "solver/model/grid.h"
#include "solver/model/problem.h"
#include "solver/model/types.h"

namespace nonet {
namespace {

// Positions in which every single has been placed.
class AnyPositions {
 public:
  using Position = Candidates;

  AnyPositions(const Problem& problem, const Grid& solution)
      : problem_(problem),
        solution_(solution),
        propagator_(*problem.topology, Strength::kSingles) {}

  Position Start() {
    Candidates cells;
    propagator_.Start(problem_.givens, cells);
    return cells;
  }
  void Reveal(Cell cell, Position& cells) {
    propagator_.Place({.cell = cell, .digit = solution_.DigitAt(cell)}, cells);
  }
  static AnyCells OpenIn(const Position& cells) { return OpenCells(cells); }

 private:
  const Problem& problem_;
  const Grid& solution_;
  Propagator propagator_;
};

struct ClassicPositions {
  using Position = ClassicBoard;

  Position Start() const {
    ClassicBoard board(problem.givens);
    board.PlaceAllSingles();
    return board;
  }
  void Reveal(Cell cell, Position& board) const {
    BandsByDigit digits = {};
    digits[solution.DigitAt(cell)] = BandsOf(cell);
    board.Place(digits);
    board.PlaceAllSingles();
  }
  static CellSet<kSmallBoard> OpenIn(const Position& board) {
    CellSet<kSmallBoard> open;
    ForEachCellOf(board.open, [&](Cell cell) { open.Insert(cell); });
    return open;
  }

  const Problem& problem;
  const Grid& solution;
};

template <typename Positions>
class BackdoorSearch {
 public:
  BackdoorSearch(const Problem& problem, const Grid& solution, WorkMeter& meter)
      : positions_{problem, solution}, cell_count_(solution.cell_count()), meter_(meter) {}

  Measured<int> Size() {
    const Position start = positions_.Start();
    const Cells open = positions_.OpenIn(start);
    // A size is tried only if the budget covers every set of that size, so that
    // reaching the bound does not depend on the order of the cells.
    double work = cell_count_;
    double all_work = 0;
    for (int guesses = 0;; ++guesses) {
      if (guesses == 0 ? open.empty() : CanFinish(start, open, guesses)) return {.value = guesses};
      work *= static_cast<double>(open.size() - guesses) / (guesses + 1);
      all_work += work;
      if (all_work > static_cast<double>(meter_.budget()) || meter_.was_stopped()) {
        return {.value = guesses + 1, .is_lower_bound = true};
      }
    }
  }

 private:
  using Position = Positions::Position;
  using Cells = decltype(std::declval<Positions>().OpenIn(std::declval<Position>()));

  // The order of guesses is immaterial, so they are made in reading order. A cell that
  // an earlier alternative filled is passed over: that guess did all that this one could.
  bool CanFinish(const Position& position, Cells untried, int guesses) {
    for (Position trial = position; !untried.empty() && !meter_.was_stopped(); trial = position) {
      meter_.Spend(cell_count_);
      positions_.Reveal(untried.PopFirst(), trial);
      const Cells open = positions_.OpenIn(trial);
      untried &= open;
      if (guesses == 1 ? open.empty() : CanFinish(trial, untried, guesses - 1)) return true;
    }
    return false;
  }

  Positions positions_;
  int cell_count_;
  WorkMeter& meter_;
};

}  // namespace

Measured<int> BackdoorSize(const Problem& problem, const Grid& solution, WorkMeter& meter) {
  return problem.topology->is_classic()
             ? BackdoorSearch<ClassicPositions>(problem, solution, meter).Size()
             : BackdoorSearch<AnyPositions>(problem, solution, meter).Size();
}

}  // namespace nonet
