// The table of the kinds of clue.

#ifndef NONET_SOLVER_RULES_KINDS_H_
#define NONET_SOLVER_RULES_KINDS_H_

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"

namespace nonet {

// The rules that a record names with a `v1::Rule`.
struct Diagonal {
  bool is_main;  // from top left to bottom right
};
struct Windows {};
struct AntiKnight {};
struct AntiKing {};

// Calls `visit` with the clue as its own type. Each layer has a function for every
// type, so a kind that one of them lacks fails to compile.
template <typename Visitor>
auto VisitClue(const Rules& rules, ClueId clue, const Visitor& visit) {
  if (clue.index() < std::ssize(rules.cages)) return visit(rules.cages[clue.index()]);
  const v1::Rule flag = *std::next(rules.flags.begin(), clue.index() - std::ssize(rules.cages));
  if (flag == v1::RULE_WINDOWS) return visit(Windows());
  if (flag == v1::RULE_ANTI_KNIGHT) return visit(AntiKnight());
  if (flag == v1::RULE_ANTI_KING) return visit(AntiKing());
  return visit(Diagonal{.is_main = flag == v1::RULE_MAIN_DIAGONAL});
}

class Builder;

// Each begins its clue, checks it, and adds its primitives. Ids rest on what these primitives say.
absl::Status Compile(const Cage& cage, Builder& builder);
absl::Status Compile(const Diagonal& diagonal, Builder& builder);
absl::Status Compile(const Windows& windows, Builder& builder);
absl::Status Compile(const AntiKnight& rule, Builder& builder);
absl::Status Compile(const AntiKing& rule, Builder& builder);

}  // namespace nonet

#endif  // NONET_SOLVER_RULES_KINDS_H_
