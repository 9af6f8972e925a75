#ifndef NONET_SOLVER_SAT_TOTALS_H_
#define NONET_SOLVER_SAT_TOTALS_H_

#include <map>
#include <utility>
#include <vector>

#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/sat/candidate_literals.h"
#include "solver/sat/formula.h"
#include "solver/sums/combinations.h"
#include "solver/sums/sum.h"

namespace nonet {

// Variables for the totals of groups of cells. With them CaDiCaL can learn that a piece of a line
// is at least 20, where with cells alone it must refute each filling. Sums that equal each other
// share one total, and the totals within a house add up to the house's.
class Totals {
 public:
  Totals(const Topology& topology, const Candidates& cells, const CandidateLiterals& literals,
         Formula& formula);

  // For cells that all differ. Returns false, and adds nothing, if the combinations are too many.
  bool AddCage(const CellList& cells, int total);

  void AddEquation(const Sum& sum);

  // The rule of 45, for the groups of the equations so far.
  void AddHouse(const House& house);

 private:
  // A whole number in the order encoding.
  struct Number {
    int highest() const { return lowest + static_cast<int>(steps.size()); }
    SatLiteral AtLeast(int value) const;

    int lowest = 0;
    std::vector<SatLiteral> steps = {};  // whether it passes `lowest`, and so on
  };

  Number NewNumber(int lowest, int highest);
  const Number& TotalOf(const CellList& cells);
  Number NewTotalOf(const CellList& cells);
  Number DigitOf(Cell cell);
  Number Added(const Number& a, const Number& b);
  void Equate(const Number& a, const Number& b, int difference);
  void AddCombinations(const CellList& cells, const Number& total);

  const Topology& topology_;
  const Candidates& cells_;
  const CandidateLiterals& literals_;
  Formula& formula_;
  CombinationTable combinations_;
  std::map<CellList, Number> totals_;  // by cells, ascending
  std::map<std::pair<CellList, Digit>, SatLiteral> is_used_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_SAT_TOTALS_H_
