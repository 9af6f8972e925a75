#include "tools/io/byte_source.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstring>
#include <memory>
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

  while (status_.ok()) {
    if (std::exchange(has_begun_, true) && context_.ShouldStop()) {
      status_ = absl::CancelledError("stopped while reading");
      break;
    }
    if (!IsReadableWithin(kStopCheckMilliseconds)) continue;
    const ssize_t count = read(descriptor_, buffer_.data() + end_, buffer_.size() - end_);
    if (count == 0) break;
    if (count > 0) {
      end_ += count;
      if (transcoder_) DecodeSince(end_ - count);
      return true;
    }
    if (errno != EINTR && errno != EAGAIN) status_ = absl::ErrnoToStatus(errno, "cannot read");
  }
  at_end_ = true;
  return false;
}

bool ByteSource::Require(size_t count) {
  while (window().size() < count) {
    if (!Extend()) return false;
  }
  return true;
}

void ByteSource::DecodeFrom(const char* encoding) {
  transcoder_.emplace(encoding, "UTF-8");
  DecodeSince(begin_);
}

void ByteSource::DecodeSince(size_t start) {
  const std::string text = transcoder_->Convert({buffer_.data() + start, end_ - start});
  buffer_.replace(start, std::min(text.size(), buffer_.size() - start), text);
  end_ = start + text.size();
}

bool ByteSource::IsIdle() const {
  return begin_ == end_ && !at_end_ && !IsReadableWithin(kIdleMilliseconds);
}

bool ByteSource::IsReadableWithin(int milliseconds) const {
  pollfd request = {.fd = descriptor_, .events = POLLIN, .revents = 0};
  return poll(&request, 1, milliseconds) > 0;
}

}  // namespace nonet
