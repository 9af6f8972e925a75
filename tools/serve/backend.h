#ifndef NONET_TOOLS_SERVE_BACKEND_H_
#define NONET_TOOLS_SERVE_BACKEND_H_

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "generator/results/refresh.h"
#include "proto/puzzle.pb.h"
#include "proto/service.pb.h"
#include "proto/web.pb.h"
#include "solver/context.h"
#include "tools/draw/paint/typesetter.h"
#include "tools/serve/metrics.h"
#include "tools/serve/pages/rooms.h"
#include "tools/serve/scheduler.h"

namespace nonet {

struct BackendOptions {
  absl::StatusOr<uint64_t> seed = 0;  // of the daily puzzles, or why there are none
  int generator_version = 0;
  uint64_t days_ahead = 1;  // of today in UTC, for the last daily puzzle
  std::string token = {};   // empty to let everyone in
  WorkLimits limits = {};
};

inline constexpr int kMostInBatch = 10'000;

// The one implementation behind gRPC and HTTP. Safe to call from any thread.
class Backend {
 public:
  using Deliver = absl::FunctionRef<absl::Status(const v1::GenerateResponse&)>;

  explicit Backend(BackendOptions options)
      : options_(std::move(options)), scheduler_(options_.limits) {}

  bool has_token() const { return !options_.token.empty(); }
  absl::Duration time_limit() const { return options_.limits.time; }
  // Takes the value of an Authorization header.
  absl::Status Authorize(std::string_view authorization) const;

  absl::Status Generate(const Caller& caller, const v1::GenerateRequest& request, uint64_t most,
                        Deliver deliver);
  absl::Status Answer(const Caller& caller, const v1::CheckRequest& request,
                      v1::CheckResponse& response);
  absl::Status Answer(const Caller& caller, const v1::CheckStreamRequest& request,
                      v1::CheckStreamResponse& response);
  absl::Status Answer(const Caller& caller, const v1::SolveRequest& request,
                      v1::SolveResponse& response);
  absl::Status Answer(const Caller& caller, const v1::CandidatesRequest& request,
                      v1::CandidatesResponse& response);
  absl::Status Answer(const Caller& caller, const v1::GradeRequest& request,
                      v1::GradeResponse& response);
  absl::Status Answer(const Caller& caller, const v1::HintRequest& request,
                      v1::HintResponse& response);
  absl::Status Answer(const Caller& caller, const v1::DailyRequest& request,
                      v1::DailyResponse& response);
  absl::Status Answer(const Caller& caller, const v1::ExplainRequest& request,
                      v1::ExplainResponse& response);
  absl::Status Answer(const Caller& caller, const v1::RepairRequest& request,
                      v1::RepairResponse& response);
  absl::Status Answer(const Caller& caller, const v1::VerifyRequest& request,
                      v1::VerifyResponse& response);
  absl::Status Answer(const Caller& caller, const v1::DescribeRequest& request,
                      v1::DescribeResponse& response);
  absl::Status Answer(const Caller& caller, const v1::DedupeRequest& request,
                      v1::DedupeResponse& response);
  absl::Status Answer(const Caller& caller, const v1::CageRequest& request,
                      v1::CageResponse& response);
  static absl::Status Answer(const Caller& caller, const v1::RulesRequest& request,
                             v1::RulesResponse& response);
  // For the web pages.
  absl::Status Answer(const Caller& caller, const v1::BoardRequest& request,
                      v1::BoardResponse& response);
  absl::Status Answer(const Caller& caller, const v1::CluesRequest& request,
                      v1::CluesResponse& response);
  absl::Status Answer(const Caller& caller, const v1::ReadRequest& request,
                      v1::ReadResponse& response);
  absl::Status Answer(const Caller& caller, const v1::WriteRequest& request,
                      v1::WriteResponse& response);
  absl::Status Answer(const Caller& caller, const v1::BookRequest& request,
                      v1::BookResponse& response);
  absl::Status Answer(const Caller& caller, const v1::OpenRoomRequest& request,
                      v1::RoomView& response);
  absl::Status Answer(const Caller& caller, const v1::JoinRoomRequest& request,
                      v1::RoomView& response);
  absl::Status Answer(const Caller& caller, const v1::VisitRoomRequest& request,
                      v1::RoomView& response);

  absl::StatusOr<std::string> Render(const Caller& caller, const v1::RenderRequest& request);

  Metrics& metrics() { return metrics_; }
  std::string MetricsText() const { return metrics_.Text(scheduler_); }

 private:
  using Job = absl::FunctionRef<absl::StatusOr<v1::Puzzle>(const Context&)>;
  using RecordJob = absl::FunctionRef<absl::StatusOr<v1::Puzzle>(v1::Puzzle, const Context&)>;
  using BatchJob = absl::FunctionRef<absl::Status(std::vector<v1::Puzzle>, const Context&)>;

  // RESOURCE_EXHAUSTED would tell a client to try again, to the same end.
  static absl::Status WithoutRetry(const absl::Status& status);
  absl::Status Fill(const Caller& caller, v1::Puzzle& result, Job job);
  // The same, for a job that passes on what the caller's record says of its puzzle.
  absl::Status FillFrom(const Caller& caller, const v1::Puzzle& record, v1::Puzzle& result,
                        RecordJob job, const RefreshOptions& options = {});
  absl::Status RunOnBatch(const Caller& caller,
                          const google::protobuf::RepeatedPtrField<v1::Puzzle>& records,
                          BatchJob job);

  const BackendOptions options_;
  Scheduler scheduler_;
  Metrics metrics_;
  Rooms rooms_;
  std::mutex dailies_mutex_;
  std::map<uint64_t, v1::Puzzle> dailies_;  // by seed
  std::mutex typesetter_mutex_;
  std::unique_ptr<Typesetter> typesetter_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_BACKEND_H_
