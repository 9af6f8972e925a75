// Lays out a book as sheets. It draws nothing and touches no file.

#ifndef NONET_TOOLS_BOOK_PAGES_PLAN_H_
#define NONET_TOOLS_BOOK_PAGES_PLAN_H_

#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "proto/book.pb.h"
#include "tools/book/design/chapter.h"
#include "tools/book/design/design.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

struct Plan {
  std::vector<Sheet> pages;
  int padding = 0;  // pages for notes, added to reach the printer's minimum
};

// An error gives the remedy for a layout that would break the printer's rules.
absl::StatusOr<Plan> PlanBook(const v1::BookSpec& spec, const Design& design,
                              std::span<const Chapter> chapters, const TextMeasure& measure);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PAGES_PLAN_H_
