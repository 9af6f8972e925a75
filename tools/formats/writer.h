#ifndef NONET_TOOLS_FORMATS_WRITER_H_
#define NONET_TOOLS_FORMATS_WRITER_H_

#include <cstddef>
#include <span>
#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/formats/format.h"

namespace nonet {

// The whole content of a file with these puzzles, whose stored results it refreshes. An error
// starts with what `name_of` calls the puzzle at that index.
absl::StatusOr<std::string> FileOf(std::span<v1::Puzzle> puzzles, const Format& format,
                                   absl::FunctionRef<std::string(size_t index)> name_of,
                                   const Context& context);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_WRITER_H_
