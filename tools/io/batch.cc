#include "tools/io/batch.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

std::string Place::ToString() const {
  if (number == 0 || unit == Unit::kNone) return std::string(input);
  return absl::StrCat(input, unit == Unit::kRecord ? ": record " : ":", number);
}

void Batch::Clear() {
  message_count_ = 0;
  rejections_.clear();
  packed_.clear();
}

v1::Puzzle& Batch::Add(int64_t number) {
  if (message_count_ == puzzles_.size()) {
    puzzles_.emplace_back();
    places_.emplace_back();
  }
  places_[message_count_] = PlaceAt(number);
  v1::Puzzle& puzzle = puzzles_[message_count_++];
  puzzle.Clear();
  return puzzle;
}

void Batch::Unpack() {
  for (size_t start = 0; start < packed_.size(); start += kClassicCells) {
    Add(first_line_++).set_givens(std::string_view(packed_).substr(start, kClassicCells));
  }
  packed_.clear();
}

void Batch::Reject(int64_t number, std::string_view cause) {
  rejections_.push_back(
      {.puzzles_before = size(), .place = PlaceAt(number), .cause = std::string(cause)});
}

v1::Puzzle* Batch::AddOrReject(int64_t number, absl::StatusOr<v1::Puzzle> puzzle) {
  if (puzzle.ok()) return &(Add(number) = *std::move(puzzle));
  Reject(number, puzzle.status().message());
  return nullptr;
}

void Batch::RejectLatest(std::string_view cause) {
  Reject(places_[--message_count_].number, cause);
}

}  // namespace nonet
