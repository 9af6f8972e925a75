// Makes puzzles that have exactly one solution. Safe to call from any thread.
//
// A puzzle depends only on its seed, index, options and generator version:
// never on threads, the processor or the standard library.

#ifndef NONET_GENERATOR_GENERATOR_H_
#define NONET_GENERATOR_GENERATOR_H_

#include <cstdint>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"

namespace nonet {

inline constexpr int kGeneratorVersion = 1;

// A seed from the operating system's entropy.
uint64_t RandomSeed();

// Passes the ordered puzzles to `deliver`, in order, a batch at a time, on the
// calling thread. An error from `deliver` ends the run and is returned. If the
// context stops the run first, the result is DEADLINE_EXCEEDED, and what was
// delivered stands.
absl::Status GenerateStream(const v1::Order& order,
                            absl::FunctionRef<absl::Status(std::span<const v1::Puzzle>)> deliver,
                            const Context& context = {});

absl::StatusOr<std::vector<v1::Puzzle>> Generate(const v1::Order& order,
                                                 const Context& context = {});

// Makes again the puzzle that has this origin.
absl::StatusOr<v1::Puzzle> Regenerate(const v1::Origin& origin, const Context& context = {});

}  // namespace nonet

#endif  // NONET_GENERATOR_GENERATOR_H_
