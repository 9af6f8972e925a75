#ifndef NONET_TOOLS_BOOK_OWN_MARKDOWN_H_
#define NONET_TOOLS_BOOK_OWN_MARKDOWN_H_

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/draw/shapes/sheet.h"

namespace nonet {

struct MarkdownBlock {
  enum class Kind : uint8_t { kParagraph, kHeading, kRule, kPicture };

  Kind kind = Kind::kParagraph;
  std::string words = {};  // or a picture's path
  std::vector<Stress> stresses = {};
  int level = 0;            // of a heading, from 1
  int indent = 0;           // how many lists and quotations it lies in
  std::string marker = {};  // of a list's item
  bool is_tight = false;    // in a list without blank lines
  bool is_quoted = false;
  int line = 0;
  std::string width = {};                            // of a picture, from its title
  std::shared_ptr<const Picture> picture = nullptr;  // for the caller to load
};

// HTML stays text, and a link is followed by its address. If it `keeps_lines`, every line break
// counts.
std::vector<MarkdownBlock> ParseMarkdown(std::string_view text, bool keeps_lines);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_OWN_MARKDOWN_H_
