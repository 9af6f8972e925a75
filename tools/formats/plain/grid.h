// A puzzle drawn as rows of cells or pencil marks, with or without a frame.

#ifndef NONET_TOOLS_FORMATS_PLAIN_GRID_H_
#define NONET_TOOLS_FORMATS_PLAIN_GRID_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeGridParser(const ParseOptions& options);

// A drawing cannot be read back with regions, cages or extra rules. For such a
// puzzle the drawing is a comment, and the puzzle follows as one line of JSON.
absl::Status AppendGrid(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_PLAIN_GRID_H_
