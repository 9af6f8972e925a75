#ifndef NONET_TOOLS_FORMATS_RECORDS_SHORT_FORMS_H_
#define NONET_TOOLS_FORMATS_RECORDS_SHORT_FORMS_H_

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "google/protobuf/descriptor.h"

namespace nonet {

// The JSON of a message, with each name such as "r1c1" that stands for a cell's index in a
// puzzle replaced by that index, and its "entries" moved into "progress". If it `takes_tokens`,
// each such as "hard" gives way to its enum's value too. Nothing, if there is none of those.
absl::StatusOr<std::optional<std::string>> WithoutShortForms(
    std::string_view json, const google::protobuf::Descriptor& type, bool takes_tokens);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_RECORDS_SHORT_FORMS_H_
