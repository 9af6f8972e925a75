#ifndef NONET_TOOLS_FORMATS_RECORDS_EXPANSION_H_
#define NONET_TOOLS_FORMATS_RECORDS_EXPANSION_H_

#include <string_view>

#include "absl/status/status.h"
#include "google/protobuf/message.h"

namespace nonet {

// Bounds the memory that a message may take once it is parsed. An empty step is three bytes of
// input, and two hundred in memory.

// The error says that the message is damaged, or too large.
absl::Status ParseBinary(std::string_view bytes, google::protobuf::Message& message);

// For JSON or protobuf's text form.
absl::Status CheckExpansionOfText(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_RECORDS_EXPANSION_H_
