#ifndef NONET_TOOLS_DRAW_QR_CODE_H_
#define NONET_TOOLS_DRAW_QR_CODE_H_

#include <cstddef>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// The dark modules of a QR code, row by row, without its quiet zone. It corrects errors at level M.
using QrModules = std::vector<std::vector<bool>>;
inline constexpr size_t kLongestQrText = 331;  // which fills version 13
absl::StatusOr<QrModules> QrCodeOf(std::string_view text);

// The square must have four modules of white all round it.
void DrawQrCode(const QrModules& modules, Box square, Sheet& sheet);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_QR_CODE_H_
