#include "tools/io/input.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/board/types.h"
#include "solver/context.h"
#include "solver/record/conversion.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/printable.h"
#include "tools/io/reader.h"

namespace nonet {
namespace {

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
  return argument.starts_with('{') || (cells >= kFewestCells && !has_extension);
}

// Keeps the time and memory of a batch within bounds.
size_t WeightOf(const v1::Puzzle& puzzle) {
  constexpr size_t kOtherKinds = 128;
  const bool is_small = HasOnlyGivens(puzzle) && puzzle.givens().size() <= kClassicCells;
  const size_t text = puzzle.title().size() + puzzle.author().size() + puzzle.source().size();
  return (is_small ? 1 : kOtherKinds) + text / 1024;
}

}  // namespace

Input::Input(std::vector<std::string> arguments, const ReadOptions& options, const Context& context)
    : arguments_(std::move(arguments)), options_(options), context_(context) {
  if (arguments_.empty()) arguments_.emplace_back("-");
  names_.resize(arguments_.size());
}

bool Input::Fill(Batch& batch, size_t capacity) {
  batch.Clear();
  size_t weight = 0;
  size_t weighed = 0;
  while (weight + batch.rejections().size() < capacity && !is_finished()) {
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
    batch.SetInput(name, /*has_records=*/false);
    batch.Reject(0, bytes.status().message());
  }
}

}  // namespace nonet
