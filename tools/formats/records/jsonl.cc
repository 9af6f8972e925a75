#include "tools/formats/records/jsonl.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "google/protobuf/json/json.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/formats/records/expansion.h"
#include "tools/formats/records/short_forms.h"

namespace nonet {
namespace {

// Protobuf would flatten it, and so take a row and a column for two cells.
bool HasListInList(std::string_view json) {
  bool is_quoted = false;
  std::string open;  // the brackets
  for (size_t i = 0; i < json.size(); ++i) {
    const char c = json[i];
    if (c == '\\') ++i;
    if (c == '"') is_quoted = !is_quoted;
    if (is_quoted) continue;
    if (c == '[' && open.ends_with('[')) return true;
    if (c == '[' || c == '{') open += c;
    if ((c == ']' || c == '}') && !open.empty()) open.pop_back();
  }
  return false;
}

}  // namespace

absl::StatusOr<v1::Puzzle> ParseJsonRecord(std::string_view text) {
  v1::Puzzle puzzle;
  const absl::Status status = ParseJson(text, puzzle);
  if (status.ok() && text.find('[') != text.rfind('[') && HasListInList(text))
    return absl::InvalidArgumentError(
        "a record has no list within a list; name a cell by its index, or as \"r1c1\"");
  if (status.ok()) return puzzle;
  // Its "near 1:8 (offset 7)" counts from the record, where the caller names a line of the file.
  std::string message(status.message());
  if (const size_t place = message.find(", near "); place != std::string::npos)
    message.erase(place, message.find(')', place) + 1 - place);
  return absl::InvalidArgumentError(message);
}

absl::Status ParseJson(std::string_view text, google::protobuf::Message& message,
                       bool takes_tokens) {
  NONET_RETURN_IF_ERROR(CheckExpansionOfText(text));
  absl::Status status = google::protobuf::json::JsonStringToMessage(text, &message);
  if (status.ok()) return status;
  // Protobuf scatters spaces through its messages.
  status = absl::InvalidArgumentError(
      absl::StrJoin(absl::StrSplit(status.message(), ' ', absl::SkipEmpty()), " "));
  // Other programs' documents end here, before the cost of a second parse.
  if (absl::StrContains(status.message(), "no such field") &&
      !status.message().ends_with("'entries'"))
    return status;
  NONET_ASSIGN_OR_RETURN(const std::optional<std::string> spelt_out,
                         WithoutShortForms(text, *message.GetDescriptor(), takes_tokens));
  if (!spelt_out) return status;
  message.Clear();
  return ParseJson(*spelt_out, message);
}

absl::Status AppendJson(const v1::Puzzle& puzzle, std::string& out) {
  std::string json;
  absl::Status status = google::protobuf::json::MessageToJsonString(puzzle, &json);
  if (status.ok()) out += json;
  return status;
}

absl::Status AppendJsonLine(const v1::Puzzle& puzzle, std::string& out) {
  absl::Status status = AppendJson(puzzle, out);
  if (status.ok()) out += '\n';
  return status;
}

}  // namespace nonet
