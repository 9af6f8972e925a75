#include "tools/io/packed/gzip.h"

#include <cstddef>
#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "tools/io/byte_source.h"

namespace nonet {

Gunzip::Gunzip(ByteSource& packed) : packed_(packed) {
  constexpr int kWithGzipHeader = 16;
  inflateInit2(&stream_, MAX_WBITS + kWithGzipHeader);
}

absl::StatusOr<size_t> Gunzip::Read(std::span<char> room) {
  const auto damaged = [](std::string_view cause) {
    return absl::InvalidArgumentError(
        absl::StrCat("it cannot be unpacked (", cause,
                     "), so what was read of it may be wrong; fetch it again"));
  };
  stream_.next_out = reinterpret_cast<Bytef*>(room.data());
  stream_.avail_out = room.size();
  while (stream_.avail_out == room.size()) {
    const bool is_between_members = stream_.total_in == 0;
    if (!packed_.Require(1) && (is_between_members || !packed_.status().ok()))
      return packed_.status().ok() ? absl::StatusOr<size_t>(0) : packed_.status();
    const std::string_view window = packed_.window();
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(window.data()));
    stream_.avail_in = window.size();
    const int result = inflate(&stream_, Z_NO_FLUSH);
    packed_.Consume(window.size() - stream_.avail_in);
    packed_bytes_ += window.size() - stream_.avail_in;
    if (result != Z_OK && result != Z_STREAM_END)
      return damaged(stream_.msg != nullptr ? stream_.msg : "it is cut off");
    if (result == Z_STREAM_END) inflateReset(&stream_);
  }
  return room.size() - stream_.avail_out;
}

}  // namespace nonet
