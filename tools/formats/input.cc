#include "tools/formats/input.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "tools/formats/parsing/link.h"
#include "tools/formats/reader.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// A shorter run of plain lines would leave the lanes idle, so it joins what follows.
constexpr size_t kFewestPacked = 64;

// An argument that names no file is a puzzle if it looks more like one than
// like a mistyped file name.
bool IsTypedPuzzle(std::string_view argument) {
  std::error_code error;
  if (std::filesystem::exists(argument, error)) return false;
  const auto cells = std::ranges::count_if(argument, [](char c) {
    return absl::ascii_isdigit(c) || std::string_view(".-_*").find(c) != std::string_view::npos;
  });
  const bool has_extension = std::ranges::any_of(
      std::filesystem::path(argument).extension().string(), absl::ascii_islower);
  constexpr int kFewestCells = 12;
  const bool is_structured =
      argument.find_first_of("{[") == 0 || !FindLink(argument).empty() ||
      (argument.find_first_of(":\n") != std::string_view::npos && !has_extension);
  return is_structured || !IsWords(PlainText(argument)) ||
         (cells >= kFewestCells && !has_extension);
}

// Keeps the time and memory of a batch within bounds.
size_t WeightOf(const v1::Puzzle& puzzle) {
  constexpr size_t kOtherKinds = 128;
  const bool is_small = HasOnlyGivens(puzzle) && puzzle.givens().size() <= kClassicCells;
  const size_t text = puzzle.title().size() + puzzle.author().size() + puzzle.source().size();
  return (is_small ? 1 : kOtherKinds) + text / 1024;
}

}  // namespace

Input::Input(std::vector<std::string> arguments, ReadOptions options, const Context& context)
    : arguments_(std::move(arguments)), options_(std::move(options)), context_(context) {
  if (arguments_.empty()) arguments_.emplace_back("-");
  names_.resize(arguments_.size());
}

bool Input::Fill(Batch& batch, size_t capacity) {
  batch.Clear();
  const bool is_first = next_argument_ == 0;
  is_drained_ = false;
  if (!reader_ && !is_finished()) OpenNext(batch);
  if (reader_) reader_->ReadPacked(batch, capacity);
  if (batch.size() >= kFewestPacked) return true;
  batch.Unpack();

  size_t weight = batch.size();
  size_t weighed = batch.size();
  // Looking for a second puzzle tells a lone one from the first of many.
  const auto has_room = [&] {
    return weight + batch.rejections().size() < capacity || (is_first && batch.size() == 1);
  };
  while (has_room() && !is_finished()) {
    if (!reader_) {
      OpenNext(batch);
    } else if (weight + batch.rejections().size() > 0 && reader_->IsIdle()) {
      break;
    } else if (!reader_->ReadSome(batch)) {
      was_cancelled_ |= reader_->was_cancelled();
      reader_.reset();
    }
    for (; weighed < batch.size(); ++weighed) weight += WeightOf(batch.puzzles()[weighed]);
  }
  is_drained_ = has_room() || is_finished();
  return batch.size() > 0 || !batch.rejections().empty();
}

void Input::OpenNext(Batch& batch) {
  const std::string& argument = arguments_[next_argument_];
  std::string& name = names_[next_argument_++];
  if (IsTypedPuzzle(argument)) {
    name = absl::StrCat("argument ", next_argument_);
    reader_.emplace(ByteSource::FromString(argument), name, options_);
    return;
  }
  name = argument == "-" ? "standard input" : Printable(argument);
  absl::StatusOr<std::unique_ptr<ByteSource>> bytes = ByteSource::Open(argument, context_);
  if (bytes.ok()) {
    reader_.emplace(*std::move(bytes), name, options_);
  } else {
    batch.SetInput(name, Place::Unit::kNone);
    batch.Reject(0, bytes.status().message());
  }
}

absl::StatusOr<std::vector<v1::Puzzle>> ReadAll(const std::string& argument,
                                                const ReadOptions& options,
                                                const Context& context) {
  constexpr size_t kBatchSize = 1024;
  std::vector<v1::Puzzle> puzzles;
  Input input({argument}, options, context);
  for (Batch batch; input.Fill(batch, kBatchSize) && !context.ShouldStop();) {
    if (!batch.rejections().empty()) {
      const Batch::Rejection& first = batch.rejections().front();
      return absl::InvalidArgumentError(absl::StrCat(first.place.ToString(), ": ", first.cause));
    }
    batch.Unpack();
    for (v1::Puzzle& puzzle : batch.puzzles()) puzzles.push_back(std::move(puzzle));
  }
  if (context.ShouldStop()) return absl::DeadlineExceededError("stopped while reading");
  return puzzles;
}

}  // namespace nonet
