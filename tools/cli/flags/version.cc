#include "tools/cli/flags/version.h"

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "generator/generator.h"
#include "grader/grader.h"

namespace nonet {

std::string VersionLine() {
  constexpr std::string_view kRelease = "1.0.0";
  return absl::StrCat("nonet ", kRelease, " (generator ", kGeneratorVersion, ", grader ",
                      kGraderVersion, ")");
}

}  // namespace nonet
