// Links that carry f-puzzles JSON compressed.

#ifndef NONET_TOOLS_FORMATS_FPUZZLES_LINKS_H_
#define NONET_TOOLS_FORMATS_FPUZZLES_LINKS_H_

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeFPuzzlesLinkParser(const ParseOptions& options);

absl::Status AppendFPuzzlesLink(const v1::Puzzle& puzzle, std::string& out);
absl::Status AppendFPuzzlesLinkTo(std::string_view address, const v1::Puzzle& puzzle,
                                  std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_FPUZZLES_LINKS_H_
