#include "tools/serve/pages/transfer.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/solver.h"
#include "tools/formats/format.h"
#include "tools/formats/input.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr size_t kMostRead = 10'000;
constexpr int kMostErrors = 100;

void AddError(const Place& place, std::string_view cause, v1::ReadResponse& response) {
  std::string where = place.ToString();
  if (where.starts_with("input:"))
    where = absl::StrCat(place.unit == Place::Unit::kLine ? "line " : "",
                         absl::StripLeadingAsciiWhitespace(absl::StripPrefix(where, "input:")));
  if (response.errors_size() == kMostErrors - 1)
    response.add_errors("There are more: `nonet check` lists them all.");
  if (response.errors_size() < kMostErrors)
    response.add_errors(
        Printable(where == "input" ? std::string(cause) : absl::StrCat(where, ": ", cause)));
}

void AddBatch(Batch& batch, bool checks, const Context& context, v1::ReadResponse& response) {
  batch.Unpack();
  for (const Batch::Rejection& rejection : batch.rejections())
    AddError(rejection.place, rejection.cause, response);
  const std::vector<absl::Status> statuses =
      checks ? CheckBatch(batch.puzzles(), {}, context) : std::vector<absl::Status>(batch.size());
  for (size_t i = 0; i < batch.size(); ++i)
    statuses[i].ok() ? response.add_puzzles()->Swap(&batch.puzzles()[i])
                     : AddError(batch.PlaceOf(i), statuses[i].message(), response);
}

}  // namespace

absl::StatusOr<v1::ReadResponse> ReadUpload(const v1::ReadRequest& request,
                                            const Context& context) {
  constexpr size_t kBatchSize = 1024;
  v1::ReadResponse response;
  Input input(ByteSource::FromString(request.content()), {}, context);
  for (Batch batch; !context.ShouldStop() && input.Fill(batch, kBatchSize);) {
    AddBatch(batch, request.check(), context, response);
    if (std::cmp_greater(response.puzzles_size(), kMostRead))
      return absl::InvalidArgumentError(absl::StrCat("content: it has over ", kMostRead,
                                                     " puzzles; split it, or use `nonet check`"));
  }
  if (context.ShouldStop()) return absl::DeadlineExceededError("the time limit came first");
  return response;
}

absl::StatusOr<v1::WriteResponse> WriteDownload(const v1::WriteRequest& request,
                                                const Context& context) {
  const absl::StatusOr<const Format*> format = OutputFormatNamed(request.format());
  if (!format.ok())
    return absl::InvalidArgumentError(absl::StrCat("format: ", format.status().message()));
  std::string content((*format)->opening);
  for (int number = 1; const v1::Puzzle& puzzle : request.puzzles()) {
    if (context.ShouldStop()) return absl::DeadlineExceededError("the time limit came first");
    Problem problem;
    absl::Status status = ToProblem(puzzle, problem);
    if (status.ok()) status = (*format)->append(puzzle, content);
    if (!status.ok())
      return absl::InvalidArgumentError(absl::StrCat("puzzle ", number, ": ", status.message()));
    ++number;
  }
  v1::WriteResponse response;
  response.set_content(content.append((*format)->closing));
  response.set_extension((*format)->extensions.front().empty() ? ".txt"
                                                               : (*format)->extensions.front());
  return response;
}

}  // namespace nonet
