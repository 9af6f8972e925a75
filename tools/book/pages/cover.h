#ifndef NONET_TOOLS_BOOK_PAGES_COVER_H_
#define NONET_TOOLS_BOOK_PAGES_COVER_H_

#include "absl/status/statusor.h"
#include "proto/book.pb.h"
#include "tools/book/design/chapter.h"
#include "tools/book/design/design.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// Back, spine and front on one sheet, with bleed. The front shows `example`.
absl::StatusOr<Sheet> PlanCover(const v1::BookSpec& spec, const Design& design, int pages,
                                const BookPuzzle& example, const TextMeasure& measure);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PAGES_COVER_H_
