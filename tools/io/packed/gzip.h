#ifndef NONET_TOOLS_IO_PACKED_GZIP_H_
#define NONET_TOOLS_IO_PACKED_GZIP_H_

#include <zlib.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "tools/io/byte_source.h"

namespace nonet {

inline constexpr std::string_view kGzipSignature = "\x1F\x8B";

// Unpacks gzip. libarchive would, but it checks no CRC, so a damaged puzzle would pass for another.
class Gunzip {
 public:
  explicit Gunzip(ByteSource& packed);
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip() { inflateEnd(&stream_); }

  // Fills some of the room, and returns how much: nothing at the end.
  absl::StatusOr<size_t> Read(std::span<char> room);
  uint64_t packed_bytes() const { return packed_bytes_; }

 private:
  ByteSource& packed_;
  z_stream stream_ = {};
  uint64_t packed_bytes_ = 0;
};

}  // namespace nonet

#endif  // NONET_TOOLS_IO_PACKED_GZIP_H_
