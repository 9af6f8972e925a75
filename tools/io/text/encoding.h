#ifndef NONET_TOOLS_IO_TEXT_ENCODING_H_
#define NONET_TOOLS_IO_TEXT_ENCODING_H_

#include <iconv.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace nonet {

// Converts a stream between encodings, which have the names that iconv gives them.
class Transcoder {
 public:
  Transcoder(const char* from, const char* to);
  Transcoder(const Transcoder&) = delete;
  Transcoder& operator=(const Transcoder&) = delete;
  ~Transcoder();

  // A character that is cut off waits for the next call. A broken one becomes '?'.
  std::string Convert(std::string_view bytes);

 private:
  iconv_t converter_;
  size_t unit_bytes_;
  std::string waiting_;
};

// The encoding of a text that starts with these two bytes, if it is UTF-16. Otherwise null.
const char* WideEncodingOf(std::string_view start);

}  // namespace nonet

#endif  // NONET_TOOLS_IO_TEXT_ENCODING_H_
