#include "tools/formats/sudokumaker/lines.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/geometry.h"
#include "solver/status_macros.h"
#include "tools/formats/rule_reading/clues.h"
#include "tools/formats/sudokumaker/ids.h"
#include "tools/io/text/json_values.h"

namespace nonet {
namespace {

bool ShareACell(const CellNumbers& one, const CellNumbers& other) {
  return std::ranges::find_first_of(one, other) != one.end();
}

// The digits in three sets.
std::set<uint32_t> ClassesBy(int size, absl::FunctionRef<int(int number)> class_of) {
  std::array<uint32_t, 3> classes = {};
  for (int number = 1; number <= size; ++number) classes[class_of(number)] |= 1U << (number - 1);
  return {classes.begin(), classes.end()};
}

}  // namespace

absl::Status ReadRenbans(const Json& constraint, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> lines,
                         ListsOfCells(MemberOf(constraint, "lines"), puzzle.size()));
  std::vector<CellNumbers> shapes;
  for (const CellNumbers& line : lines) {
    const auto touched = std::ranges::stable_partition(
        shapes, [&](const CellNumbers& shape) { return !ShareACell(shape, line); });
    CellNumbers merged;
    for (const CellNumbers& shape : touched)
      merged.insert(merged.end(), shape.begin(), shape.end());
    shapes.erase(touched.begin(), touched.end());
    for (const int32_t cell : line) {
      if (std::ranges::count(merged, cell) == 0) merged.push_back(cell);
    }
    shapes.push_back(std::move(merged));
  }
  for (const CellNumbers& shape : shapes)
    SetNumbers(*AddClue<&v1::Constraint::mutable_renban>(puzzle).mutable_cells(), shape);
  return absl::OkStatus();
}

absl::Status ReadRegionSumLines(const Json& constraint, v1::Puzzle& puzzle) {
  NONET_ASSIGN_OR_RETURN(std::vector<CellNumbers> lines,
                         ListsOfCells(MemberOf(constraint, "lines"), puzzle.size()));
  const std::vector<int> regions =
      puzzle.regions().empty() ? BoxRegions(puzzle.size())
                               : std::vector<int>(puzzle.regions().begin(), puzzle.regions().end());
  const auto differ = [&](int32_t cell, int32_t next) { return regions[cell] != regions[next]; };
  std::set<int32_t> seen;
  for (CellNumbers& line : lines) {
    if (line.size() > 1 && line.front() == line.back()) {
      line.pop_back();
      const auto border = std::ranges::adjacent_find(line, differ);
      if (border != line.end()) std::ranges::rotate(line, border + 1);
    }
    std::set<int> visited;
    for (size_t i = 0; i < line.size(); ++i) {
      if (!seen.insert(line[i]).second)
        return absl::UnimplementedError("region sum lines that branch or meet");
      const bool comes_back =
          (i == 0 || differ(line[i - 1], line[i])) && !visited.insert(regions[line[i]]).second;
      if (comes_back && IsSet(MemberOf(constraint, "singleRegionTotals")))
        return absl::UnimplementedError("a region sum line that adds up its visits to a region");
    }
    SetNumbers(*AddClue<&v1::Constraint::mutable_region_sum_line>(puzzle).mutable_cells(), line);
  }
  return absl::OkStatus();
}

absl::Status ReadGroupLines(const Json& constraint, v1::Puzzle& puzzle) {
  const int size = puzzle.size();
  NONET_ASSIGN_OR_RETURN(const std::vector<CellNumbers> lines,
                         ListsOfCells(MemberOf(constraint, "lines"), size));
  std::set<uint32_t> groups;
  for (const Json& mask : MemberOf(constraint, "groups"))
    groups.insert((DigitsInMask(mask) & DigitSet::Below(size)).bits());
  const int third = (size + 1) / 3;
  const bool is_entropic = groups == ClassesBy(size, [&](int number) {
                             return (number > third ? 1 : 0) + (number > size - third ? 1 : 0);
                           });
  const bool is_modular = groups == ClassesBy(size, [](int number) { return number % 3; });
  for (const CellNumbers& line : lines) {
    if (!is_entropic && !is_modular)
      return absl::UnimplementedError("a parity line, or a line with groups of its own");
    SetNumbers(is_entropic
                   ? *AddClue<&v1::Constraint::mutable_entropic_line>(puzzle).mutable_cells()
                   : *AddClue<&v1::Constraint::mutable_modular_line>(puzzle).mutable_cells(),
               line);
  }
  return absl::OkStatus();
}

}  // namespace nonet
