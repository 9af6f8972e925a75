#include "tools/io/text/csv_fields.h"

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"

namespace nonet {

bool SplitCsvLine(std::string_view line, char delimiter, bool is_quoted, CsvFields& fields) {
  if (!is_quoted) fields.emplace_back();
  while (!line.empty()) {
    if (!is_quoted && fields.back().text.empty() &&
        absl::StripLeadingAsciiWhitespace(line.substr(0, line.find(delimiter))).starts_with('"')) {
      line.remove_prefix(line.find('"') + 1);
      is_quoted = fields.back().was_quoted = true;
    }
    if (fields.size() == kMostCsvFields) {
      fields.back().text += line;
      return false;
    }
    const size_t end = line.find(is_quoted ? '"' : delimiter);
    fields.back().text += line.substr(0, end);
    if (end == std::string_view::npos) break;
    line.remove_prefix(end + 1);
    if (!is_quoted) {
      fields.emplace_back();
    } else if (absl::ConsumePrefix(&line, "\"")) {
      fields.back().text += '"';
    } else {
      is_quoted = false;
    }
  }
  return is_quoted;
}

bool NeedsApostrophe(std::string_view text) {
  const size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos && absl::StrContains("=+-@\t\r", text[first]);
}

void AppendCsvText(std::string* out, std::string_view text) {
  AppendCsvField(out, absl::StrCat(NeedsApostrophe(text) ? "'" : "", text));
}

void AppendCsvField(std::string* out, std::string_view text) {
  if (text.find_first_of("\",;\t\r\n#%[<>`") == std::string_view::npos &&
      absl::StripAsciiWhitespace(text) == text) {
    *out += text;
  } else {
    absl::StrAppend(out, "\"", absl::StrReplaceAll(text, {{"\"", "\"\""}}), "\"");
  }
}

}  // namespace nonet
