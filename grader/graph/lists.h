#ifndef NONET_GRADER_GRAPH_LISTS_H_
#define NONET_GRADER_GRAPH_LISTS_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nonet {

// A list that is filled over and over: clearing keeps the memory for the next use.
template <typename T>
class ReusedList {
 public:
  void Clear() { size_ = 0; }
  // The item is always stored, so an unpredictable condition costs no branch.
  void AddIf(bool condition, const T& item) {
    if (size_ == room_.size()) [[unlikely]] {
      room_.resize(2 * size_ + kLeastRoom);
    }
    room_[size_] = item;
    size_ += condition ? 1 : 0;
  }

  std::span<const T> items() const { return {room_.data(), size_}; }

 private:
  static constexpr size_t kLeastRoom = 256;

  std::vector<T> room_;
  size_t size_ = 0;
};

// A list for each key, all in one array. They are built in key order.
template <typename Key, typename T>
class ListsBy {
 public:
  void Clear() {
    all_.Clear();
    ends_.assign(1, 0);
  }
  void Add(const T& item) { all_.AddIf(true, item); }
  void AddIf(bool condition, const T& item) { all_.AddIf(condition, item); }
  void EndList() { ends_.push_back(static_cast<uint32_t>(all().size())); }

  int size() const { return static_cast<int>(ends_.size()) - 1; }
  std::span<const T> all() const { return all_.items(); }
  std::span<const T> operator[](Key key) const {
    return {all().data() + ends_[key.index()], all().data() + ends_[key.index() + 1]};
  }

 private:
  ReusedList<T> all_;
  std::vector<uint32_t> ends_ = {0};
};

}  // namespace nonet

#endif  // NONET_GRADER_GRAPH_LISTS_H_
