#include "solver/sat/formula.h"

#include <cadical.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

#include "absl/functional/function_ref.h"

namespace nonet {
namespace {

class StopSignal final : public CaDiCaL::Terminator {
 public:
  explicit StopSignal(absl::FunctionRef<bool()> should_stop) : should_stop_(should_stop) {}
  bool terminate() override { return should_stop_(); }

 private:
  absl::FunctionRef<bool()> should_stop_;
};

}  // namespace

Formula::Formula() : solver_(std::make_unique<CaDiCaL::Solver>()) {
  solver_->set("quiet", 1);
  // On these formulas, simplifying and local search cost more than they save.
  solver_->configure("plain");
  solver_->set("walk", 0);
  solver_->set("rephase", 0);
  // Keeping to its best assignment so far is what fills large grids.
  solver_->set("stabilizeonly", 1);
  solver_->clause(NewVariable().code_);  // The first is `SatLiteral::True`.
}

Formula::~Formula() = default;

SatLiteral Formula::NewVariable() { return SatLiteral(solver_->declare_one_more_variable()); }

void Formula::Add(std::span<const SatLiteral> clause) {
  if (std::ranges::count(clause, SatLiteral::True()) > 0) return;
  for (const SatLiteral literal : clause) {
    if (literal != SatLiteral::False()) solver_->add(literal.code_);
  }
  solver_->add(0);
  ++clause_count_;
}

Satisfiability Formula::Solve(std::span<const SatLiteral> assumptions, int conflicts,
                              absl::FunctionRef<bool()> should_stop) {
  for (const SatLiteral literal : assumptions) solver_->assume(literal.code_);
  solver_->limit("conflicts", conflicts);
  StopSignal signal(should_stop);
  solver_->connect_terminator(&signal);
  const int status = solver_->solve();
  solver_->disconnect_terminator();
  if (status == CaDiCaL::SATISFIABLE) return Satisfiability::kSatisfiable;
  return status == CaDiCaL::UNSATISFIABLE ? Satisfiability::kUnsatisfiable
                                          : Satisfiability::kUnknown;
}

uint64_t Formula::conflicts() const { return solver_->get_statistic_value("conflicts"); }

bool Formula::IsTrue(SatLiteral literal) const {
  return (solver_->val(std::abs(literal.code_)) > 0) == (literal.code_ > 0);
}

}  // namespace nonet
