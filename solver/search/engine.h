// The interface between those who ask how many solutions a grid has and the
// engines that count them.

#ifndef NONET_SOLVER_SEARCH_ENGINE_H_
#define NONET_SOLVER_SEARCH_ENGINE_H_

#include <cstdint>
#include <optional>

#include "absl/functional/function_ref.h"
#include "solver/context.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"

namespace nonet {

// Narrows a question to one candidate, with what earlier questions on the same grid have shown.
struct FollowUp {
  Candidate placed;
  // What propagation leaves of the givens, less candidates that are in no solution.
  const Candidates* possible;
  // Those that are in some solution. A solution with others is the more welcome.
  const Candidates* seen;
};

// "How many solutions does this grid have, up to a limit?"
struct Question {
  const Topology* topology = nullptr;
  const Grid* givens = nullptr;

  // If set, only solutions without this candidate count.
  std::optional<Candidate> struck = std::nullopt;

  uint64_t limit = 2;

  // How many of the solutions, from the first, to pass to `OnSolution`.
  uint64_t solutions_wanted = 0;

  // The most dead ends to meet without finding a solution between them.
  uint64_t budget = kUnlimited;

  // The rest is only for the general engine.
  // A solution that counts as the first, without having to be found.
  const Grid* known = nullptr;
  // The engine's last question had the same topology, so what it learnt there still holds.
  bool is_related = false;
  std::optional<FollowUp> follow_up = std::nullopt;
};

enum class Ending : uint8_t {
  kCountedAll,
  kReachedLimit,
  kOutOfBudget,
  kStopped,  // by the context
};

struct Answer {
  Ending ending = Ending::kStopped;
  uint64_t solutions = 0;
  uint64_t guesses = 0;
  int depth = 0;        // the most guesses open at once
  uint64_t passes = 0;  // of propagation over the whole grid, by the classic engine

  bool is_settled() const {
    return ending == Ending::kCountedAll || ending == Ending::kReachedLimit;
  }

  // For a question whose limit was at least 2.
  bool is_unique() const { return solutions == 1 && is_settled(); }
};

// One of the searches that an engine runs side by side.
using Slot = Index<struct SlotTag>;
inline constexpr int kMaxSlots = 32;

// A source of questions. Each slot has one open question at a time, so its next
// question may depend on its last answer.
class Inquiry {
 public:
  virtual ~Inquiry() = default;

  // The slot's next question, or null to retire the slot. The question and all
  // that it points to must last until it is answered.
  virtual const Question* Ask(Slot slot) = 0;

  virtual void OnSolution(Slot /*slot*/, const Grid& /*solution*/) {}
  virtual void OnAnswer(Slot slot, const Answer& answer) = 0;
};

// Counts solutions by constraint propagation and backtracking.
class Engine {
 public:
  virtual ~Engine() = default;

  // Answers questions until every slot has retired. Every question gets an
  // answer: once the context says to stop, that answer is `kStopped`.
  virtual void Run(Inquiry& inquiry, const Context& context) = 0;

  // Answers a single question.
  Answer AnswerOne(
      const Question& question, const Context& context,
      absl::FunctionRef<void(const Grid&)> on_solution = [](const Grid&) {}) {
    return AnswerAlone(question, context, on_solution);
  }

 protected:
  // By default, as an inquiry with one question.
  virtual Answer AnswerAlone(const Question& question, const Context& context,
                             absl::FunctionRef<void(const Grid&)> on_solution);
};

}  // namespace nonet

#endif  // NONET_SOLVER_SEARCH_ENGINE_H_
