// Names a puzzle so that its disguises have the same name. Safe to call from any thread.

#ifndef NONET_GENERATOR_IDENTITY_IDENTITY_H_
#define NONET_GENERATOR_IDENTITY_IDENTITY_H_

#include <string>
#include <string_view>

#include "absl/numeric/int128.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"

namespace nonet {

// 32 hexadecimal digits, which never change between releases. Two puzzles share them
// if reordering rows and columns, transposing and relabelling, as far as their
// rules allow, turns one into the other. Only the givens and rules count.
absl::StatusOr<std::string> IdOf(const v1::Puzzle& puzzle);
std::string IdOf(const Problem& problem);

// Tells puzzles apart as `IdOf` does, and is far quicker for a full grid. It may change between
// releases, so it must not be stored.
absl::StatusOr<std::string> QuickIdOf(const v1::Puzzle& puzzle);

// An id in less memory.
absl::uint128 PackedId(std::string_view id);

}  // namespace nonet

#endif  // NONET_GENERATOR_IDENTITY_IDENTITY_H_
