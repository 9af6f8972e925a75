#include "tools/io/line_source.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "solver/model/types.h"
#include "tools/io/byte_source.h"
#include "tools/io/limits.h"
#include "tools/io/text/encoding.h"
#include "tools/io/text/plain_text.h"

namespace nonet {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace

bool InputLine::is_blank() const {
  return absl::StripLeadingAsciiWhitespace(plain).empty() &&
         std::ranges::count(plain, '\t') < kMinSize - 1;
}

bool InputLine::is_comment() const {
  const std::string_view start = absl::StripLeadingAsciiWhitespace(plain);
  return start.starts_with('#') || start.starts_with('%') || start.starts_with("//");
}

LineSource::LineSource(ByteSource& bytes) : bytes_(bytes) {}

// Searching in short stretches keeps a file without any LF linear.
size_t LineSource::FindEnding(size_t from) const {
  constexpr size_t kStretch = 256;
  const std::string_view window = bytes_.window();
  for (; from < window.size(); from += kStretch) {
    const std::string_view stretch = window.substr(from, kStretch);
    const size_t feed = stretch.find('\n');
    const size_t ending = std::min(feed, stretch.substr(0, feed).find('\r'));
    if (ending != std::string_view::npos) return from + ending;
  }
  return std::string_view::npos;
}

const InputLine* LineSource::Peek() {
  if (line_) return &*line_;

  bool is_too_long = false;
  size_t length = FindEnding(0);
  while (length == std::string_view::npos) {
    if (bytes_.window().size() > kMaxLineBytes) {
      is_too_long = true;
      bytes_.Consume(bytes_.window().size());
    }
    const size_t searched = bytes_.window().size();
    if (bytes_.Extend()) {
      length = FindEnding(searched);
    } else if ((searched == 0 && !is_too_long) || !bytes_.status().ok()) {
      return nullptr;
    } else {
      length = searched;
    }
  }

  length_with_ending_ = std::min(length + 1, bytes_.window().size());
  if (bytes_.window().substr(length).starts_with('\r') && bytes_.Require(length + 2) &&
      bytes_.window()[length + 1] == '\n') {
    ++length_with_ending_;
  }
  is_too_long |= length > kMaxLineBytes;
  const std::string_view text = bytes_.window().substr(0, is_too_long ? 0 : length);
  line_ = {.whole = text,
           .text = text,
           .plain = text,
           .number = next_number(),
           .is_too_long = is_too_long,
           .ending = bytes_.window().substr(length, length_with_ending_ - length)};
  if (!IsPlain(text)) Clean(*line_);
  return &*line_;
}

void LineSource::Clean(InputLine& line) {
  if (!IsUtf8(line.whole))
    line.whole = decoded_ =
        Transcoder("WINDOWS-1252", "UTF-8").Convert(absl::StripPrefix(line.whole, kByteOrderMark));
  // Joining files leaves a mark in the middle too.
  line.text = WithoutMarkup(absl::StripPrefix(line.whole, kByteOrderMark));
  line.plain = plain_ = PlainText(line.text);
}

void LineSource::Advance() {
  if (line_) Skip(1, length_with_ending_);
}

void LineSource::LookAhead(absl::FunctionRef<bool(std::string_view plain)> visit) {
  for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    do {
      end = FindEnding(start);
    } while (end == std::string_view::npos && bytes_.window().size() <= start + kMaxRowBytes &&
             bytes_.Extend());
    const std::string_view text = bytes_.window().substr(start, end - start);
    if (text.size() > kMaxRowBytes) break;
    InputLine line = {
        .whole = text, .text = text, .plain = text, .number = 0, .is_too_long = false};
    if (!IsPlain(text)) Clean(line);
    if (!visit(line.plain)) break;
  }
  // The current line's views are stale.
  line_.reset();
  Peek();
}

void LineSource::Skip(int64_t lines, size_t bytes) {
  lines_passed_ += lines;
  bytes_.Consume(bytes);
  line_.reset();
}

}  // namespace nonet
