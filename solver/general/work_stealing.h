#ifndef NONET_SOLVER_GENERAL_WORK_STEALING_H_
#define NONET_SOLVER_GENERAL_WORK_STEALING_H_

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/search/engine.h"

namespace nonet {

// What the threads that search for one question share: the answer so far, and
// the branches that busy threads have given up for idle ones.
class WorkStealing {
 public:
  // A position, less one candidate that another thread is trying.
  struct Branch {
    Candidates cells;
    Candidate struck;
  };

  // It starts with one worker, which is busy.
  WorkStealing(const Question& question, absl::FunctionRef<void(const Grid&)> on_solution)
      : question_(question), on_solution_(on_solution) {}

  bool is_over() const { return is_over_.load(std::memory_order_relaxed); }
  bool has_idle_member() const { return is_hungry_.load(std::memory_order_relaxed); }

  void Join();
  void Give(Branch branch);

  // Waits for a branch. There is none once the whole search is over.
  std::optional<Branch> Take();

  void ReportSolution(const Grid& solution);

  // The group of workers remembers its first solutions, so that another search may cover the same
  // ground. These two tell whether it still knows them all, and do nothing if not.
  bool AllowRepeats();
  bool ReportFromOutside(const Grid& solution);

  // Those after the first `count`, or nothing if there are too many to remember.
  std::optional<std::vector<Grid>> SolutionsAfter(size_t count);

  void ReportWork(uint64_t dead_ends, uint64_t guesses, int depth);
  void End(Ending ending);

  // Once every member has left.
  const Answer& answer() const { return answer_; }

 private:
  static constexpr size_t kMostRemembered = 1024;

  bool knows_all() const { return answer_.solutions <= kMostRemembered; }
  void CountLocked(const Grid& solution);
  void EndLocked(Ending ending);

  const Question& question_;
  absl::FunctionRef<void(const Grid&)> on_solution_;
  std::atomic<bool> is_over_ = false;
  std::atomic<bool> is_hungry_ = false;

  std::condition_variable news_;
  std::mutex mutex_;  // guards the rest
  Answer answer_;
  std::vector<Grid> remembered_;
  size_t repeatable_ = 0;  // how many of those a member may yet find again
  uint64_t dead_ends_ = 0;
  int members_ = 1;
  int idle_ = 0;
  std::vector<Branch> branches_;
};

}  // namespace nonet

#endif  // NONET_SOLVER_GENERAL_WORK_STEALING_H_
