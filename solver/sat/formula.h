#ifndef NONET_SOLVER_SAT_FORMULA_H_
#define NONET_SOLVER_SAT_FORMULA_H_

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <utility>
#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "solver/model/types.h"

namespace CaDiCaL {
class Solver;
}  // namespace CaDiCaL

namespace nonet {

// A variable of a formula, or its negation, or a constant.
class Literal {
 public:
  static constexpr Literal True() { return Literal(1); }
  static constexpr Literal False() { return !True(); }

  constexpr Literal operator!() const { return Literal(-code_); }
  friend auto operator<=>(Literal, Literal) = default;

  template <typename H>
  friend H AbslHashValue(H hash, Literal literal) {
    return H::combine(std::move(hash), literal.code_);
  }

 private:
  friend class Formula;
  explicit constexpr Literal(int code) : code_(code) {}

  int code_;
};

using Clause = absl::InlinedVector<Literal, kMaxSize + 1>;

enum class Satisfiability : uint8_t { kUnknown, kSatisfiable, kUnsatisfiable };

// Clauses, and the CaDiCaL that solves them. Nothing else knows that library.
class Formula {
 public:
  Formula();
  ~Formula();

  Literal NewVariable();
  void Add(std::span<const Literal> clause);
  void Add(std::initializer_list<Literal> clause) { Add(std::span(clause)); }
  size_t clause_count() const { return clause_count_; }

  // Searches for so many more conflicts, or until it should stop.
  Satisfiability Solve(std::span<const Literal> assumptions, int conflicts,
                       absl::FunctionRef<bool()> should_stop);
  uint64_t conflicts() const;

  // In the solution that was just found.
  bool IsTrue(Literal literal) const;

 private:
  std::unique_ptr<CaDiCaL::Solver> solver_;
  size_t clause_count_ = 0;
};

}  // namespace nonet

#endif  // NONET_SOLVER_SAT_FORMULA_H_
