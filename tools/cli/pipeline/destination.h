#ifndef NONET_TOOLS_CLI_PIPELINE_DESTINATION_H_
#define NONET_TOOLS_CLI_PIPELINE_DESTINATION_H_

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/pipeline/report.h"
#include "tools/draw/characters/drawing.h"
#include "tools/formats/format.h"
#include "tools/io/output.h"

namespace nonet {

// Where a command's results go, and in what form. With no format chosen, a
// terminal gets pictures and anything else gets columns.
class Destination {
 public:
  static absl::StatusOr<Destination> Open(const OutputFlags& flags, const Report& report);

  // Keeps `as_read` out of the records, so that a flag of this run does not bind later ones.
  void OmitAsRead() { omits_as_read_ = true; }

  // Formats one result. Any thread may call this. `label` heads its picture.
  absl::Status Append(const v1::Puzzle& puzzle, std::string_view label, std::string& out) const;

  // Writes formatted results. Without a Commit, an existing file stays as it was.
  absl::Status Write(std::string_view results);
  absl::Status Commit();

  bool is_for_people() const { return format_ == nullptr; }
  bool wants_columns() const { return wants_columns_; }
  bool holds_records() const { return format_ != nullptr && format_->holds_records; }
  bool holds_solutions() const { return format_ != nullptr && format_->holds_solutions; }
  bool holds_results() const { return format_ != nullptr && format_->holds_results; }
  // Whether all that was written is still in a file that only a Commit would reveal.
  bool is_withheld() const { return !output_->temporary_path().empty(); }
  bool is_terminal() const { return output_->is_terminal(); }

 private:
  Destination(std::unique_ptr<Output> output, const Format* format, const Report& report);

  absl::Status AppendInFormat(const v1::Puzzle& puzzle, std::string& out) const;
  absl::Status AppendPicture(const v1::Puzzle& puzzle, std::string_view label,
                             std::string& out) const;

  std::unique_ptr<Output> output_;
  const Format* format_;
  const Report* report_;
  TextStyle style_;
  bool wants_columns_;
  bool overwrites_ = false;
  bool omits_as_read_ = false;
  bool has_begun_ = false;
};

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_DESTINATION_H_
