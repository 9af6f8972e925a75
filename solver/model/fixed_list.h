#ifndef NONET_SOLVER_MODEL_FIXED_LIST_H_
#define NONET_SOLVER_MODEL_FIXED_LIST_H_

#include <array>
#include <cstddef>

namespace nonet {

// A list that lives in place and costs nothing to create. The caller keeps it
// within its capacity.
template <typename T, size_t kCapacity>
class FixedList {
 public:
  void push_back(const T& item) { items_[size_++] = item; }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T& operator[](int i) const { return items_[i]; }
  const T& back() const { return items_[size_ - 1]; }

  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, kCapacity> items_;
  int size_ = 0;
};

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_FIXED_LIST_H_
