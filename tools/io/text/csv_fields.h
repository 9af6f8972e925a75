#ifndef NONET_TOOLS_IO_TEXT_CSV_FIELDS_H_
#define NONET_TOOLS_IO_TEXT_CSV_FIELDS_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

// Far more than a spreadsheet has. The last of so many takes the rest of its line.
inline constexpr size_t kMostCsvFields = 100'000;

struct CsvField {
  std::string text;
  bool was_quoted = false;
};
using CsvFields = std::vector<CsvField>;

// Adds a line's fields, continuing the last one if its quote is open. Returns whether one is.
bool SplitCsvLine(std::string_view line, char delimiter, bool is_quoted, CsvFields& fields);

// In quotes, if a reader could take it for anything else.
void AppendCsvField(std::string* out, std::string_view text);

// A spreadsheet would run it as a formula, unless an apostrophe comes first.
bool NeedsApostrophe(std::string_view text);
// As `AppendCsvField`, with that apostrophe.
void AppendCsvText(std::string* out, std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_TEXT_CSV_FIELDS_H_
