// Apart from KDP's smallest type and Lulu's margins, these figures are second-hand, and printers
// change them. `printer_rules` in a spec replaces any.

#include "tools/book/design/printer.h"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <span>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/book.pb.h"
#include "solver/status_macros.h"
#include "tools/draw/shapes/plane.h"
#include "tools/formats/records/textproto.h"

namespace nonet {
namespace {

constexpr std::string_view kEveryPrinter = R"(
    min_type: 7  large_print_type: 18  min_line: 0.75
    bleed: 0.125  barcode_width: 2  barcode_height: 1.2
    spine_extra: 0  min_other_margin: 0.25)";
constexpr std::string_view kKdp = R"(
    min_pages: 24
    spine_per_page: 0.002252  min_pages_for_spine_text: 79)";
constexpr std::string_view kKdpCreamPaper = "spine_per_page: 0.0025";

constexpr std::string_view kLulu = R"(
    min_pages: 32  max_pages: 800  min_inside_margin: 0.7  min_other_margin: 0.5
    spine_per_page: 0.00225225  spine_extra: 0.06  min_pages_for_spine_text: 81
    barcode_width: 3.625  barcode_height: 1.25)";
constexpr std::string_view kHome = "min_pages: 1  max_pages: 20000  min_inside_margin: 0.25";

struct Gutter {
  int most_pages;
  double inches;
};
constexpr Gutter kKdpGutters[] = {
    {150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {828, 0.875}};

constexpr Size kSmallestPage = {4 * kInch, 5.8 * kInch};
constexpr Size kSmallestKdpPage = {4 * kInch, 6 * kInch};
constexpr Size kLargestKdpPage = {8.5 * kInch, 11.69 * kInch};
constexpr Size kLargestPage = {17 * kInch, 17 * kInch};

constexpr double kTrimTolerance = 0.01 * kInch;

int MostKdpPages(Size page, bool is_cream) {
  const auto is_near = [](double points, double inches) {
    return std::abs(points - inches * kInch) < 2 * kTrimTolerance;
  };
  if (is_near(page.width, 8.27) && is_near(page.height, 11.69)) return is_cream ? 730 : 780;
  if (is_near(page.width, 8.5)) return is_cream ? 550 : 590;
  if (is_near(page.width, 8.25) && (is_near(page.height, 6) || is_near(page.height, 8.25)))
    return is_cream ? 750 : 800;
  return is_cream ? 776 : 828;
}

absl::Status CheckTrim(Size page, Size smallest, Size largest, std::string_view printer) {
  if (page.width >= smallest.width && page.height >= smallest.height &&
      page.width <= largest.width + kTrimTolerance &&
      page.height <= largest.height + kTrimTolerance)
    return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("trim: for ", printer, ", choose one from ", smallest.width / kInch, "x",
                   smallest.height / kInch, " to ", largest.width / kInch, "x",
                   largest.height / kInch, " inches, or give a unit, as in 148x210mm"));
}

absl::Status CheckFigures(const v1::PrinterRules& rules) {
  const auto within = [](std::initializer_list<double> figures, double lowest, double highest) {
    return std::ranges::all_of(figures, [&](double x) { return x >= lowest && x <= highest; });
  };
  if (within({rules.min_inside_margin(), rules.min_other_margin(), rules.spine_extra(),
              rules.bleed(), rules.barcode_width(), rules.barcode_height(), rules.min_line()},
             0, 4) &&
      within({rules.spine_per_page()}, 0, 0.1) &&
      within({rules.min_type(), rules.large_print_type()}, 1, 36) &&
      rules.min_pages() <= rules.max_pages() && rules.max_pages() <= kMostPages)
    return absl::OkStatus();
  return absl::InvalidArgumentError(
      "printer_rules: lengths go from 0 to 4, spine_per_page to 0.1, type from 1 to 36, "
      "and min_pages to max_pages to 20000");
}

}  // namespace

absl::StatusOr<Printer> Printer::For(const v1::BookSpec& spec, Size page) {
  Printer printer;
  const auto apply = [&](std::string_view table) {
    v1::PrinterRules rules;
    if (!ParseTextproto(table, rules)) printer.rules_.MergeFrom(rules);
  };
  apply(kEveryPrinter);
  Size smallest = kSmallestPage;
  Size largest = kLargestPage;
  switch (spec.printer()) {
    case v1::PRINTER_UNSPECIFIED:
    case v1::PRINTER_KDP:
      printer.name_ = "KDP";
      smallest = kSmallestKdpPage;
      largest = kLargestKdpPage;
      apply(kKdp);
      if (spec.paper() == v1::PAPER_CREAM) apply(kKdpCreamPaper);
      printer.rules_.set_max_pages(MostKdpPages(page, spec.paper() == v1::PAPER_CREAM));
      break;
    case v1::PRINTER_LULU:
      printer.name_ = "Lulu";
      apply(kLulu);
      break;
    case v1::PRINTER_HOME:
      printer.name_ = "a home printer";
      printer.binds_ = false;
      apply(kHome);
      break;
    default:
      return absl::InvalidArgumentError(absl::StrCat("printer: ", spec.printer(), " is unknown"));
  }
  printer.rules_.MergeFrom(spec.printer_rules());
  NONET_RETURN_IF_ERROR(CheckTrim(page, smallest, largest, printer.name_));
  NONET_RETURN_IF_ERROR(CheckFigures(printer.rules_));
  return printer;
}

double Printer::MinInsideMargin(int pages) const {
  if (rules_.has_min_inside_margin()) return rules_.min_inside_margin();
  for (const Gutter& gutter : kKdpGutters) {
    if (pages <= gutter.most_pages) return gutter.inches;
  }
  return std::span(kKdpGutters).back().inches;
}

}  // namespace nonet
