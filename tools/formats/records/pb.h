// Binary protobuf: one nonet.v1.PuzzleSet, a record at a time.

#ifndef NONET_TOOLS_FORMATS_RECORDS_PB_H_
#define NONET_TOOLS_FORMATS_RECORDS_PB_H_

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"

namespace nonet {

inline constexpr char kPbRecordTag = 0x12;

// Reads record `number`. Returns false at the end, or at damage that hides
// where the next record starts.
bool ReadPbRecord(ByteSource& bytes, int64_t number, Batch& batch);

absl::Status AppendPb(const v1::Puzzle& puzzle, std::string& out);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_RECORDS_PB_H_
