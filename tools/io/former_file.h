// Keeps a file that is about to be replaced, under another name beside it.

#ifndef NONET_TOOLS_IO_FORMER_FILE_H_
#define NONET_TOOLS_IO_FORMER_FILE_H_

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace nonet {

// The name of a file's copy of this number, from 1.
using CopyNamer = std::filesystem::path (*)(const std::filesystem::path& file, int number);

// "a.pb.~1~", as `cp --backup` has it, so that `*.pb` does not take in the copy.
std::filesystem::path NumberedCopyName(const std::filesystem::path& file, int number);

// Gives the copies the first number that is free for all of them. Returns a notice for each.
absl::StatusOr<std::vector<std::string>> KeepFormerFiles(std::span<const std::string> paths,
                                                         CopyNamer name = NumberedCopyName);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_FORMER_FILE_H_
