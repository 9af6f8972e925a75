#include "tools/serve/daily_seed.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "generator/generator.h"
#include "solver/status_macros.h"
#include "tools/io/folder.h"
#include "tools/io/output.h"
#include "tools/io/small_file.h"
#include "tools/io/state_folder.h"

namespace nonet {

absl::StatusOr<uint64_t> KeptDailySeed() {
  NONET_ASSIGN_OR_RETURN(const std::filesystem::path folder, StateFolder());
  NONET_RETURN_IF_ERROR(MakeFolder(folder));
  const std::string path = folder / "daily-seed";
  // Servers that start together must agree.
  const FolderLock lock(folder);
  if (std::error_code error; !std::filesystem::exists(path, error)) {
    NONET_ASSIGN_OR_RETURN(const std::unique_ptr<Output> output, Output::Open(path));
    using enum std::filesystem::perms;
    std::filesystem::permissions(output->temporary_path(), owner_read | owner_write, error);
    NONET_RETURN_IF_ERROR(output->Write(absl::StrCat(RandomSeed(), "\n")));
    NONET_RETURN_IF_ERROR(output->Commit());
  }
  NONET_ASSIGN_OR_RETURN(const std::string text, ReadSmallText(path));
  if (uint64_t seed = 0; absl::SimpleAtoi(text, &seed)) return seed;
  return absl::DataLossError(absl::StrCat(path, " does not hold a number"));
}

}  // namespace nonet
