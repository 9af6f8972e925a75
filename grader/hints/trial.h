#ifndef NONET_GRADER_HINTS_TRIAL_H_
#define NONET_GRADER_HINTS_TRIAL_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grader/board/board.h"
#include "grader/board/capacity.h"
#include "grader/board/scope.h"
#include "grader/explanation/names.h"
#include "solver/model/types.h"

namespace nonet {

// One thing that follows in a trial.
struct Inference {
  enum class Kind : uint8_t {
    kSingle,     // the candidate is placed
    kNarrowing,  // the scope narrows the candidate's cell
    kLock,       // the scope needs the candidate's digit
  };

  Kind kind;
  Candidate candidate;
  const Scope* scope = nullptr;
};

// A board on which a supposition is followed up.
template <Capacity kCapacity>
class Trial {
 public:
  Trial(const Board<kCapacity>& board, const Names& names) : board_(board), names_(&names) {}

  const Board<kCapacity>& board() const { return board_; }
  // What cannot be, in words. It is empty while all is well.
  const std::string& contradiction() const { return contradiction_; }

  void Place(Candidate placement);

  // Returns false, and does nothing, for a single that is none.
  bool Apply(const Inference& inference);
  // What it would show, if applied now.
  std::string WordsFor(const Inference& inference) const;

  // Applies all that follows, round by round, until there is a contradiction or nothing more.
  std::vector<Inference> FollowUp();

 private:
  bool IsSingle(Candidate candidate) const;
  std::vector<Inference> ListInferences() const;
  std::string NameOf(const Scope& scope) const;

  void Check();
  void Contradict(std::string_view subject, std::string_view predicate);

  Board<kCapacity> board_;
  const Names* names_;
  std::string contradiction_;
};

}  // namespace nonet

#endif  // NONET_GRADER_HINTS_TRIAL_H_
