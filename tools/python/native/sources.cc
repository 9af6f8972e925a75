#include "tools/python/native/sources.h"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/model/symbols.h"
#include "solver/model/types.h"
#include "solver/status_macros.h"
#include "tools/formats/input.h"
#include "tools/io/byte_source.h"
#include "tools/python/native/calls.h"

namespace nonet {

absl::StatusOr<v1::Puzzle> PuzzleFrom(nanobind::handle source) {
  if (nanobind::isinstance<nanobind::bytes>(source))
    return Decoded<v1::Puzzle>(nanobind::borrow<nanobind::bytes>(source));
  std::string text;
  if (!nanobind::try_cast(source, text)) return absl::InvalidArgumentError("it is not UTF-8");
  if (std::array<char, kClassicCells> givens;
      text.size() == givens.size() && CopyClassicSymbols(text.data(), givens.data())) {
    v1::Puzzle puzzle;
    puzzle.set_givens(std::string_view(givens.data(), givens.size()));
    return puzzle;
  }
  Input input(ByteSource::FromString(std::move(text)), {}, {});
  NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> puzzles, ReadSome(input, 2, {}));
  if (puzzles.size() != 1)
    return absl::InvalidArgumentError("the text must hold one puzzle; `read` takes several");
  return std::move(puzzles.front());
}

std::vector<v1::Puzzle> PuzzlesFrom(const nanobind::list& sources, bool as_read) {
  std::vector<v1::Puzzle> puzzles;
  puzzles.reserve(sources.size());
  for (const nanobind::handle source : sources) {
    absl::StatusOr<v1::Puzzle> puzzle = PuzzleFrom(source);
    RaiseIfFailed(AtPuzzle(puzzles.size(), puzzle.status()));
    if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
    if (as_read) puzzle->set_as_read(true);
    puzzles.push_back(*std::move(puzzle));
  }
  return puzzles;
}

void AppendRecords(std::span<const v1::Puzzle> puzzles, std::string& set) {
  v1::PuzzleSet part;
  part.mutable_puzzles()->Add(puzzles.begin(), puzzles.end());
  part.AppendToString(&set);
}

}  // namespace nonet
