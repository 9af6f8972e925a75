#ifndef NONET_TOOLS_CLI_FLAGS_VERSION_H_
#define NONET_TOOLS_CLI_FLAGS_VERSION_H_

#include <string>

namespace nonet {

// The release, with the versions that decide what a seed gives and how a puzzle is graded.
std::string VersionLine();

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_FLAGS_VERSION_H_
