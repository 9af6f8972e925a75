#include "tools/book/pages/display_pages.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "proto/book.pb.h"
#include "solver/status_macros.h"
#include "tools/book/design/design.h"
#include "tools/book/pages/binder.h"
#include "tools/book/pages/fitted_text.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

// Squares in a row, of which the first few are filled.
void DrawPips(Point corner, double side, int filled, Binder& binder) {
  const double line = std::max(1.0, binder.design().legibility.thinnest_line);
  for (int i = 0; i < v1::LEVEL_EVIL; ++i) {
    const Box box = {corner.x + 1.4 * side * i, corner.y, side, side};
    binder.page().fills.push_back({box, kBlack});
    if (i >= filled) binder.page().fills.push_back({box.Inset(line), kWhite});
  }
}

// Nine squares, as in a box of the grid.
void DrawEmblem(Point centre, double side, Sheet& sheet) {
  for (int row = -1; row <= 1; ++row) {
    for (int column = -1; column <= 1; ++column) {
      const Box box = {centre.x + side * (1.2 * column - 0.5), centre.y + side * (1.2 * row - 0.5),
                       side, side};
      sheet.fills.push_back({box, row == column ? kBlack : Grey(0.22)});
    }
  }
}

}  // namespace

absl::Status AddTitlePages(const v1::BookSpec& spec, Binder& binder) {
  const Design& design = binder.design();
  binder.AddBarePage();
  const Box box = binder.content().Inset(4);
  NONET_RETURN_IF_ERROR(binder
                            .Place({spec.title(), design.Scaled(46, Weight::kBold),
                                    box.Band(0.04, 0.38), Align::kCentre, 1},
                                   "the title")
                            .status());
  NONET_RETURN_IF_ERROR(
      binder
          .Place({spec.subtitle(), design.Scaled(15), box.Band(0.39, 0.53), Align::kCentre},
                 "the subtitle")
          .status());
  DrawEmblem(box.Band(0.55, 0.7).centre(), box.height / 30, binder.page());
  NONET_RETURN_IF_ERROR(binder
                            .Place({spec.author(), design.Scaled(14, Weight::kSemiBold),
                                    box.Band(0.78, 0.96), Align::kCentre, 1},
                                   "the author")
                            .status());
  if (spec.copyright().empty()) return absl::OkStatus();
  binder.AddBarePage();
  return binder
      .Place({spec.copyright(), design.small(), binder.content().Inset(2), Align::kLeft, 1},
             "the copyright")
      .status();
}

absl::Status AddOpener(const Opener& opener, Binder& binder) {
  const Design& design = binder.design();
  binder.TurnToRight();
  binder.AddPage("");
  const Box box = binder.content();
  NONET_RETURN_IF_ERROR(binder
                            .Place({opener.title, design.Scaled(36, Weight::kBold),
                                    box.Band(0.05, 0.41), Align::kLeft, 1},
                                   "a section's title")
                            .status());
  const double y = box.Band(0.425, 1).top;
  binder.Rule({{box.left, y}, {box.right(), y}}, 2);
  Box rest = box.Band(0.445, 0.9);
  const Type range = design.Scaled(13, Weight::kSemiBold);
  if (opener.level) {
    const double side = range.size;
    DrawPips({box.right() - 6.6 * side, rest.top + 0.2 * side}, side, *opener.level, binder);
  }
  binder.page().texts.push_back(TextIn(rest, opener.range, range));
  rest.top += 1.4 * range.line_height();
  return binder.Place({std::string(opener.remark), design.body(), rest}, "a section's remark")
      .status();
}

absl::Status AddContents(std::span<const ContentsEntry> entries, Binder& binder) {
  const Design& design = binder.design();
  const Type plain = design.Scaled(11.5);
  const Type strong = {plain.size, Weight::kSemiBold};
  Flow flow(binder, binder.words().contents);
  double range_width = 0;
  for (const ContentsEntry& entry : entries)
    range_width = std::max(range_width, binder.measure().WidthOf(entry.range, design.body()));
  const double page_width = 6 * plain.digit_width();
  // In a narrow column the titles need the room more than the ranges do.
  if (range_width + page_width > 0.55 * binder.content().width) range_width = 0;
  const double title_width = binder.content().width - page_width - range_width - plain.size;

  for (const ContentsEntry& entry : entries) {
    const double height = binder.measure().SizeOf(entry.title, strong, title_width).height;
    if (height + 2 * plain.size > binder.content().height)
      return absl::InvalidArgumentError(
          "a section's title is too long for the contents; shorten it");
    Box row = flow.Reserve(height + 1.3 * plain.size);
    binder.Rule({{row.left, row.bottom()}, {row.right(), row.bottom()}}, 0, Grey(0.25));
    row.top += 0.65 * plain.size;
    std::vector<Text>& texts = binder.page().texts;
    texts.push_back(TextIn({row.left, row.top, title_width, height}, entry.title, strong));
    const double baseline = texts.back().anchor.y;
    if (range_width > 0)
      texts.push_back(
          {entry.range, design.body(), {row.right() - page_width, baseline}, Align::kRight});
    texts.push_back({absl::StrCat(entry.page), strong, {row.right(), baseline}, Align::kRight});
  }
  return absl::OkStatus();
}

void AddNotesPage(Binder& binder) {
  Flow flow(binder, binder.words().notes);
  const double spacing = 2.4 * binder.design().body().size;
  for (Box row = flow.Reserve(spacing);; row = flow.Reserve(spacing)) {
    binder.Rule({{row.left, row.bottom()}, {row.right(), row.bottom()}}, 0, Grey(0.25));
    if (row.bottom() + spacing + 1 > binder.content().bottom()) return;
  }
}

}  // namespace nonet
