#include "tools/io/reader.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/format.h"
#include "tools/io/formats/line.h"
#include "tools/io/formats/pb.h"
#include "tools/io/limits.h"
#include "tools/io/line_source.h"
#include "tools/io/printable.h"
#include "tools/io/text_parser.h"

namespace nonet {

Reader::Reader(std::unique_ptr<ByteSource> bytes, std::string_view name, const ReadOptions& options)
    : bytes_(std::move(bytes)), name_(name), options_(options), lines_(*bytes_) {
  const bool is_pb = options.format != nullptr
                         ? options.format->make_parser == nullptr
                         : bytes_->Require(1) && bytes_->window().front() == kPbRecordTag;
  if (is_pb) {
    unit_ = Place::Unit::kRecord;
    return;
  }
  if (bytes_->is_one_typed_line()) unit_ = Place::Unit::kNone;
  for (const Format& format : AllFormats()) {
    if (format.make_parser != nullptr && (options.format == nullptr || options.format == &format)) {
      parsers_.push_back(format.make_parser());
    }
  }
}

bool Reader::ReadSome(Batch& batch) {
  const bool is_pb = parsers_.empty();
  batch.SetInput(name_, unit_);
  const size_t before = batch.size() + batch.rejections().size();
  const bool has_more = is_pb ? ReadPbRecord(*bytes_, ++records_, batch) : ReadText(batch);
  found_anything_ |= batch.size() + batch.rejections().size() > before;
  if (!has_more) ReportEnd(batch);
  return has_more;
}

void Reader::ReadPacked(Batch& batch, size_t most) {
  if (parsers_.empty() || (options_.format != nullptr && options_.format->name != "line")) return;
  const int64_t first_line = lines_.next_number();
  size_t count = 0;
  while (count < most && (count == 0 || !IsIdle()) && lines_.Peek() != nullptr) {
    const size_t more = ReadPlainLines(lines_, most - count, batch.packed());
    if (more == 0) break;
    count += more;
  }
  found_anything_ |= count > 0;
  batch.SetInput(name_, unit_);
  batch.SetPacked(first_line);
}

bool Reader::ReadText(Batch& batch) {
  const Line* const line = lines_.Peek();
  if (line == nullptr) return false;
  const std::string_view text = absl::StripLeadingAsciiWhitespace(line->text);
  const bool is_heading = line->number == 1 && absl::StartsWithIgnoreCase(text, "puzzle\t");
  if (line->is_too_long) {
    batch.Reject(line->number,
                 absl::StrCat("the line is longer than ", kMaxLineBytes >> 20, " MB"));
  } else if (!text.empty() && !text.starts_with('#') && !is_heading) {
    for (const std::unique_ptr<TextParser>& parser : parsers_) {
      if (parser->TryRead(lines_, batch)) return true;
    }
    batch.Reject(line->number, absl::StrCat(Quoted(text), " is not a puzzle"));
  }
  lines_.Advance();
  return true;
}

void Reader::ReportEnd(Batch& batch) const {
  if (was_cancelled()) return;
  if (!bytes_->status().ok()) {
    batch.Reject(0, bytes_->status().message());
  } else if (!found_anything_) {
    batch.Reject(0, "there is no puzzle in it");
  }
}

}  // namespace nonet
