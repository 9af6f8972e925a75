#include "tools/io/batch.h"

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"

namespace nonet {

std::string Place::ToString() const {
  if (number == 0) return std::string(input);
  return absl::StrCat(input, is_record ? ": record " : ":", number);
}

void Batch::Clear() {
  size_ = 0;
  rejections_.clear();
}

v1::Puzzle& Batch::Add(int64_t number) {
  if (size_ == puzzles_.size()) {
    puzzles_.emplace_back();
    places_.emplace_back();
  }
  places_[size_] = PlaceAt(number);
  v1::Puzzle& puzzle = puzzles_[size_++];
  puzzle.Clear();
  return puzzle;
}

void Batch::Reject(int64_t number, std::string_view cause) {
  rejections_.push_back(
      {.puzzles_before = size_, .place = PlaceAt(number), .cause = std::string(cause)});
}

void Batch::RejectLatest(std::string_view cause) { Reject(places_[--size_].number, cause); }

}  // namespace nonet
