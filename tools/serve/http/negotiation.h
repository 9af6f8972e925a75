// Chooses between JSON and protobuf, as RFC 9110 has it in 8.3.1 and 12.5.1.

#ifndef NONET_TOOLS_SERVE_HTTP_NEGOTIATION_H_
#define NONET_TOOLS_SERVE_HTTP_NEGOTIATION_H_

#include <string_view>

namespace nonet {

// Takes the value of a Content-Type header.
bool IsProtobuf(std::string_view content_type);

// Where the Accept header has no preference, the answer follows the request's type.
bool PrefersProtobuf(std::string_view accept, std::string_view content_type);

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_NEGOTIATION_H_
