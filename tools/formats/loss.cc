#include "tools/formats/loss.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <string>
#include <system_error>
#include <utility>

#include "absl/status/statusor.h"
#include "google/protobuf/util/message_differencer.h"
#include "proto/puzzle.pb.h"
#include "tools/formats/format.h"
#include "tools/formats/reader.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/output.h"

namespace nonet {
namespace {

bool StartsWithFile(const std::string& path, const std::string& start_path) {
  std::ifstream file(path, std::ios::binary);
  std::ifstream start(start_path, std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  return file && start &&
         std::mismatch(Bytes(start), Bytes(), Bytes(file), Bytes()).first == Bytes();
}

// The records of a file in one format, one at a time.
class RecordStream {
 public:
  RecordStream(std::unique_ptr<ByteSource> bytes, const Format* format)
      : reader_(std::move(bytes), "", {.format = format}) {}

  // Null at the end, or at the first thing that is no record.
  const v1::Puzzle* Next() {
    while (next_ == batch_.size() && has_more_ && batch_.rejections().empty()) {
      batch_.Clear();
      next_ = 0;
      has_more_ = reader_.ReadSome(batch_);
    }
    return next_ < batch_.size() ? &batch_.puzzles()[next_++] : nullptr;
  }

  bool had_only_records() const {
    return batch_.rejections().empty() && !reader_.has_passed_over_words();
  }

 private:
  Reader reader_;
  Batch batch_;
  size_t next_ = 0;
  bool has_more_ = true;
};

// Every command keeps the order of its input, so one pass over each file will do.
bool HasAllRecords(const std::string& path, const std::string& former_path, const Format* format) {
  absl::StatusOr<std::unique_ptr<ByteSource>> bytes = ByteSource::Open(path, {});
  absl::StatusOr<std::unique_ptr<ByteSource>> former_bytes = ByteSource::Open(former_path, {});
  if (!bytes.ok() || !former_bytes.ok()) return false;
  RecordStream records(*std::move(bytes), nullptr);
  RecordStream former_records(*std::move(former_bytes), format);
  google::protobuf::util::MessageDifferencer fields;
  fields.set_scope(google::protobuf::util::MessageDifferencer::PARTIAL);
  while (const v1::Puzzle* former = former_records.Next()) {
    const v1::Puzzle* record = records.Next();
    while (record != nullptr && record->givens() != former->givens()) record = records.Next();
    if (record == nullptr || !fields.Compare(*former, *record)) return false;
  }
  return former_records.had_only_records();
}

}  // namespace

bool ChangesFile(const Output& output) {
  return !StartsWithFile(output.temporary_path(), output.path()) ||
         !StartsWithFile(output.path(), output.temporary_path());
}

bool WouldLoseData(const Output& output) {
  std::error_code error;
  if (output.temporary_path().empty() || !std::filesystem::exists(output.path(), error) ||
      StartsWithFile(output.temporary_path(), output.path()))
    return false;
  // In any other format, a file may have columns or comments that no reader reports.
  return std::ranges::none_of(std::array{"pb", "jsonl"}, [&](const char* name) {
    return HasAllRecords(output.temporary_path(), output.path(), InputFormatNamed(name).value());
  });
}

}  // namespace nonet
