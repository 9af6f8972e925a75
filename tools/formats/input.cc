#include "tools/formats/input.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/formats/iss/reading.h"
#include "tools/formats/parsing/link.h"
#include "tools/formats/reader.h"
#include "tools/formats/tables/table.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/limits.h"
#include "tools/io/packed/unpacker.h"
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
      argument.find_first_of("{[") == 0 || StartsIssString(argument) ||
      !FindLink(argument).empty() ||
      (argument.find_first_of(":\n") != std::string_view::npos && !has_extension);
  return is_structured || !IsWords(PlainText(argument)) ||
         (cells >= kFewestCells && !has_extension);
}

// An .npz has a file for each array, such as "set.npz(solutions.npy)".
bool IsArrayOfSolutions(std::string_view name) {
  return absl::ConsumeSuffix(&name, ".npy)") &&
         Table::RoleNamed(name.substr(name.rfind('(') + 1)) == Table::Role::kSolution;
}

void RejectWhole(std::string_view name, std::string_view cause, Batch& batch) {
  batch.SetInput(name, Place::Unit::kNone);
  batch.Reject(0, cause);
}

constexpr size_t kBytesOfUsualRecord = 2048;

// The memory of a record that may take more than is usual, and otherwise 0.
size_t BulkOf(const v1::Puzzle& puzzle) {
  return puzzle.steps().empty() && puzzle.ByteSizeLong() < kBytesOfUsualRecord / 4
             ? 0
             : puzzle.SpaceUsedLong();
}

// Keeps the time and memory of a batch within bounds.
size_t Weigh(const v1::Puzzle& puzzle, Batch& batch) {
  constexpr size_t kOtherKinds = 128;
  const bool is_small = HasOnlyGivens(puzzle) && puzzle.givens().size() <= kClassicCells;
  const size_t bulk = BulkOf(puzzle);
  batch.AddBulk(bulk);
  return (is_small ? 1 : kOtherKinds) + bulk / kBytesOfUsualRecord;
}

}  // namespace

Input::Input(std::vector<std::string> arguments, ReadOptions options, const Context& context)
    : arguments_(std::move(arguments)), options_(std::move(options)), context_(context) {
  if (arguments_.empty()) arguments_.emplace_back("-");
}

Input::Input(std::unique_ptr<ByteSource> bytes, ReadOptions options, const Context& context,
             std::string_view name)
    : options_(std::move(options)), context_(context) {
  argument_name_ = names_.emplace_back(Printable(name));
  unpacker_.emplace(names_.back(), std::move(bytes), context_);
}

bool Input::Fill(Batch& batch, size_t capacity) {
  batch.Clear();
  const bool is_first = next_argument_ == 0;
  is_drained_ = false;
  if (!reader_ && !is_finished()) OpenNext(batch);
  if (reader_) reader_->ReadPacked(batch, capacity);
  NoteFinds(batch, 0, 0);
  if (batch.size() >= kFewestPacked) return true;
  batch.Unpack();

  size_t weight = batch.size();
  size_t weighed = batch.size();
  // Looking for a second puzzle tells a lone one from the first of many.
  const auto has_room = [&] {
    return weight + batch.rejections().size() < capacity || (is_first && batch.size() == 1);
  };
  while (has_room() && !is_finished()) {
    const size_t puzzles = batch.size();
    const size_t rejections = batch.rejections().size();
    if (!reader_) {
      OpenNext(batch);
    } else if (weight + batch.rejections().size() > 0 && reader_->IsIdle()) {
      break;
    } else if (!reader_->ReadSome(batch)) {
      was_cancelled_ |= reader_->was_cancelled();
      reader_.reset();
      if (is_whole_input_ || was_cancelled_) unpacker_.reset();
    }
    NoteFinds(batch, puzzles, rejections);
    for (; weighed < batch.size(); ++weighed) weight += Weigh(batch.puzzles()[weighed], batch);
  }
  is_drained_ = has_room() || is_finished();
  return batch.size() > 0 || !batch.rejections().empty();
}

void Input::NoteFinds(const Batch& batch, size_t puzzles_before, size_t rejections_before) {
  if (batch.size() > puzzles_before && unpacker_) unpacker_->NoteUse();
  has_found_anything_ |=
      batch.size() > puzzles_before || batch.rejections().size() > rejections_before;
}

void Input::OpenArgument(Batch& batch) {
  const std::string& argument = arguments_[next_argument_++];
  const bool is_typed = IsTypedPuzzle(argument);
  const std::string file_name = argument == "-" ? "standard input" : Printable(argument);
  argument_name_ =
      names_.emplace_back(is_typed ? absl::StrCat("argument ", next_argument_) : file_name);
  absl::StatusOr<std::unique_ptr<ByteSource>> bytes =
      is_typed ? ByteSource::FromString(argument) : ByteSource::Open(argument, context_);
  has_found_anything_ = false;
  if (bytes.ok()) {
    unpacker_.emplace(names_.back(), *std::move(bytes), context_);
  } else {
    RejectWhole(argument_name_, bytes.status().message(), batch);
  }
}

void Input::OpenNext(Batch& batch) {
  if (!unpacker_) OpenArgument(batch);
  if (!unpacker_) return;
  std::optional<Unpacker::File> file = unpacker_->Next();
  if (!file) {
    if (!has_found_anything_) RejectWhole(argument_name_, kNoPuzzle, batch);
    unpacker_.reset();
    return;
  }
  const std::string_view name = names_.emplace_back(std::move(file->name));
  if (absl::IsCancelled(file->bytes.status())) {
    was_cancelled_ = true;
    unpacker_.reset();
  } else if (!file->bytes.ok()) {
    RejectWhole(name, file->bytes.status().message(), batch);
  } else if (!IsArrayOfSolutions(name)) {
    is_whole_input_ = file->is_whole_input;
    reader_.emplace(*std::move(file->bytes), name, options_,
                    /*needs_a_puzzle=*/is_whole_input_);
  }
}

absl::StatusOr<std::vector<v1::Puzzle>> ReadSome(Input& input, size_t enough,
                                                 const Context& context) {
  constexpr size_t kBatchSize = 1024;
  std::vector<v1::Puzzle> puzzles;
  size_t bulk = 0;
  const auto has_enough = [&] {
    return puzzles.size() >= enough || (puzzles.size() > 1 && bulk > kMaxExpandedBytes);
  };
  for (Batch batch; !has_enough() && input.Fill(batch, kBatchSize) && !context.ShouldStop();) {
    bulk += batch.bulk();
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

absl::StatusOr<std::vector<v1::Puzzle>> ReadAll(Input& input, const Context& context) {
  constexpr size_t kAtOnce = 4096;
  std::vector<v1::Puzzle> all;
  for (size_t bytes = 0; bytes <= kMaxHeldBytes;) {
    NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> more, ReadSome(input, kAtOnce, context));
    if (more.empty()) return all;
    for (v1::Puzzle& puzzle : more) bytes += all.emplace_back(std::move(puzzle)).SpaceUsedLong();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("the input is too large to hold at once: its first ", all.size(),
                   " puzzles take ", kMaxHeldBytes >> 20, " MB; split it"));
}

absl::StatusOr<std::vector<v1::Puzzle>> ReadAll(const std::string& argument,
                                                const ReadOptions& options,
                                                const Context& context) {
  Input input({argument}, options, context);
  return ReadAll(input, context);
}

}  // namespace nonet
