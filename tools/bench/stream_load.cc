// Streams a file of puzzles through a server's CheckStream for ten seconds, a batch at a time,
// verifies the answers, and prints the rate and the latency of a batch.

#include <grpcpp/grpcpp.h>

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "proto/puzzle.pb.h"
#include "proto/service.grpc.pb.h"
#include "proto/service.pb.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/formats/input.h"

namespace nonet {
namespace {

constexpr size_t kBatchSize = 1000;

absl::Status Load(const std::string& address, const std::string& path) {
  NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> puzzles, ReadAll(path));
  std::vector<v1::CheckStreamRequest> batches((puzzles.size() + kBatchSize - 1) / kBatchSize);
  for (size_t i = 0; i < puzzles.size(); ++i) *batches[i / kBatchSize].add_puzzles() = puzzles[i];
  for (const absl::Status& status : CheckBatch(puzzles)) NONET_RETURN_IF_ERROR(status);

  const auto stub =
      v1::PuzzleService::NewStub(grpc::CreateChannel(address, grpc::InsecureChannelCredentials()));
  grpc::ClientContext call;
  const auto stream = stub->CheckStream(&call);
  v1::CheckStreamResponse response;
  std::vector<absl::Duration> latencies;
  size_t checked = 0;
  const absl::Time start = absl::Now();
  for (absl::Time sent = start; sent < start + absl::Seconds(10); sent = absl::Now()) {
    if (!stream->Write(batches[latencies.size() % batches.size()]) || !stream->Read(&response))
      return absl::UnavailableError(stream->Finish().error_message());
    latencies.push_back(absl::Now() - sent);
    for (const v1::Puzzle& answer : response.puzzles()) {
      if (answer.solution() != puzzles[checked++ % puzzles.size()].solution())
        return absl::DataLossError("a wrong answer");
    }
  }
  const double rate = static_cast<double>(checked) / absl::ToDoubleSeconds(absl::Now() - start);
  std::ranges::sort(latencies);
  std::cout << absl::StrFormat(
      "%.0f checks a second; a batch takes %v at the median and %v at the 99th percentile\n", rate,
      latencies[latencies.size() / 2], latencies[latencies.size() * 99 / 100]);
  stream->WritesDone();
  return stream->Finish().ok() ? absl::OkStatus()
                               : absl::UnavailableError("the stream ended badly");
}

}  // namespace
}  // namespace nonet

int main(int argc, char** argv) {
  const absl::Status status = argc == 3
                                  ? nonet::Load(argv[1], argv[2])
                                  : absl::InvalidArgumentError("usage: stream_load HOST:PORT FILE");
  if (!status.ok()) std::cerr << status.message() << "\n";
  return status.ok() ? 0 : 2;
}
