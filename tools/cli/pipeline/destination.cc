#include "tools/cli/pipeline/destination.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/safe_commit.h"
#include "tools/cli/pipeline/report.h"
#include "tools/cli/terminal/console.h"
#include "tools/draw/characters/drawing.h"
#include "tools/formats/format.h"
#include "tools/formats/notation/writing.h"
#include "tools/io/output.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

std::string Heading(const v1::Puzzle& puzzle, std::string_view label) {
  std::string heading(label);
  if (!puzzle.title().empty()) {
    absl::StrAppend(&heading, heading.empty() ? "" : ": ", Printable(puzzle.title()));
  }
  if (!puzzle.author().empty()) {
    absl::StrAppend(&heading, heading.empty() ? "By " : ", by ", Printable(puzzle.author()));
  }
  return heading.empty() ? "" : heading + "\n";
}

std::string PrintableLines(std::string_view text) {
  const auto append_line = [](std::string* out, std::string_view line) {
    *out += absl::StrJoin(
        absl::StrSplit(line, '\t'), "\t",
        [](std::string* fields, std::string_view field) { *fields += Printable(field); });
  };
  return absl::StrJoin(absl::StrSplit(text, '\n'), "\n", append_line);
}

bool HoldsSteps(const Format& format) {
  return format.holds_records || format.name == "line" || format.name == "grid";
}

}  // namespace

Destination::Destination(std::unique_ptr<Output> output, const Format* format, const Report& report)
    : output_(std::move(output)),
      format_(format),
      report_(&report),
      style_(format == nullptr ? TerminalStyle() : TextStyle()),
      wants_columns_(format != nullptr && format->name == "line") {}

absl::StatusOr<Destination> Destination::Open(const OutputFlags& flags, const Report& report) {
  absl::StatusOr<const Format*> format = flags.ChosenFormat();
  if (!format.ok()) return format.status();
  if (!report.result_for_records().empty() && *format != nullptr && !HoldsSteps(**format)) {
    return absl::InvalidArgumentError(absl::StrCat((*format)->name, " has no place for ",
                                                   report.result_for_records(),
                                                   "; use line, grid, jsonl, textproto or pb"));
  }
  NONET_ASSIGN_OR_RETURN(std::unique_ptr<Output> output, Output::Open(flags.path));

  if (!output->is_terminal()) {
    if (*format == nullptr) format = OutputFormatNamed("line");
  } else if (*format != nullptr && (*format)->name == "pb") {
    return absl::InvalidArgumentError("pb is binary: pipe it on, or write it with -o FILE");
  }
  Destination destination(std::move(output), *format, report);
  destination.overwrites_ = flags.overwrites;
  return destination;
}

absl::Status Destination::Append(const v1::Puzzle& puzzle, std::string_view label,
                                 std::string& out) const {
  if (wants_columns_) {
    absl::Status status = report_->AppendColumns(puzzle, out);
    if (status.ok()) out += '\n';
    return status;
  }
  if (is_for_people() || format_->name == "grid") return AppendPicture(puzzle, label, out);
  return AppendInFormat(puzzle, out);
}

absl::Status Destination::Write(std::string_view results) {
  if (results.empty()) return absl::OkStatus();
  const bool opens = !std::exchange(has_begun_, true) && format_ != nullptr;
  NONET_RETURN_IF_ERROR(output_->Write(opens ? format_->opening : ""));
  // A format keeps users' text as it is, escape codes and all.
  return is_terminal() && !is_for_people() ? output_->Write(PrintableLines(results))
                                           : output_->Write(results);
}

absl::Status Destination::Commit() {
  NONET_RETURN_IF_ERROR(output_->Write(has_begun_ && format_ != nullptr ? format_->closing : ""));
  return CommitSafely(*output_, overwrites_);
}

absl::Status Destination::AppendInFormat(const v1::Puzzle& puzzle, std::string& out) const {
  if (omits_as_read_ && holds_records()) {
    v1::Puzzle record = puzzle;
    record.clear_as_read();
    return format_->append(record, out);
  }
  if (format_->holds_solutions || !report_->ShowsSolution(puzzle))
    return format_->append(puzzle, out);
  v1::Puzzle solved = puzzle;
  solved.set_givens(puzzle.solution());
  return format_->append(solved, out);
}

absl::Status Destination::AppendPicture(const v1::Puzzle& puzzle, std::string_view label,
                                        std::string& out) const {
  Problem problem;
  NONET_RETURN_IF_ERROR(ToProblem(puzzle, problem));
  const TerminalPicture picture = report_->Illustrate(puzzle, problem, style_);
  if (is_for_people()) {
    absl::StrAppend(&out, NeedsNoNotation(puzzle) ? Heading(puzzle, label) : AsComment(label),
                    WithNotation(picture.drawing, puzzle, *problem.topology), picture.caption,
                    "\n");
    return absl::OkStatus();
  }
  // As a format, `grid` must be valid input again, so the words become comments.
  out += AsComment(Heading(puzzle, ""));
  NONET_RETURN_IF_ERROR(AppendInFormat(puzzle, out));
  absl::StrAppend(&out, AsComment(picture.caption), "\n");
  return absl::OkStatus();
}

}  // namespace nonet
