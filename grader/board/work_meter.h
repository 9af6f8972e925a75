#ifndef NONET_GRADER_BOARD_WORK_METER_H_
#define NONET_GRADER_BOARD_WORK_METER_H_

#include <cstdint>

#include "solver/context.h"

namespace nonet {

// Counts work against a budget, and now and then asks the context whether to stop.
class WorkMeter {
 public:
  WorkMeter(uint64_t budget, const Context& context) : budget_(budget), context_(context) {}

  void Spend(uint64_t work) {
    spent_ += work;
    if (spent_ < next_check_) return;
    next_check_ = spent_ + kWorkBetweenChecks;
    was_stopped_ = was_stopped_ || context_.ShouldStop();
  }

  bool exhausted() const { return spent_ > budget_ || was_stopped_; }
  bool was_stopped() const { return was_stopped_; }
  const Context& context() const { return context_; }
  uint64_t budget() const { return budget_; }
  uint64_t spent() const { return spent_; }

 private:
  static constexpr uint64_t kWorkBetweenChecks = 1 << 16;

  uint64_t budget_;
  const Context& context_;
  uint64_t spent_ = 0;
  uint64_t next_check_ = 0;
  bool was_stopped_ = false;
};

// A figure that may be too low, because the work ran out before it was settled.
template <typename T>
struct Measured {
  T value;
  bool is_lower_bound = false;
};

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_WORK_METER_H_
