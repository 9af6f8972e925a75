// The parts of a web link that carry a puzzle.

#ifndef NONET_TOOLS_FORMATS_PARSING_LINK_H_
#define NONET_TOOLS_FORMATS_PARSING_LINK_H_

#include <optional>
#include <string>
#include <string_view>

namespace nonet {

// The line from its first "http" link on, or nothing if it has none. A bare "www." counts.
std::string_view FindLink(std::string_view line);

// The value of the link's query parameter `name`, with its %-escapes undone.
std::optional<std::string> ParameterOf(std::string_view link, std::string_view name);

std::string PercentDecoded(std::string_view text);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PARSING_LINK_H_
