#include "tools/formats/drawn/canvas_shape.h"
#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "solver/rules/layouts.h"
#include "solver/status_macros.h"
#include "tools/formats/drawn/row.h"
#include "tools/io/limits.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr int kBand = 3;
constexpr std::string_view kAdvice =
    "name the grids on the line above, as in '# 9x9 grids at r1c1, r7c7'";

using Shape = std::set<Square>;

// The places that at least two of a band's rows have.
const std::vector<int>* PlacesOfBand(std::span<const CanvasRow> band) {
  if (band[0].places == band[1].places || band[0].places == band[2].places) return &band[0].places;
  return band[1].places == band[2].places ? &band[1].places : nullptr;
}

// Frames and spaces take room too, so a cell's column is the rank of its place.
absl::StatusOr<Shape> ShapeOfRows(std::span<const CanvasRow> rows) {
  if (rows.size() % kBand != 0)
    return absl::InvalidArgumentError(
        absl::StrCat("its ", rows.size(), " rows make no whole boxes"));
  std::map<int, int> columns;
  for (size_t row = 0; row < rows.size(); ++row) {
    const std::vector<int>* const places = PlacesOfBand(rows.subspan(row - row % kBand, kBand));
    if (places == nullptr || *places != rows[row].places) {
      return absl::InvalidArgumentError(
          absl::StrCat("row ", row + 1, ", of ", Plural(rows[row].places.size(), "cell"),
                       ", does not line up with the other rows of its boxes"));
    }
    for (const int place : *places) columns[place];
  }
  for (int rank = 0; int& column : columns | std::views::values) column = rank++;
  Shape shape;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (const int place : rows[row].places) shape.insert({row, columns[place]});
  }
  return shape;
}

// Pencil marks vary in width, but each row of a 9x9 still has nine groups of them.
bool HasNineGroups(const CanvasRow& row) {
  const int reach = row.is_delimited ? 0 : 1;
  int groups = 1;
  for (size_t i = 1; i < row.places.size(); ++i)
    groups += row.places[i] - row.places[i - 1] > reach ? 1 : 0;
  return groups == kClassicSize;
}

Shape ShapeOfGrids(std::span<const Square> corners) {
  Shape shape;
  for (const Square corner : corners) {
    for (int i = 0; i < kClassicCells; ++i)
      shape.insert(corner + Square{i / kClassicSize, i % kClassicSize});
  }
  return shape;
}

}  // namespace

// A spreadsheet may have quoted it, or divided it at the commas.
std::optional<CanvasHeading> ReadCanvasHeading(std::string_view plain) {
  constexpr std::string_view kSpacers = " \t,;\"";
  plain.remove_prefix(std::min(plain.size(), plain.find_first_not_of(kSpacers)));
  if (!absl::ConsumePrefix(&plain, "#") || plain.size() > kMaxRowBytes) return std::nullopt;
  const std::vector<std::string> words =
      absl::StrSplit(absl::AsciiStrToLower(plain), absl::ByAnyChar(kSpacers), absl::SkipEmpty());
  int size = 0;
  if (words.size() < 4 || words[1] != "grids" || words[2] != "at" || !ParseSquareName(words[3]) ||
      !absl::SimpleAtoi(words[0].substr(0, words[0].find('x')), &size) ||
      words[0] != absl::StrCat(size, "x", size))
    return std::nullopt;
  return CanvasHeading{size, {words.begin() + 3, words.end()}};
}

CanvasRow SplitCanvasRow(std::string_view plain) {
  constexpr std::string_view kDelimiters = ",;\t";
  plain = absl::StripTrailingAsciiWhitespace(plain);
  CanvasRow row = {.symbols = {},
                   .places = {},
                   .is_delimited = plain.find_first_of(kDelimiters) != std::string_view::npos};
  for (int offset = 0, field = 0; const char c : plain) {
    if (absl::StrContains(kDelimiters, c)) {
      ++field;
    } else if (c != ' ' && c != '"' && !absl::StrContains(kBars, c)) {
      row.symbols += c;
      row.places.push_back(row.is_delimited ? field : offset);
    }
    ++offset;
  }
  return row;
}

bool AreRowsOfCanvas(std::span<const CanvasRow> rows) {
  if (rows.size() < kClassicSize || std::ranges::all_of(rows, HasNineGroups)) return false;
  std::set<size_t> widths;
  for (int top = 0; top < kClassicSize; top += kBand) {
    const std::vector<int>* const places = PlacesOfBand(rows.subspan(top, kBand));
    if (places == nullptr || places->size() < kClassicSize || places->size() % kBand != 0)
      return false;
    widths.insert(places->size());
  }
  return widths.size() > 1;
}

absl::StatusOr<std::vector<Square>> InferCorners(std::span<const CanvasRow> rows) {
  NONET_ASSIGN_OR_RETURN(const Shape shape, ShapeOfRows(rows));
  for (const GridLayout& layout : KnownLayouts()) {
    if (ShapeOfGrids(layout.corners) == shape) return layout.corners;
  }
  std::vector<Square> corners;
  for (const Square corner : shape) {
    if (corner.row % kBand == 0 && corner.column % kBand == 0 &&
        std::ranges::includes(shape, ShapeOfGrids({&corner, 1})))
      corners.push_back(corner);
  }
  std::map<Square, int> grids_at;
  for (const Square& corner : corners) {
    for (const Square square : ShapeOfGrids({&corner, 1})) ++grids_at[square];
  }
  for (const Square square : shape) {
    if (!grids_at.contains(square))
      return absl::InvalidArgumentError(absl::StrCat(
          SquareName(square), " lies in no whole grid; line up the columns, or ", kAdvice));
  }
  for (const Square& corner : corners) {
    if (std::ranges::all_of(ShapeOfGrids({&corner, 1}),
                            [&](Square square) { return grids_at[square] > 1; })) {
      return absl::InvalidArgumentError(absl::StrCat(
          "its shape does not tell whether a grid starts at ", SquareName(corner), "; ", kAdvice));
    }
  }
  return corners;
}

}  // namespace nonet
