#ifndef NONET_GRADER_GRAPH_LISTS_H_
#define NONET_GRADER_GRAPH_LISTS_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nonet {

// Writes items in a row, into room that is known to suffice.
template <typename T>
class Cursor {
 public:
  explicit Cursor(T* next) : next_(next) {}

  void Add(const T& item) { *next_++ = item; }
  // The item is always stored, so an unpredictable condition costs no branch.
  void AddIf(bool condition, const T& item) {
    *next_ = item;
    next_ += condition ? 1 : 0;
  }

  T* next() const { return next_; }

 private:
  T* next_;
};

// A list that is filled over and over: clearing keeps the memory for the next use.
template <typename T>
class ReusedList {
 public:
  void Clear() { size_ = 0; }

  // A cursor at the end, with room for `most` items. They count once it is given to `Keep`.
  Cursor<T> Extend(size_t most) {
    if (size_ + most >= room_.size()) [[unlikely]] {
      room_.resize(2 * size_ + most + 1);
    }
    return Cursor(room_.data() + size_);
  }
  void Keep(Cursor<T> cursor) { size_ = cursor.next() - room_.data(); }

  std::span<const T> items() const { return {room_.data(), size_}; }

 private:
  std::vector<T> room_;
  size_t size_ = 0;
};

// A list for each key, all in one array. They are built in key order.
template <typename Key, typename T>
class ListsBy {
 public:
  void Clear() { size_ = 0; }

  // A cursor for further lists, with room for so many of them and so many items in all.
  Cursor<T> Extend(size_t lists, size_t items) {
    if (size_ + lists >= ends_.size()) [[unlikely]]
      ends_.resize(size_ + lists + 1);
    const size_t used = ends_[size_];
    if (used + items >= all_.size()) [[unlikely]]
      all_.resize(2 * used + items + 1);
    return Cursor(all_.data() + used);
  }
  void EndList(Cursor<T> cursor) {
    ends_[++size_] = static_cast<uint32_t>(cursor.next() - all_.data());
  }

  int size() const { return static_cast<int>(size_); }
  std::span<const T> all() const { return {all_.data(), ends_[size_]}; }
  std::span<const T> operator[](Key key) const {
    return {all_.data() + ends_[key.index()], all_.data() + ends_[key.index() + 1]};
  }

 private:
  std::vector<T> all_;
  std::vector<uint32_t> ends_ = {0};
  size_t size_ = 0;
};

}  // namespace nonet

#endif  // NONET_GRADER_GRAPH_LISTS_H_
