#include "tools/formats/records/expansion.h"

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/io/coded_stream.h"
#include "google/protobuf/wire_format_lite.h"
#include "tools/io/limits.h"

namespace nonet {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;

// Estimates, with the allocator's share.
constexpr size_t kBytesOfMessage = 40;
constexpr size_t kBytesOfField = 14;
constexpr size_t kBytesOfString = 56;
constexpr size_t kBytesOfNumber = 8;
constexpr size_t kBytesOfLargestMessage = 256;

absl::Status TooLarge() {
  return absl::InvalidArgumentError(absl::StrCat("it has so many parts that it would take over ",
                                                 kMaxExpandedBytes >> 20, " MB of memory"));
}

// Damage ends the count, and is left for the parser to report.
size_t ExpandedSizeOf(std::string_view bytes, const Descriptor& type) {
  using google::protobuf::internal::WireFormatLite;
  google::protobuf::io::CodedInputStream input(reinterpret_cast<const uint8_t*>(bytes.data()),
                                               static_cast<int>(bytes.size()));
  // The fields of a oneof share their room.
  size_t size =
      kBytesOfMessage + (type.real_oneof_decl_count() > 0 ? 4 : type.field_count()) * kBytesOfField;
  for (uint32_t tag = input.ReadTag(); tag != 0 && size <= kMaxExpandedBytes;
       tag = input.ReadTag()) {
    const FieldDescriptor* const field =
        type.FindFieldByNumber(WireFormatLite::GetTagFieldNumber(tag));
    const int start = input.CurrentPosition();
    if (WireFormatLite::GetTagWireType(tag) != WireFormatLite::WIRETYPE_LENGTH_DELIMITED) {
      if (!WireFormatLite::SkipField(&input, tag))
        return size + kBytesOfString * (bytes.size() - start);
      const bool is_group =
          WireFormatLite::GetTagWireType(tag) == WireFormatLite::WIRETYPE_START_GROUP;
      size += is_group ? kBytesOfString * (input.CurrentPosition() - start) : 2 * kBytesOfNumber;
      continue;
    }
    int length = 0;
    if (!input.ReadVarintSizeAsInt(&length)) break;
    const std::string_view content = bytes.substr(input.CurrentPosition(), length);
    if (field != nullptr && field->message_type() != nullptr) {
      size += ExpandedSizeOf(content, *field->message_type());
    } else {
      size += kBytesOfString +
              content.size() * (field != nullptr && field->is_packable() ? kBytesOfNumber : 1);
    }
    if (!input.Skip(length)) break;
  }
  return size;
}

}  // namespace

absl::Status ParseBinary(std::string_view bytes, google::protobuf::Message& message) {
  if (bytes.size() * kBytesOfLargestMessage > kMaxExpandedBytes &&
      ExpandedSizeOf(bytes, *message.GetDescriptor()) > kMaxExpandedBytes)
    return TooLarge();
  if (message.ParseFromString(bytes)) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("it is damaged, or is not a binary ", message.GetTypeName()));
}

absl::Status CheckExpansionOfText(std::string_view text) {
  if (text.size() * kBytesOfLargestMessage <= kMaxExpandedBytes) return absl::OkStatus();
  size_t size = 0;
  for (const char symbol : text) {
    if (symbol == '{' || symbol == '<') size += kBytesOfLargestMessage / 2;
    if (symbol == '"' || symbol == '\'') size += kBytesOfString / 4;
    if (symbol == ',') size += kBytesOfNumber / 2;
  }
  return size <= kMaxExpandedBytes ? absl::OkStatus() : TooLarge();
}

}  // namespace nonet
