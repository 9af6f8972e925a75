// From the cells that a format has found to a puzzle in the batch.

#ifndef NONET_TOOLS_FORMATS_PARSING_CELLS_H_
#define NONET_TOOLS_FORMATS_PARSING_CELLS_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/io/batch.h"

namespace nonet {

// Whether a spreadsheet has rounded this field, as to 4.3E+78.
bool IsRoundedNumber(std::string_view field);

// The puzzle that has one character for each cell. `solution` may be empty.
absl::StatusOr<v1::Puzzle> ParseSymbols(std::string_view givens, std::string_view solution,
                                        const Alphabet& alphabet);

// Adds that puzzle and returns it, or else rejects the line and returns null. It
// tells what a spreadsheet has done to the fields.
v1::Puzzle* AddSymbols(std::string_view givens, std::string_view solution, const Alphabet& alphabet,
                       int64_t line, Batch& batch);

// One character for each cell, from cells that are blank, -1, symbols, or numbers up to 25.
absl::StatusOr<std::string> JoinCells(std::span<const std::string> cells);

// The same as `AddSymbols`, for such cells or for a grid of pencil marks.
v1::Puzzle* AddCells(std::span<const std::string> cells, const Alphabet& alphabet, int64_t line,
                     Batch& batch);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_CELLS_H_
