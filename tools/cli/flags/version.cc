#include "tools/cli/flags/version.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "generator/generator.h"

namespace nonet {

std::string VersionLine() {
  return absl::StrCat("nonet ", NONET_VERSION, " (generator ", kGeneratorVersion, ", grader ",
                      kGraderVersion, ")");
}

}  // namespace nonet
