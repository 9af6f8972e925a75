#include "tools/formats/plain/own_link.h"

#include <zlib.h>
#include <algorithm>
#include <cstddef>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/strip.h"
#include "tools/formats/records/jsonl.h"

namespace nonet {

std::optional<absl::StatusOr<v1::Puzzle>> ReadOwnLink(std::string_view link) {
  constexpr size_t kLongestRecord = size_t{1} << 20;
  std::string_view code = link.substr(std::min(link.find("#/"), link.size()));
  // A zlib stream starts with the byte 0x78.
  if (!(absl::ConsumePrefix(&code, "#/play/") || absl::ConsumePrefix(&code, "#/check/")) ||
      !code.starts_with('e'))
    return std::nullopt;
  const auto is_in_code = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
  code = {code.begin(), std::ranges::find_if_not(code, is_in_code)};

  std::string packed;
  std::string record(kLongestRecord, '\0');
  uLongf length = record.size();
  if (!absl::WebSafeBase64Unescape(code, &packed) ||
      uncompress(reinterpret_cast<Bytef*>(record.data()), &length,
                 reinterpret_cast<const Bytef*>(packed.data()), packed.size()) != Z_OK)
    return absl::InvalidArgumentError(
        "the link is damaged, or was cut short; ask for the whole of it");
  record.resize(length);
  return ParseJsonRecord(record);
}

}  // namespace nonet
