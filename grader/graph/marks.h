#ifndef NONET_GRADER_GRAPH_MARKS_H_
#define NONET_GRADER_GRAPH_MARKS_H_

#include <cstdint>

#include "solver/model/types.h"

namespace nonet {

// A set of keys that is emptied in constant time.
template <typename Key>
class Marks {
 public:
  // Empties the set, and makes room for keys below `count`.
  void Reset(int count) {
    if (std::ssize(stamps_) < count) stamps_.resize(count);
    ++now_;
  }

  bool Contains(Key key) const { return stamps_[key] == now_; }
  void Insert(Key key) { stamps_[key] = now_; }
  void Erase(Key key) { stamps_[key] = 0; }

 private:
  VectorBy<Key, uint64_t> stamps_;
  uint64_t now_ = 0;
};

}  // namespace nonet

#endif  // NONET_GRADER_GRAPH_MARKS_H_
