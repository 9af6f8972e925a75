// The backend's answers to the routes of web.proto.

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/clock.h"
#include "generator/generator.h"
#include "proto/web.pb.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "tools/serve/backend.h"
#include "tools/serve/pages/clue_editing.h"
#include "tools/serve/pages/studio.h"
#include "tools/serve/pages/transfer.h"
#include "tools/serve/scheduler.h"
#include "tools/web/board/board_record.h"

namespace nonet {
namespace {

template <typename Response>
absl::Status Keep(absl::StatusOr<Response> result, Response& response) {
  NONET_ASSIGN_OR_RETURN(response, std::move(result));
  return absl::OkStatus();
}

}  // namespace

absl::Status Backend::Answer(const Caller& caller, const v1::BoardRequest& request,
                             v1::BoardResponse& response) {
  return scheduler_.Run(caller, [&](const Context& /*context*/) {
    return Keep(BoardOf(request.puzzle()), *response.mutable_board());
  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::CluesRequest& request,
                             v1::CluesResponse& response) {
  return scheduler_.Run(
      caller, [&](const Context& /*context*/) { return Keep(EditClues(request), response); });
}

absl::Status Backend::Answer(const Caller& caller, const v1::ReadRequest& request,
                             v1::ReadResponse& response) {
  return scheduler_.Run(
      caller, [&](const Context& context) { return Keep(ReadUpload(request, context), response); });
}

absl::Status Backend::Answer(const Caller& caller, const v1::WriteRequest& request,
                             v1::WriteResponse& response) {
  return scheduler_.Run(caller, [&](const Context& context) {
    return Keep(WriteDownload(request, context), response);
  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::BookRequest& request,
                             v1::BookResponse& response) {
  return scheduler_.RunLong(caller, [&](const Context& context) {
    return WithoutRetry(Keep(MakeRequestedBook(request, context), response));
  });
}

absl::Status Backend::Answer(const Caller& caller, const v1::OpenRoomRequest& request,
                             v1::RoomView& response) {
  NONET_RETURN_IF_ERROR(rooms_.CheckOpenable(request.name(), absl::Now()));
  v1::GenerateRequest order;
  *order.mutable_options() = request.options();
  return Generate(caller, order, 1, [&](const v1::GenerateResponse& made) {
    return Keep(rooms_.Open(request.name(), made.puzzles(0), absl::Now()), response);
  });
}

absl::Status Backend::Answer(const Caller& /*caller*/, const v1::JoinRoomRequest& request,
                             v1::RoomView& response) {
  return Keep(rooms_.Join(request, absl::Now()), response);
}

absl::Status Backend::Answer(const Caller& /*caller*/, const v1::VisitRoomRequest& request,
                             v1::RoomView& response) {
  return Keep(rooms_.Visit(request, absl::Now()), response);
}

}  // namespace nonet
