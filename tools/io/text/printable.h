#ifndef NONET_TOOLS_IO_TEXT_PRINTABLE_H_
#define NONET_TOOLS_IO_TEXT_PRINTABLE_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

// Users' text made safe for a terminal: control characters and broken UTF-8
// are written as \x escapes.
std::string Printable(std::string_view text);

// The lines of users' text that are not blank, each made printable.
std::vector<std::string> ParagraphsOf(std::string_view text);

// A short, printable, quoted excerpt for a message.
std::string Quoted(std::string_view text);

// "1 puzzle", "2 puzzles".
std::string Plural(uint64_t count, std::string_view noun);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_TEXT_PRINTABLE_H_
