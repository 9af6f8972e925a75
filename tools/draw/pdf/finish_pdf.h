#ifndef NONET_TOOLS_DRAW_PDF_FINISH_PDF_H_
#define NONET_TOOLS_DRAW_PDF_FINISH_PDF_H_

#include <cstdint>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// Black and grey are always DeviceGray, since a printer spreads RGB over four plates.
enum class Inking : uint8_t { kBlack, kColour };

// Does what Cairo cannot: sets the ink, and puts in the sheets' foreign pages, which come from
// `PrepareForeignPdf`.
absl::StatusOr<std::string> FinishPdf(const std::string& pdf, std::span<const Sheet> sheets,
                                      Inking ink);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_PDF_FINISH_PDF_H_
