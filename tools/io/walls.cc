#include "tools/io/walls.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "solver/board/rules.h"
#include "solver/board/topology.h"
#include "solver/board/types.h"

namespace nonet {
namespace {

// Cages have solid walls, heavy where a region ends too. A region's border
// within a cage is dotted. Without cages, all borders are heavy.
enum Wall : uint8_t { kNone, kDotted, kLight, kHeavy };

struct Glyphs {
  std::array<std::string_view, 4> across;
  std::array<std::string_view, 4> down;
};
constexpr Glyphs kAscii = {.across = {" ", ".", "-", "="}, .down = {" ", ":", "|", "#"}};
constexpr Glyphs kUnicode = {.across = {" ", "┄", "─", "━"}, .down = {" ", "┊", "│", "┃"}};

// By the walls that meet: 1 up, 2 down, 4 left, 8 right.
constexpr std::string_view kLightJoints[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                             "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
constexpr std::string_view kHeavyJoints[] = {" ", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                             "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};

class WallDrawing {
 public:
  WallDrawing(const Topology& topology, bool unicode)
      : topology_(topology),
        size_(topology.size()),
        unicode_(unicode),
        glyphs_(unicode ? kUnicode : kAscii),
        cage_of_(topology.cell_count(), -1),
        labels_(topology.cell_count()) {
    for (int id = 0; const Cage& cage : topology.cages()) {
      for (const Cell cell : cage.cells) cage_of_[cell] = id;
      labels_[std::ranges::min(cage.cells)] = cage.sum ? absl::StrCat(*cage.sum).substr(0, 3) : "?";
      ++id;
    }
  }

  std::string Draw(absl::FunctionRef<std::string(Cell)> symbol_of) const {
    std::string text;
    for (int row = 0; row <= size_; ++row) {
      for (int column = 0; column < size_; ++column) {
        const std::string label = row < size_ ? labels_[At(row, column)] : "";
        absl::StrAppend(&text, JointAt(row, column), label);
        for (size_t i = label.size(); i < 3; ++i) text += glyphs_.across[WallAbove(row, column)];
      }
      absl::StrAppend(&text, JointAt(row, size_), "\n");
      if (row == size_) break;
      for (int column = 0; column < size_; ++column) {
        const std::string_view brackets = BracketsOf(At(row, column));
        absl::StrAppend(&text, glyphs_.down[WallLeftOf(row, column)], brackets.substr(0, 1),
                        symbol_of(At(row, column)), brackets.substr(1));
      }
      absl::StrAppend(&text, glyphs_.down[kHeavy], "\n");
    }
    return text;
  }

 private:
  Cell At(int row, int column) const { return Cell(row * size_ + column); }
  bool IsInside(int row, int column) const {
    return row >= 0 && row < size_ && column >= 0 && column < size_;
  }

  Wall Between(int row, int column, int other_row, int other_column) const {
    if (IsInside(row, column) != IsInside(other_row, other_column)) return kHeavy;
    if (!IsInside(row, column)) return kNone;
    const Cell a = At(row, column);
    const Cell b = At(other_row, other_column);
    const bool parts_regions = topology_.HousesOf(a).first() != topology_.HousesOf(b).first();
    if (cage_of_[a] != cage_of_[b]) return parts_regions ? kHeavy : kLight;
    if (!parts_regions) return kNone;
    return topology_.cages().empty() ? kHeavy : kDotted;
  }
  Wall WallAbove(int row, int column) const { return Between(row, column, row - 1, column); }
  Wall WallLeftOf(int row, int column) const { return Between(row, column, row, column - 1); }

  std::string_view JointAt(int row, int column) const {
    const Wall walls[] = {WallLeftOf(row - 1, column), WallLeftOf(row, column),
                          WallAbove(row, column - 1), WallAbove(row, column)};
    int solid = 0;
    for (int i = 0; i < 4; ++i) solid |= walls[i] >= kLight ? 1 << i : 0;
    if (!unicode_) return solid == 0 ? " " : "+";
    return (std::ranges::max(walls) == kHeavy ? kHeavyJoints : kLightJoints)[solid];
  }

  std::string_view BracketsOf(Cell cell) const {
    bool is_on_diagonal = false;
    bool is_in_window = false;
    for (const HouseId house : topology_.HousesOf(cell)) {
      is_on_diagonal |= topology_.houses()[house].kind == HouseKind::kDiagonal;
      is_in_window |= topology_.houses()[house].kind == HouseKind::kWindow;
    }
    if (is_on_diagonal) return is_in_window ? "[)" : "()";
    return is_in_window ? "[]" : "  ";
  }

  const Topology& topology_;
  int size_;
  bool unicode_;
  const Glyphs& glyphs_;
  VectorBy<Cell, int> cage_of_;
  VectorBy<Cell, std::string> labels_;
};

}  // namespace

std::string DrawWithWalls(const Topology& topology, bool unicode,
                          absl::FunctionRef<std::string(Cell)> symbol_of) {
  return WallDrawing(topology, unicode).Draw(symbol_of);
}

}  // namespace nonet
