#ifndef NONET_TOOLS_PYTHON_NATIVE_SOURCES_H_
#define NONET_TOOLS_PYTHON_NATIVE_SOURCES_H_

#include <nanobind/nanobind.h>

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// A puzzle from Python: the bytes of a record, or a text in any format. It opens no file.
absl::StatusOr<v1::Puzzle> PuzzleFrom(nanobind::handle source);
std::vector<v1::Puzzle> PuzzlesFrom(const nanobind::list& sources, bool as_read);

// As a `PuzzleSet`.
void AppendRecords(std::span<const v1::Puzzle> puzzles, std::string& set);

}  // namespace nonet

#endif  // NONET_TOOLS_PYTHON_NATIVE_SOURCES_H_
