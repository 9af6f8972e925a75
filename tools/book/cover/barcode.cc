#include "tools/book/cover/barcode.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "tools/book/design/isbn.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

// The seven modules of each digit in set A. Set C is its negative, and set B is that reversed.
constexpr std::string_view kSetA[] = {"0001101", "0011001", "0010011", "0111101", "0100011",
                                      "0110001", "0101111", "0111011", "0110111", "0001011"};
// The first digit has no bars. For a 9, it is told by these sets of the next six.
constexpr std::string_view kSetsAfterNine = "ABBABA";

constexpr int kQuietBefore = 11;
constexpr int kSymbolModules = 95;
constexpr int kAllModules = kQuietBefore + kSymbolModules + 7;
constexpr double kNominalModule = 0.33 * kMillimetre;

std::string ModulesOf(std::string_view digits) {
  std::string modules = "101";
  for (size_t i = 0; i < 12; ++i) {
    std::string digit(kSetA[digits[i + 1] - '0']);
    const char set = i < 6 ? kSetsAfterNine[i] : 'C';
    if (set != 'A') absl::StrReplaceAll({{"0", "1"}, {"1", "0"}}, &digit);
    if (set == 'B') std::ranges::reverse(digit);
    absl::StrAppend(&modules, i == 6 ? "01010" : "", digit);
  }
  return modules + "101";
}

}  // namespace

absl::StatusOr<Sheet> BarcodeOf(const Isbn& isbn, Box box) {
  const double module = std::min(1.15 * kNominalModule, box.width / kAllModules);
  if (module < 0.8 * kNominalModule || box.height < 0.8 * kInch)
    return absl::InvalidArgumentError(
        "printer_rules: a barcode needs 1.2 by 0.8 inches; raise barcode_width or barcode_height");
  const Type type = {8};
  const double left = box.centre().x + module * (kQuietBefore - kAllModules / 2.0);
  const double top = box.top + 2 * type.size;
  const double baseline = box.bottom() - 0.8 * type.size;

  Sheet sheet = {.size = {}, .fills = {{box, kWhite}}};
  const std::string modules = ModulesOf(isbn.digits);
  for (size_t start = 0; start != std::string::npos;) {
    const size_t end = std::min(modules.find('0', start), modules.size());
    const bool is_guard = start < 3 || (start > 44 && start < 50) || start > 91;
    sheet.fills.push_back({{left + module * static_cast<double>(start), top,
                            module * static_cast<double>(end - start),
                            baseline - top - (is_guard ? 0.3 : 1) * type.size},
                           kBlack});
    start = modules.find('1', end);
  }
  sheet.texts.push_back({absl::StrCat("ISBN ", isbn.printed),
                         type,
                         {left + module * kSymbolModules / 2, top - 0.45 * type.size},
                         Align::kCentre});
  for (int i = 0; i < 13; ++i) {
    const double at = i == 0 ? -5 : 7 * i - 0.5 + (i > 6 ? 5 : 0);
    sheet.texts.push_back(
        {isbn.digits.substr(i, 1), type, {left + module * at, baseline}, Align::kCentre});
  }
  return sheet;
}

}  // namespace nonet
