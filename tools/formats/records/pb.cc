#include "tools/formats/records/pb.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "google/protobuf/io/coded_stream.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/records/expansion.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/limits.h"

namespace nonet {
namespace {

constexpr size_t kLongestVarint = 10;

// A byte at a time, so that a pipe is never asked for more than the record.
std::optional<uint64_t> ReadVarint(ByteSource& bytes) {
  uint64_t value = 0;
  for (size_t i = 0; i < kLongestVarint && bytes.Require(1); ++i) {
    const auto byte = static_cast<uint8_t>(bytes.window().front());
    bytes.Consume(1);
    value |= uint64_t{byte & 0x7FU} << 7 * i;
    if (byte < 0x80) return value;
  }
  return std::nullopt;
}

}  // namespace

bool ReadPbRecord(ByteSource& bytes, int64_t number, Batch& batch) {
  if (!bytes.Require(1)) return false;
  if (bytes.window().front() != kPbRecordTag) {
    batch.Reject(number, "this is no record of a nonet.v1.PuzzleSet, so the rest cannot be read");
    return false;
  }
  bytes.Consume(1);
  const std::optional<uint64_t> length = ReadVarint(bytes);
  if (length > kMaxRecordBytes) {
    batch.Reject(number,
                 absl::StrCat("the record claims ", *length,
                              " bytes, so the file is damaged and the rest cannot be read"));
    return false;
  }
  if (!length || !bytes.Require(*length)) {
    if (bytes.status().ok()) batch.Reject(number, "the file is cut off in this record");
    return false;
  }
  if (const absl::Status status = ParseBinary(bytes.window().substr(0, *length), batch.Add(number));
      !status.ok())
    batch.RejectLatest(status.message());
  bytes.Consume(*length);
  return true;
}

absl::Status AppendPb(const v1::Puzzle& puzzle, std::string& out) {
  const size_t length = puzzle.ByteSizeLong();
  const size_t start = out.size();
  using google::protobuf::io::CodedOutputStream;
  out.resize(start + 1 + CodedOutputStream::VarintSize64(length) + length);
  out[start] = kPbRecordTag;
  auto* const after_tag = reinterpret_cast<uint8_t*>(&out[start + 1]);
  puzzle.SerializeWithCachedSizesToArray(
      CodedOutputStream::WriteVarint64ToArray(length, after_tag));
  return absl::OkStatus();
}

}  // namespace nonet
