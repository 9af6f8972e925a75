#ifndef NONET_GRADER_CHAINS_LISTS_H_
#define NONET_GRADER_CHAINS_LISTS_H_

#include <cstdint>
#include <span>
#include <vector>

namespace nonet {

// A list for each key, all in one array. The lists are built in key order, and
// clearing keeps the memory for the next use.
template <typename Key, typename T>
class ListsBy {
 public:
  void Clear() {
    items_.clear();
    ends_.assign(1, 0);
  }
  void Add(const T& item) { items_.push_back(item); }
  void EndList() { ends_.push_back(static_cast<uint32_t>(items_.size())); }

  int size() const { return static_cast<int>(ends_.size()) - 1; }
  std::span<const T> operator[](Key key) const {
    return {items_.data() + ends_[key.index()], items_.data() + ends_[key.index() + 1]};
  }

 private:
  std::vector<T> items_;
  std::vector<uint32_t> ends_ = {0};
};

}  // namespace nonet

#endif  // NONET_GRADER_CHAINS_LISTS_H_
