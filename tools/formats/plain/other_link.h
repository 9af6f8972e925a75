#ifndef NONET_TOOLS_FORMATS_PLAIN_OTHER_LINK_H_
#define NONET_TOOLS_FORMATS_PLAIN_OTHER_LINK_H_

#include <memory>

#include "tools/formats/parsing/text_parser.h"

namespace nonet {

// A link that no site's reader has claimed. One that shows a puzzle's digits is that puzzle, unless
// it speaks of other rules. Any other that may hold a puzzle is refused.
std::unique_ptr<TextParser> MakeOtherLinkParser(const ParseOptions& options);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PLAIN_OTHER_LINK_H_
