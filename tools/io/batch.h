#ifndef NONET_TOOLS_IO_BATCH_H_
#define NONET_TOOLS_IO_BATCH_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "proto/puzzle.pb.h"

namespace nonet {

// Where something was read.
struct Place {
  std::string_view input;  // the input's printable name
  int64_t number = 0;      // its line or record, from 1; 0 for the whole input
  bool is_record = false;

  // "a.txt:7", "a.pb: record 7" or "a.txt".
  std::string ToString() const;
};

// What a stretch of input held: puzzles, and the things that could not be read.
// It reuses its messages from one stretch to the next.
class Batch {
 public:
  struct Rejection {
    size_t puzzles_before;
    Place place;
    std::string cause;
  };

  void Clear();

  // Names the input that the next puzzles and rejections come from.
  void SetInput(std::string_view name, bool has_records) {
    input_ = {.input = name, .is_record = has_records};
  }

  // A blank puzzle for the reader to fill.
  v1::Puzzle& Add(int64_t number);

  void Reject(int64_t number, std::string_view cause);

  // Takes back the latest puzzle, and rejects its place instead.
  void RejectLatest(std::string_view cause);

  size_t size() const { return size_; }
  std::span<v1::Puzzle> puzzles() { return {puzzles_.data(), size_}; }
  const Place& PlaceOf(size_t index) const { return places_[index]; }
  const std::vector<Rejection>& rejections() const { return rejections_; }

 private:
  Place PlaceAt(int64_t number) const {
    return {.input = input_.input, .number = number, .is_record = input_.is_record};
  }

  Place input_;
  size_t size_ = 0;
  std::vector<v1::Puzzle> puzzles_;
  std::vector<Place> places_;
  std::vector<Rejection> rejections_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_IO_BATCH_H_
