#ifndef NONET_TOOLS_BOOK_COVER_BARCODE_H_
#define NONET_TOOLS_BOOK_COVER_BARCODE_H_

#include "absl/status/statusor.h"
#include "tools/book/design/isbn.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// An EAN-13 symbol, in black on a white box, with the ISBN above it.
absl::StatusOr<Sheet> BarcodeOf(const Isbn& isbn, Box box);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_COVER_BARCODE_H_
