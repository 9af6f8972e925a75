#include "tools/io/byte_source.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/context.h"

namespace nonet {
namespace {

constexpr size_t kReadSize = size_t{128} << 10;
constexpr int kIdleMilliseconds = 2;
constexpr int kStopCheckMilliseconds = 50;

}  // namespace

absl::StatusOr<std::unique_ptr<ByteSource>> ByteSource::Open(const std::string& path,
                                                             const Context& context) {
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return absl::ErrnoToStatus(errno, "cannot open");
  std::unique_ptr<ByteSource> source(new ByteSource);
  source->descriptor_ = descriptor;
  source->at_end_ = false;
  source->context_ = context;
  return source;
}

std::unique_ptr<ByteSource> ByteSource::FromString(std::string bytes) {
  std::unique_ptr<ByteSource> source(new ByteSource);
  source->end_ = bytes.size();
  source->buffer_ = std::move(bytes);
  return source;
}

std::unique_ptr<ByteSource> ByteSource::FromSupply(Supply supply) {
  std::unique_ptr<ByteSource> source(new ByteSource);
  source->supply_ = std::move(supply);
  source->at_end_ = false;
  return source;
}

ByteSource::~ByteSource() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool ByteSource::Extend() {
  if (at_end_) return false;
  if (begin_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  if (buffer_.size() < end_ + kReadSize / 2) buffer_.resize(std::max(kReadSize, 2 * end_));

  const std::span<char> room = std::span(buffer_).subspan(end_);
  const absl::StatusOr<size_t> count = supply_ ? supply_(room) : ReadDescriptor(room);
  status_ = count.status();
  at_end_ = count.value_or(0) == 0;
  if (at_end_) return false;
  end_ += *count;
  if (transcoder_) DecodeSince(end_ - *count);
  return true;
}

absl::StatusOr<size_t> ByteSource::ReadDescriptor(std::span<char> room) {
  while (!std::exchange(has_begun_, true) || !context_.ShouldStop()) {
    if (!IsReadableWithin(kStopCheckMilliseconds)) continue;
    const ssize_t count = read(descriptor_, room.data(), room.size());
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) return absl::ErrnoToStatus(errno, "cannot read");
  }
  return absl::CancelledError("stopped while reading");
}

bool ByteSource::Require(size_t count) {
  while (window().size() < count) {
    if (!Extend()) return false;
  }
  return true;
}

// The first character is a byte order mark or ASCII, so UTF-16 shows in two bytes.
void ByteSource::ReadAsText() {
  if (!Require(2)) return;
  const bool is_little = window()[1] == 0 || window().starts_with("\xFF\xFE");
  const bool is_big = window()[0] == 0 || window().starts_with("\xFE\xFF");
  if (is_little == is_big) return;
  transcoder_.emplace(is_little ? "UTF-16LE" : "UTF-16BE", "UTF-8");
  DecodeSince(begin_);
}

void ByteSource::DecodeSince(size_t start) {
  const std::string text = transcoder_->Convert({buffer_.data() + start, end_ - start});
  buffer_.replace(start, std::min(text.size(), buffer_.size() - start), text);
  end_ = start + text.size();
}

bool ByteSource::IsIdle() const {
  return begin_ == end_ && !at_end_ && !supply_ && !IsReadableWithin(kIdleMilliseconds);
}

bool ByteSource::IsReadableWithin(int milliseconds) const {
  pollfd request = {.fd = descriptor_, .events = POLLIN, .revents = 0};
  return poll(&request, 1, milliseconds) > 0;
}

}  // namespace nonet
