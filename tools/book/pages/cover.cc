#include "tools/book/pages/cover.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "proto/book.pb.h"
#include "solver/status_macros.h"
#include "tools/book/design/chapter.h"
#include "tools/book/design/design.h"
#include "tools/book/pages/fitted_text.h"
#include "tools/draw/grid_picture.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr Colour kNavy = {0.07, 0.16, 0.31};
constexpr Colour kAmber = {0.98, 0.74, 0.22};

constexpr double kSafeMargin = 0.6 * kInch;
constexpr double kBarcodeMargin = 0.25 * kInch;
constexpr double kSpineTolerance = 0.0625 * kInch;  // how far a fold may wander

class CoverPlanner {
 public:
  CoverPlanner(const v1::BookSpec& spec, const Design& design, const TextMeasure& measure,
               Sheet& sheet)
      : spec_(spec), design_(design), measure_(measure), sheet_(sheet) {}

  absl::Status AddFront(Box front, const BookPuzzle& example) {
    const Box safe = front.Inset(kSafeMargin);
    NONET_RETURN_IF_ERROR(Place({spec_.title(), design_.Scaled(66, Weight::kBold),
                                 safe.Band(0, 0.26), Align::kCentre, 0.7, kWhite},
                                "the title"));
    NONET_RETURN_IF_ERROR(Place({spec_.subtitle(), design_.Scaled(19, Weight::kSemiBold),
                                 safe.Band(0.26, 0.36), Align::kCentre, 0, kAmber},
                                "the subtitle"));
    const Box band = safe.Band(0.38, 0.88);
    const double side = std::min(band.width, band.height);
    const Box card = {band.centre().x - side / 2, band.top, side, side};
    const Box square = card.Inset(side / 25);
    if (square.width >= SmallestSide(example.topology(), false, legibility())) {
      sheet_.fills.push_back({{card.left + side / 30, card.top + side / 30, side, side}, kAmber});
      sheet_.fills.push_back({card, kWhite});
      DrawPuzzle(example.problem, square, legibility(), sheet_);
    }
    return Place({spec_.author(), design_.Scaled(17, Weight::kSemiBold), safe.Band(0.915, 1),
                  Align::kCentre, 1, kWhite},
                 "the author");
  }

  absl::Status AddBack(Box back) {
    Box safe = back.Inset(kSafeMargin);
    safe.height -= design_.printer.rules().barcode_height() * kInch + kBarcodeMargin;
    NONET_RETURN_IF_ERROR(Place({spec_.title(), design_.Scaled(26, Weight::kBold),
                                 safe.Band(0, 0.24), Align::kLeft, 1, kWhite},
                                "the title"));
    sheet_.fills.push_back({{safe.left, safe.Band(0.26, 1).top, safe.width / 5, 4}, kAmber});
    const std::string text = spec_.back_cover().empty()
                                 ? absl::StrCat(spec_.subtitle(), "\n", design_.words->guarantee)
                                 : spec_.back_cover();
    return Place({text, design_.Scaled(13), safe.Band(0.3, 1), Align::kLeft, 0, kWhite},
                 "the back cover's text");
  }

  // The spine stays plain if its title would be too small.
  void AddSpine(Box spine) {
    const std::string title = absl::StrReplaceAll(spec_.title(), {{"\n", " "}});
    const Type unit = {10, Weight::kBold};
    const double scale =
        std::min({(spine.width - 2 * kSpineTolerance) / unit.line_height(),
                  (spine.height - 2 * kSafeMargin) / measure_.WidthOf(title, unit), 2.4});
    const Type type = {scale * unit.size, unit.weight};
    if (type.size < legibility().smallest_type) return;
    const Point anchor = {spine.centre().x - (type.ascent() - type.line_height() / 2),
                          spine.centre().y};
    sheet_.texts.push_back({title, type, anchor, Align::kCentre, 0, kWhite, true});
  }

 private:
  // Large print is a promise about the pages, not the cover.
  Legibility legibility() const {
    return {design_.printer.rules().min_type(), design_.legibility.thinnest_line};
  }

  absl::Status Place(const FittedText& text, std::string_view what) {
    return Fit(text, what, legibility().smallest_type, measure_, sheet_).status();
  }

  const v1::BookSpec& spec_;
  const Design& design_;
  const TextMeasure& measure_;
  Sheet& sheet_;
};

}  // namespace

absl::StatusOr<Sheet> PlanCover(const v1::BookSpec& spec, const Design& design, int pages,
                                const BookPuzzle& example, const TextMeasure& measure) {
  if (!design.printer.binds())
    return absl::InvalidArgumentError("a cover needs a spine; choose the printer kdp or lulu");
  const double bleed = design.printer.rules().bleed() * kInch;
  const Box back = {bleed, bleed, design.page.width, design.page.height};
  const Box spine = {back.right(), bleed, design.printer.Spine(pages) * kInch, back.height};
  const Box front = {spine.right(), bleed, back.width, back.height};
  Sheet sheet = {.size = {front.right() + bleed, front.bottom() + bleed}};
  sheet.fills.push_back({{0, 0, sheet.size.width, sheet.size.height}, kNavy});

  CoverPlanner planner(spec, design, measure, sheet);
  NONET_RETURN_IF_ERROR(planner.AddFront(front, example));
  NONET_RETURN_IF_ERROR(planner.AddBack(back));
  if (pages >= design.printer.rules().min_pages_for_spine_text()) planner.AddSpine(spine);
  return sheet;
}

}  // namespace nonet
