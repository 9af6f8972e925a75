#include "tools/formats/drawn/blank_cells.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "solver/model/types.h"
#include "tools/formats/drawn/row.h"
#include "tools/formats/parsing/alphabet.h"

namespace nonet {
namespace {

using Segments = std::vector<std::string>;

bool IsFilled(const std::string& cell) { return !cell.empty(); }

// The text between each two bars. Without a frame, the outer ones are padded to match.
Segments SegmentsOf(std::string_view text, bool is_framed) {
  Segments segments = absl::StrSplit(text, absl::ByAnyChar(kBars));
  if (is_framed) {
    segments.pop_back();
    segments.erase(segments.begin());
  } else if (segments.size() > 2) {
    const size_t width = segments[1].size();
    segments.front().insert(0, width, ' ');
    const size_t surplus = segments.front().size() - width;
    segments.front().erase(0, std::min(surplus, segments.front().find_first_not_of(' ')));
    absl::StripTrailingAsciiWhitespace(&segments.back());
    segments.back().resize(std::max(width, segments.back().size()), ' ');
  }
  std::erase(segments, "");
  return segments;
}

// Where the cells of a segment stand.
struct Columns {
  size_t first;
  size_t pitch;
};

// The one spacing that centres `count` cells in a segment and accounts for every digit.
std::optional<Columns> FindColumns(const std::set<size_t>& used, size_t width, size_t count) {
  std::optional<Columns> found;
  for (size_t pitch = 1; pitch * (count - 1) < width; ++pitch) {
    const size_t margins = width - 1 - pitch * (count - 1);
    for (size_t first = 0; first <= margins && margins <= pitch + 1; ++first) {
      const auto fits = [&](size_t column) {
        return column >= first && (column - first) % pitch == 0 && (column - first) / pitch < count;
      };
      if (!std::ranges::all_of(used, fits)) continue;
      if (found && !used.empty()) return std::nullopt;
      found = {.first = first, .pitch = pitch};
    }
  }
  return found;
}

size_t SizeFor(std::span<const Segments> table) {
  const size_t segments = table.front().size();
  const size_t rows = table.size();
  // Such as "| 1 2 |", which has room for two cells only.
  const auto is_pair = [](const std::string& segment) {
    return segment.size() == 5 && segment[0] == ' ' && segment[2] == ' ' && segment[4] == ' ';
  };
  if (segments == 3 && rows != 12 && !std::ranges::all_of(std::views::join(table), is_pair))
    return kClassicSize;
  return segments > 5 ? segments : rows;
}

absl::Status Unaligned() {
  return absl::InvalidArgumentError(
      "the digits do not line up in columns, so the blank cells cannot be placed; write . for "
      "each");
}

}  // namespace

bool HasEmptySymbols(std::span<const Row> rows) {
  return std::ranges::any_of(rows, [](const Row& row) {
    return row.Filler() == 0 && std::ranges::any_of(row.cells, [](const std::string& cell) {
             return cell.size() == 1 && IsEmptySymbol(cell.front());
           });
  });
}

void CropTable(std::span<Row> rows) {
  const int fields = CommonWidth(rows);
  int first = fields;
  int end = 0;
  for (const Row& row : rows) {
    for (int column = 0; column < row.width(); ++column) {
      if (!IsFilled(row.cells[column])) continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  int size = end - first;
  if (fields == kClassicSize || (size < kClassicSize && std::ssize(rows) == kClassicSize)) {
    size = kClassicSize;
  } else if (size != kClassicSize && fields == std::ssize(rows)) {
    size = fields;
  }
  const int margin = size == end - first ? first : 0;
  for (Row& row : rows) {
    row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(margin, row.width()));
    while (row.width() > std::max(size, 0) && !IsFilled(row.cells.back())) row.cells.pop_back();
  }
}

bool IsDrawnWithSpaces(std::span<const Row> rows) {
  if (!std::ranges::all_of(rows, &Row::has_bars) || HasEmptySymbols(rows)) return false;
  std::vector<Row> filled;
  std::ranges::copy_if(rows, std::back_inserter(filled),
                       [](const Row& row) { return row.Filler() == 0; });
  const int width = CommonWidth(filled);
  const auto has_marks = [](const Row& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
      return cell.size() > 2 || (cell.size() == 2 && cell > "25");
    });
  };
  const bool is_full =
      width >= kMinSize && filled.size() % width == 0 &&
      std::ranges::all_of(filled, [&](const Row& row) { return row.width() == width; });
  return !filled.empty() && !is_full && std::ranges::none_of(filled, has_marks);
}

absl::Status PlaceByColumn(std::span<Row> rows) {
  const bool is_framed = std::ranges::all_of(rows, [](const Row& row) {
    const std::string_view text = absl::StripAsciiWhitespace(row.text);
    return text.size() > 1 && absl::StrContains(kBars, text.front()) &&
           absl::StrContains(kBars, text.back());
  });
  std::vector<Segments> table;
  for (const Row& row : rows) table.push_back(SegmentsOf(row.text, is_framed));
  const size_t segments = table.front().size();
  const size_t size = SizeFor(table);
  if (segments == 0 || size % segments != 0) return Unaligned();
  const size_t count = size / segments;

  const size_t width = table.front().front().size();
  std::set<size_t> used;
  for (const std::string& segment : std::views::join(table)) {
    if (count > 1 && segment.size() != width) return Unaligned();
    for (size_t column = 0; column < segment.size(); ++column) {
      if (segment[column] != ' ') used.insert(column);
    }
  }
  const std::optional<Columns> columns = count > 1 ? FindColumns(used, width, count) : Columns{};
  if (!columns) return Unaligned();

  for (size_t i = 0; i < rows.size(); ++i) {
    rows[i].cells.clear();
    for (const std::string_view segment : table[i]) {
      for (size_t cell = 0; cell < count; ++cell) {
        rows[i].cells.emplace_back(absl::StripAsciiWhitespace(
            count == 1 ? segment : segment.substr(columns->first + cell * columns->pitch, 1)));
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace nonet
