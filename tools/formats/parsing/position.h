#ifndef NONET_TOOLS_FORMATS_PARSING_POSITION_H_
#define NONET_TOOLS_FORMATS_PARSING_POSITION_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"

namespace nonet {

// Builds a puzzle and a player's progress, one cell after another.
class PositionBuilder {
 public:
  void AddGiven(Digit digit) { Add(SymbolOf(digit), '.', {}); }
  void AddEntry(Digit digit) { Add('.', SymbolOf(digit), {}); }
  void AddOpen(DigitSet marks = {}) { Add('.', '.', marks); }

  size_t cell_count() const { return givens_.size(); }

  // Entries and marks are left out if there are none.
  v1::Puzzle Build() const {
    v1::Puzzle puzzle;
    puzzle.set_givens(givens_);
    if (entries_.find_first_not_of('.') != std::string::npos)
      puzzle.mutable_progress()->set_entries(entries_);
    if (std::ranges::any_of(marks_, [](uint32_t marks) { return marks != 0; })) {
      puzzle.mutable_progress()->mutable_marks()->Assign(marks_.begin(), marks_.end());
    }
    return puzzle;
  }

 private:
  void Add(char given, char entry, DigitSet marks) {
    givens_ += given;
    entries_ += entry;
    marks_.push_back(marks.bits());
  }

  std::string givens_;
  std::string entries_;
  std::vector<uint32_t> marks_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_POSITION_H_
