#ifndef NONET_TOOLS_BOOK_DESIGN_PRINTER_H_
#define NONET_TOOLS_BOOK_DESIGN_PRINTER_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "proto/book.pb.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {

inline constexpr int kMostPages = 20'000;

// What a printer demands of a book. Lengths are in inches, as printers state them.
class Printer {
 public:
  static absl::StatusOr<Printer> For(const v1::BookSpec& spec, Size page);

  std::string_view name() const { return name_; }
  bool binds() const { return binds_; }
  const v1::PrinterRules& rules() const { return rules_; }

  double MinInsideMargin(int pages) const;
  double Spine(int pages) const { return pages * rules_.spine_per_page() + rules_.spine_extra(); }

 private:
  Printer() = default;

  std::string_view name_;
  bool binds_ = true;
  v1::PrinterRules rules_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_DESIGN_PRINTER_H_
