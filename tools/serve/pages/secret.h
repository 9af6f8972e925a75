#ifndef NONET_TOOLS_SERVE_PAGES_SECRET_H_
#define NONET_TOOLS_SERVE_PAGES_SECRET_H_

#include <string>

#include "absl/strings/str_cat.h"
#include "generator/generator.h"

namespace nonet {

// 128 random bits, in hexadecimal.
inline std::string RandomSecret() {
  return absl::StrCat(absl::Hex(RandomSeed(), absl::kZeroPad16),
                      absl::Hex(RandomSeed(), absl::kZeroPad16));
}

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_PAGES_SECRET_H_
