#include "tools/serve/pages/transfer.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "generator/results/refresh.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/formats/format.h"
#include "tools/formats/input.h"
#include "tools/formats/writer.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/limits.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr size_t kMostRead = 10'000;
constexpr int kMostErrors = 100;

constexpr std::string_view kUnnamed = "input";

// Empty for the whole of an input that has no name.
std::string NameOfPlace(const Place& place) {
  if (place.input != kUnnamed) return place.ToString();
  if (place.number == 0 || place.unit == Place::Unit::kNone) return "";
  return absl::StrCat(place.unit == Place::Unit::kLine ? "line " : "record ", place.number);
}

void AddError(const Place& place, std::string_view cause, v1::ReadResponse& response) {
  const std::string where = NameOfPlace(place);
  response.set_error_count(response.error_count() + 1);
  if (response.errors_size() == kMostErrors - 1)
    response.add_errors("There are more: `nonet check` lists them all.");
  if (response.errors_size() < kMostErrors)
    response.add_errors(
        Printable(where.empty() ? std::string(cause) : absl::StrCat(where, ": ", cause)));
}

void AddBatch(Batch& batch, bool checks, const Context& context, v1::ReadResponse& response) {
  batch.Unpack();
  for (const Batch::Rejection& rejection : batch.rejections())
    AddError(rejection.place, rejection.cause, response);
  RefreshBatch(batch.puzzles(), {}, context);
  std::vector<absl::Status> statuses(batch.size());
  if (checks) {
    statuses = CheckBatch(batch.puzzles(), {}, context);
  } else {
    std::ranges::transform(batch.puzzles(), statuses.begin(), Validate);
  }
  for (size_t i = 0; i < batch.size(); ++i) {
    if (!statuses[i].ok()) {
      AddError(batch.PlaceOf(i), statuses[i].message(), response);
      continue;
    }
    response.add_puzzles()->Swap(&batch.puzzles()[i]);
    response.add_places(NameOfPlace(batch.PlaceOf(i)));
  }
}

}  // namespace

absl::StatusOr<v1::ReadResponse> ReadUpload(const v1::ReadRequest& request,
                                            const Context& context) {
  constexpr size_t kBatchSize = 1024;
  v1::ReadResponse response;
  size_t bulk = 0;
  ReadOptions options;
  if (!request.format().empty()) {
    NONET_ASSIGN_OR_RETURN(options.format, At("format", InputFormatNamed(request.format())));
  }
  Input input(ByteSource::FromString(request.content()), options, context,
              request.name().empty() ? kUnnamed : request.name());
  for (Batch batch; !context.ShouldStop() && input.Fill(batch, kBatchSize);) {
    bulk += batch.bulk();
    if (bulk > kMaxExpandedBytes)
      return absl::InvalidArgumentError(
          "content: it is too large once unpacked; split it, or use `nonet check`");
    AddBatch(batch, request.check(), context, response);
    if (std::cmp_greater(response.puzzles_size(), kMostRead))
      return absl::InvalidArgumentError(absl::StrCat("content: it has over ", kMostRead,
                                                     " puzzles; split it, or use `nonet check`"));
  }
  if (context.ShouldStop()) return absl::DeadlineExceededError("the time limit came first");
  if (std::ranges::all_of(response.places(), &std::string::empty)) response.clear_places();
  return response;
}

absl::StatusOr<v1::WriteResponse> WriteDownload(const v1::WriteRequest& request,
                                                const Context& context) {
  NONET_ASSIGN_OR_RETURN(const Format* const format,
                         At("format", OutputFormatNamed(request.format())));
  v1::WriteResponse response;
  std::vector<v1::Puzzle> puzzles(request.puzzles().begin(), request.puzzles().end());
  if (request.check()) {
    RefreshBatch(puzzles, {}, context);
    CheckBatch(puzzles, {}, context);
  }
  const auto name_of = [](size_t index) { return absl::StrCat("puzzle ", index + 1); };
  NONET_ASSIGN_OR_RETURN(*response.mutable_content(), FileOf(puzzles, *format, name_of, context));
  response.set_extension(format->extensions.front().empty() ? ".txt" : format->extensions.front());
  return response;
}

}  // namespace nonet
