#ifndef NONET_TOOLS_BOOK_PAGES_BINDER_H_
#define NONET_TOOLS_BOOK_PAGES_BINDER_H_

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/book/design/design.h"
#include "tools/book/pages/fitted_text.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/draw/wording.h"

namespace nonet {

// Collects the pages of a book, and gives each its margins and its foot.
class Binder {
 public:
  Binder(const Design& design, PageMargins margins, const TextMeasure& measure)
      : design_(design), margins_(margins), measure_(measure) {}

  const Design& design() const { return design_; }
  const Wording& words() const { return *design_.words; }
  const TextMeasure& measure() const { return measure_; }

  // The latest page, its number from 1, and the part of it that lies above the foot.
  Sheet& page() { return pages_.back(); }
  int page_number() const { return static_cast<int>(pages_.size()); }
  Box content() const;

  void AddBarePage() { pages_.push_back({.size = design_.page}); }
  // With its number at the foot, and beside that `running_title`, if it fits.
  void AddPage(std::string_view running_title);
  // In a bound book, makes the next page a right-hand one.
  void TurnToRight();

  // As `Fit`, on the latest page.
  absl::StatusOr<double> Place(const FittedText& text, std::string_view what);
  void Rule(Segment segment, double width, Colour colour = kBlack);

  std::vector<Sheet> TakePages() && { return std::move(pages_); }

 private:
  bool is_right_hand() const { return page_number() % 2 == 1; }

  const Design& design_;
  PageMargins margins_;
  const TextMeasure& measure_;
  std::vector<Sheet> pages_;
};

// Text that runs on from page to page, under a heading.
class Flow {
 public:
  // Starts a new page.
  Flow(Binder& binder, std::string_view heading);

  // Claims the next band of the page, or of a new page if `keep_with` more would not fit.
  Box Reserve(double height, double keep_with = 0);
  void Skip(double height) { used_ += height; }
  void Paragraph(std::string_view words, Type type, double keep_with = 0);

 private:
  Binder& binder_;
  std::string heading_;
  double used_ = 0;
};

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PAGES_BINDER_H_
