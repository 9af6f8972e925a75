#include "tools/io/text/encoding.h"

#include <iconv.h>

#include <cerrno>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/strings/match.h"

namespace nonet {

Transcoder::Transcoder(const char* from, const char* to)
    : converter_(iconv_open(to, from)), unit_bytes_(absl::StartsWith(from, "UTF-16") ? 2 : 1) {}

Transcoder::~Transcoder() { iconv_close(converter_); }

std::string Transcoder::Convert(std::string_view bytes) {
  constexpr size_t kMostGrowth = 3;
  waiting_ += bytes;
  std::string converted(kMostGrowth * waiting_.size(), '\0');
  char* in = waiting_.data();
  char* out = converted.data();
  size_t in_left = waiting_.size();
  size_t out_left = converted.size();
  while (in_left >= unit_bytes_ &&
         iconv(converter_, &in, &in_left, &out, &out_left) == static_cast<size_t>(-1) &&
         errno != EINVAL) {
    in += unit_bytes_;
    in_left -= unit_bytes_;
    *out++ = '?';
    --out_left;
  }
  waiting_.erase(0, waiting_.size() - in_left);
  converted.resize(converted.size() - out_left);
  return converted;
}

const char* WideEncodingOf(std::string_view start) {
  if (start.size() < 2) return nullptr;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return "UTF-16LE";
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) return "UTF-16BE";
  return nullptr;
}

}  // namespace nonet
