#ifndef NONET_TOOLS_IO_BYTE_SOURCE_H_
#define NONET_TOOLS_IO_BYTE_SOURCE_H_

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/context.h"
#include "tools/io/text/encoding.h"

namespace nonet {

// A window that slides over a file, a pipe or a string.
class ByteSource {
 public:
  // "-" is standard input. Reading ends when the context says to stop.
  static absl::StatusOr<std::unique_ptr<ByteSource>> Open(const std::string& path,
                                                          const Context& context);
  static std::unique_ptr<ByteSource> FromString(std::string bytes);

  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  ~ByteSource();

  // The bytes read and not yet consumed. Valid until the next Extend or Require.
  std::string_view window() const { return {buffer_.data() + begin_, end_ - begin_}; }
  void Consume(size_t count) { begin_ += count; }

  // Reads more into the window. Returns false if there is no more.
  bool Extend();

  // Extends the window to at least `count` bytes, if there are so many.
  bool Require(size_t count);

  // From the window on, turns text in this encoding into UTF-8.
  void DecodeFrom(const char* encoding);

  // Whether the window is empty and the other end of a pipe has gone quiet.
  bool IsIdle() const;

  bool is_one_typed_line() const {
    return descriptor_ < 0 && buffer_.find_first_of("\r\n") == std::string::npos;
  }

  // Why the bytes ended early, if they did.
  const absl::Status& status() const { return status_; }

 private:
  ByteSource() = default;

  bool IsReadableWithin(int milliseconds) const;
  void DecodeSince(size_t start);

  int descriptor_ = -1;
  bool has_begun_ = false;
  bool at_end_ = true;
  Context context_;
  std::string buffer_;
  size_t begin_ = 0;
  size_t end_ = 0;
  std::optional<Transcoder> transcoder_;
  absl::Status status_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_IO_BYTE_SOURCE_H_
