#ifndef NONET_TOOLS_FORMATS_TABLES_TABLE_H_
#define NONET_TOOLS_FORMATS_TABLES_TABLE_H_

// The one reader of rows under named columns. Each format only splits its rows into fields.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/io/batch.h"

namespace nonet {

class Table {
 public:
  enum class Role : uint8_t {
    kPuzzle,
    kSolution,
    kTitle,
    kAuthor,
    kSource,
    kId,
    kEntries,
    kHarmless,
    kUnknown,       // harmless where it holds a plain number
    kPossibleRule,  // even there
  };

  // A list or object is in JSON. A row may be shorter or longer than the heading.
  using Fields = std::span<const std::string>;
  using Names = std::vector<std::string>;  // Any may be empty.

  // If the names tell where the puzzle is: in one column, or in a column for each cell.
  static std::optional<Table> FromNames(const Names& names);
  // Otherwise a row may show it, by having just one board that is not full.
  static std::optional<Table> FromRow(const Names& names, Fields row);
  // For the keys of an object, one of which is known to hold the puzzle.
  static Table FromKeys(const Names& keys, size_t puzzle);

  // The role that a column of this name has, if no other column has a better claim.
  static std::optional<Role> RoleNamed(std::string_view name);

  // Whether the row has a field of the puzzle's length where the puzzle belongs.
  bool HasPuzzleIn(Fields row) const;

  // Adds its puzzle, or rejects the line.
  void AddRow(Fields row, const Alphabet& alphabet, int64_t line, Batch& batch) const;

  std::span<const Role> roles() const { return roles_; }
  size_t puzzle_column() const { return puzzle_.first; }
  bool has_column_per_cell() const { return puzzle_.count > 1; }

 private:
  struct Columns {
    size_t first = 0;
    size_t count = 0;
  };

  Table(Names names, Columns puzzle, Columns solution);

  std::optional<size_t> ColumnOfEntries(Fields row) const;
  Alphabet AlphabetIn(Fields row, const Alphabet& chosen) const;
  v1::Puzzle* AddPuzzle(Fields row, const Alphabet& alphabet, int64_t line, Batch& batch) const;

  Names names_;
  std::vector<Role> roles_;
  Columns puzzle_;
  Columns solution_;
  std::string_view noun_ = "column";
};

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_TABLES_TABLE_H_
