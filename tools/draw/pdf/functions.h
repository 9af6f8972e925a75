#ifndef NONET_TOOLS_DRAW_PDF_FUNCTIONS_H_
#define NONET_TOOLS_DRAW_PDF_FUNCTIONS_H_

#include <vector>

#include "tools/draw/pdf/document.h"

namespace nonet {

// The values of a PDF function of one number, as gradients and spot colours have them (ISO 32000,
// 7.10). It may also be an array with a function for each value.
std::vector<double> Evaluate(const PdfObject& function, double input);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_PDF_FUNCTIONS_H_
