#ifndef NONET_TOOLS_IO_BYTE_SOURCE_H_
#define NONET_TOOLS_IO_BYTE_SOURCE_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/context.h"
#include "tools/io/text/encoding.h"

namespace nonet {

// A window that slides over a file, a pipe, a string, or what an archive unpacks.
class ByteSource {
 public:
  // "-" is standard input. Reading ends when the context says to stop.
  static absl::StatusOr<std::unique_ptr<ByteSource>> Open(const std::string& path,
                                                          const Context& context);
  static std::unique_ptr<ByteSource> FromString(std::string bytes);

  // Fills some of the room, and returns how much: nothing at the end.
  using Supply = std::function<absl::StatusOr<size_t>(std::span<char> room)>;
  static std::unique_ptr<ByteSource> FromSupply(Supply supply);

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

  // Takes the bytes as text, which it gives as UTF-8 if they are UTF-16. Call it before any is
  // consumed.
  void ReadAsText();

  // Whether the window is empty and the other end of a pipe has gone quiet.
  bool IsIdle() const;

  bool is_one_typed_line() const {
    return descriptor_ < 0 && !supply_ && buffer_.find_first_of("\r\n") == std::string::npos;
  }

  // Why the bytes ended early, if they did.
  const absl::Status& status() const { return status_; }

 private:
  ByteSource() = default;

  absl::StatusOr<size_t> ReadDescriptor(std::span<char> room);
  bool IsReadableWithin(int milliseconds) const;
  void DecodeSince(size_t start);

  int descriptor_ = -1;
  Supply supply_;  // if there is no descriptor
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
