#include "tools/formats/reader.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/record/conversion.h"
#include "tools/formats/format.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/records/pb.h"
#include "tools/formats/rule_reading/shapes.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/limits.h"
#include "tools/io/line_source.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

std::string_view RefusalOf(std::string_view start) {
  if (start.starts_with("\xD0\xCF\x11\xE0"))
    return "it is an old or locked office document; save it as CSV, or as .xlsx without a password";
  if (start.starts_with("7z\xBC\xAF") || start.starts_with("Rar!\x1A"))
    return "it is a 7z or RAR archive; unpack it first";
  if (start.starts_with("PAR1\x15")) return "it is Parquet, which only Python's nonet.dask reads";
  if (start.starts_with("%PDF") || start.starts_with("\x89PNG") ||
      start.starts_with("\xFF\xD8\xFF")) {
    return "it is a PDF or a picture, which Nonet does not read";
  }
  return "";
}

}  // namespace

Reader::Reader(std::unique_ptr<ByteSource> bytes, std::string_view name, ReadOptions options,
               bool needs_a_puzzle)
    : bytes_(std::move(bytes)),
      name_(name),
      options_(std::move(options)),
      lines_(*bytes_),
      needs_a_puzzle_(needs_a_puzzle) {
  bytes_->Require(2);
  const bool is_pb = options_.format != nullptr ? options_.format->parsers.front() == nullptr
                                                : bytes_->window().starts_with(kPbRecordTag);
  if (is_pb) {
    unit_ = Place::Unit::kRecord;
    return;
  }
  if (bytes_->is_one_typed_line()) unit_ = Place::Unit::kNone;
  refusal_ = RefusalOf(bytes_->window());
  bytes_->ReadAsText();
  MakeParsers();
}

void Reader::MakeParsers() {
  std::vector<ParserFactory> made = {nullptr};
  const auto make = [&](ParserFactory factory) {
    if (std::ranges::count(made, factory) == 0)
      parsers_.push_back(made.emplace_back(factory)(options_.parsing));
  };
  if (options_.format != nullptr) {
    std::ranges::for_each(options_.format->parsers, make);
  } else {
    for (const Format& format : AllFormats()) make(format.parsers.front());
  }
}

bool Reader::ReadSome(Batch& batch) {
  const bool is_pb = parsers_.empty();
  batch.SetInput(name_, unit_);
  if (!refusal_.empty()) {
    batch.Reject(0, refusal_);
    return false;
  }
  const size_t before = batch.size() + batch.rejections().size();
  const size_t first = batch.puzzles().size();
  const bool has_more = is_pb ? ReadPbRecord(*bytes_, ++records_, batch) : ReadText(batch);
  for (v1::Puzzle& puzzle : batch.puzzles().subspan(first)) {
    if (options_.boxes) SupplyBoxes(*options_.boxes, puzzle);
    if (options_.takes_marks_as_clues) MakeMarksClues(puzzle);
    if (options_.as_read) puzzle.set_as_read(true);
    SupplyGuards(puzzle);
  }
  needs_a_puzzle_ &= batch.size() + batch.rejections().size() == before;
  if (!has_more) ReportEnd(batch);
  return has_more;
}

void Reader::ReadPacked(Batch& batch, size_t most) {
  if (!refusal_.empty() || !options_.parsing.alphabet.empty() || options_.boxes) return;
  const int64_t first_line = lines_.next_number();
  size_t count = 0;
  for (const std::unique_ptr<TextParser>& parser : parsers_) {
    while (count < most && (count == 0 || !IsIdle()) && lines_.Peek() != nullptr) {
      const size_t more = parser->ReadPacked(lines_, most - count, batch);
      if (more == 0) break;
      count += more;
    }
    if (count > 0) break;
  }
  needs_a_puzzle_ &= count == 0;
  if (count > 0) remarks_.NoteList(lines_.next_number() - 1);
  batch.SetInput(name_, unit_);
  batch.SetPacked(first_line);
}

bool Reader::ReadText(Batch& batch) {
  const InputLine* const line = lines_.Peek();
  if (line == nullptr) return false;
  if (line->is_too_long) {
    batch.Reject(line->number,
                 absl::StrCat("the line is longer than ", kMaxLineBytes >> 20, " MB"));
  } else if (!line->is_blank() && Offer(*line, batch)) {
    return true;
  } else if (!remarks_.PassOver(*line)) {
    batch.Reject(line->number,
                 absl::StrCat(Quoted(absl::StripAsciiWhitespace(line->text)), " is not a puzzle"));
  }
  lines_.Advance();
  return true;
}

bool Reader::Offer(const InputLine& line, Batch& batch) {
  const int64_t number = line.number;
  const bool is_comment = line.is_comment();
  const size_t first = batch.size();
  const size_t rejections = batch.rejections().size();
  for (const std::unique_ptr<TextParser>& parser : parsers_) {
    if ((is_comment && !parser->reads_comments()) || !parser->TryRead(lines_, batch)) continue;
    const bool has_read = batch.size() > first;
    if (has_read && parser->takes_titles())
      batch.puzzles()[first].set_title(remarks_.TitleAbove(number));
    if ((has_read || batch.rejections().size() > rejections) && lines_.next_number() == number + 1)
      remarks_.NoteList(number);
    return true;
  }
  return false;
}

void Reader::ReportEnd(Batch& batch) const {
  if (was_cancelled()) return;
  if (!bytes_->status().ok()) {
    batch.Reject(0, bytes_->status().message());
  } else if (needs_a_puzzle_) {
    batch.Reject(0, kNoPuzzle);
  }
}

}  // namespace nonet
