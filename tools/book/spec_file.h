#ifndef NONET_TOOLS_BOOK_SPEC_FILE_H_
#define NONET_TOOLS_BOOK_SPEC_FILE_H_

#include <string>

#include "absl/status/statusor.h"
#include "proto/book.pb.h"

namespace nonet {

// Reads a spec in protobuf's text form. Its paths are made to start from the current folder.
absl::StatusOr<v1::BookSpec> ReadSpec(const std::string& path);

absl::StatusOr<v1::FeedSpec> ReadFeedSpec(const std::string& path);

// The text of a spec that is to be stored at `path`.
std::string SpecText(v1::BookSpec spec, const std::string& path);
// With its paths as they are.
std::string SpecText(const v1::BookSpec& spec);

// Whether making its book would open any file of the user's.
bool NamesAFile(v1::BookSpec spec);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_SPEC_FILE_H_
