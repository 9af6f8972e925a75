#ifndef NONET_TOOLS_DRAW_PAINT_FINISH_PDF_H_
#define NONET_TOOLS_DRAW_PAINT_FINISH_PDF_H_

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// Black and grey are always DeviceGray, since a printer spreads RGB over four plates.
enum class Inking : uint8_t { kBlack, kColour };

// Does what Cairo cannot: sets the ink, and puts in the sheets' foreign pages.
absl::StatusOr<std::string> FinishPdf(const std::string& pdf, std::span<const Sheet> sheets,
                                      Inking ink);

struct PdfSurvey {
  std::vector<Size> pages;
  std::set<std::string> flaws;  // what a printer may refuse, such as "transparency"
};

absl::StatusOr<PdfSurvey> SurveyPdf(const std::string& pdf);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_PAINT_FINISH_PDF_H_
