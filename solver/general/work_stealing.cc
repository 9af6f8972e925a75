#include "solver/general/work_stealing.h"

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>

#include <span>
#include <vector>
#include "solver/model/grid.h"
#include "solver/search/engine.h"

namespace nonet {

void WorkStealing::Join() {
  const std::scoped_lock lock(mutex_);
  ++members_;
}

void WorkStealing::Give(Branch branch) {
  const std::scoped_lock lock(mutex_);
  branches_.push_back(std::move(branch));
  is_hungry_ = idle_ > std::ssize(branches_);
  news_.notify_one();
}

std::optional<WorkStealing::Branch> WorkStealing::Take() {
  std::unique_lock lock(mutex_);
  if (++idle_ == members_ && branches_.empty()) EndLocked(Ending::kCountedAll);
  is_hungry_ = idle_ > std::ssize(branches_);
  news_.wait(lock, [&] { return is_over() || !branches_.empty(); });
  if (is_over()) return std::nullopt;
  --idle_;
  Branch branch = std::move(branches_.back());
  branches_.pop_back();
  return branch;
}

void WorkStealing::ReportSolution(const Grid& solution) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(std::span(remembered_).first(repeatable_), solution) == 0)
    CountLocked(solution);
}

bool WorkStealing::AllowRepeats() {
  const std::scoped_lock lock(mutex_);
  if (knows_all()) repeatable_ = remembered_.size();
  return knows_all();
}

bool WorkStealing::ReportFromOutside(const Grid& solution) {
  const std::scoped_lock lock(mutex_);
  if (answer_.solutions >= kMostRemembered) return false;
  if (std::ranges::count(remembered_, solution) == 0) CountLocked(solution);
  repeatable_ = remembered_.size();
  return true;
}

std::optional<std::vector<Grid>> WorkStealing::SolutionsAfter(size_t count) {
  const std::scoped_lock lock(mutex_);
  if (!knows_all()) return std::nullopt;
  return std::vector(remembered_.begin() + static_cast<ptrdiff_t>(count), remembered_.end());
}

void WorkStealing::CountLocked(const Grid& solution) {
  if (is_over()) return;
  dead_ends_ = 0;
  if (++answer_.solutions <= question_.solutions_wanted) on_solution_(solution);
  if (answer_.solutions >= question_.limit) {
    EndLocked(Ending::kReachedLimit);
  } else if (knows_all()) {
    remembered_.push_back(solution);
  }
}

void WorkStealing::ReportWork(uint64_t dead_ends, uint64_t guesses, int depth) {
  const std::scoped_lock lock(mutex_);
  answer_.guesses += guesses;
  answer_.depth = std::max(answer_.depth, depth);
  dead_ends_ += dead_ends;
  if (dead_ends_ > question_.budget) EndLocked(Ending::kOutOfBudget);
}

void WorkStealing::End(Ending ending) {
  const std::scoped_lock lock(mutex_);
  EndLocked(ending);
}

void WorkStealing::EndLocked(Ending ending) {
  if (!is_over_.exchange(true)) answer_.ending = ending;
  news_.notify_all();
}

}  // namespace nonet
