// Whole grids between symbols and numbers, sixteen cells at a time. These
// functions need at least sixteen cells, as the smallest grid has.

#ifndef NONET_SOLVER_MODEL_SYMBOLS_H_
#define NONET_SOLVER_MODEL_SYMBOLS_H_

#include <cstdint>
#include <span>
#include <string_view>

namespace nonet {

// '.' and '0' give 0, '1' to '9' and 'A' to 'P' give 1 to 25, and anything else
// gives more. Returns whether no number is above `highest`.
bool SymbolsToNumbers(std::string_view symbols, int highest, uint8_t* numbers);

void NumbersToSymbols(std::span<const uint8_t> numbers, char* symbols);

// Copies 81 symbols, with '.' for '0'. Returns whether all belong to a 9x9 grid.
bool CopyClassicSymbols(const char* from, char* to);

}  // namespace nonet

#endif  // NONET_SOLVER_MODEL_SYMBOLS_H_
