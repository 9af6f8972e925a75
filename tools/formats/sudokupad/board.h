#ifndef NONET_TOOLS_FORMATS_SUDOKUPAD_BOARD_H_
#define NONET_TOOLS_FORMATS_SUDOKUPAD_BOARD_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "solver/model/geometry.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/io/text/json_values.h"

namespace nonet {

// Where the grid lies among the cells of a SudokuPad puzzle, which may have a margin for clues.
class PadBoard {
 public:
  static absl::StatusOr<PadBoard> Find(const Json& object);

  int size() const { return size_; }
  // The corner of the grid, as drawings count.
  Square origin() const { return origin_; }

  // What the puzzle says under this name, in its metadata or in a cage without cells.
  const Json& Metadata(std::string_view name) const { return MemberOf(metadata_, name); }
  // Empty, unless a digit is stored for every cell.
  const std::string& solution() const { return solution_; }

  std::optional<int32_t> CellAt(Square square) const;
  // The cells of a list of [row, column], sorted. Nothing, if one lies outside the grid.
  std::optional<CellNumbers> CellsIn(const Json& places) const;

 private:
  Json metadata_;
  Square origin_ = {};
  int size_ = 0;
  std::string solution_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_SUDOKUPAD_BOARD_H_
