// SudoCue's .sdk: a grid below header lines such as "#AThe author".

#ifndef NONET_TOOLS_FORMATS_APPS_SDK_H_
#define NONET_TOOLS_FORMATS_APPS_SDK_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/parsing/text_parser.h"

namespace nonet {

std::unique_ptr<TextParser> MakeSdkParser(const ParseOptions& options);

absl::Status AppendSdk(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_APPS_SDK_H_
