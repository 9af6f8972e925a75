#include "tools/serve/grpc/grpc_server.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/health_check_service_interface.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "proto/service.grpc.pb.h"
#include "proto/service.pb.h"
#include "solver/status_macros.h"
#include "tools/io/text/printable.h"
#include "tools/serve/address.h"
#include "tools/serve/backend.h"
#include "tools/serve/listener.h"
#include "tools/serve/scheduler.h"

namespace nonet {
namespace {

constexpr uint64_t kMostGenerated = 100'000;
constexpr int kLongestMessage = 4 << 20;
constexpr int kMostThreads = 512;
constexpr size_t kMostBufferedBytes = 256 << 20;

class GrpcService final : public v1::PuzzleService::Service {
 public:
  explicit GrpcService(Backend& backend) : backend_(backend) {}

  grpc::Status Generate(grpc::ServerContext* call, const v1::GenerateRequest* request,
                        grpc::ServerWriter<v1::GenerateResponse>* writer) override {
    return Serve("Generate", *call, [&](const Caller& caller) {
      return backend_.Generate(
          caller, *request, kMostGenerated,
          [&](const v1::GenerateResponse& response) { return Sent(writer->Write(response)); });
    });
  }

  grpc::Status CheckStream(
      grpc::ServerContext* call,
      grpc::ServerReaderWriter<v1::CheckStreamResponse, v1::CheckStreamRequest>* stream) override {
    return Serve("CheckStream", *call, [&](const Caller& caller) {
      v1::CheckStreamResponse response;
      for (v1::CheckStreamRequest request; stream->Read(&request);) {
        NONET_RETURN_IF_ERROR(backend_.Answer(caller, request, response));
        NONET_RETURN_IF_ERROR(Sent(stream->Write(response)));
      }
      return absl::OkStatus();
    });
  }

  grpc::Status Check(grpc::ServerContext* call, const v1::CheckRequest* request,
                     v1::CheckResponse* response) override {
    return Exchange("Check", *call, *request, *response);
  }
  grpc::Status Solve(grpc::ServerContext* call, const v1::SolveRequest* request,
                     v1::SolveResponse* response) override {
    return Exchange("Solve", *call, *request, *response);
  }

  grpc::Status Candidates(grpc::ServerContext* call, const v1::CandidatesRequest* request,
                          v1::CandidatesResponse* response) override {
    return Exchange("Candidates", *call, *request, *response);
  }
  grpc::Status Grade(grpc::ServerContext* call, const v1::GradeRequest* request,
                     v1::GradeResponse* response) override {
    return Exchange("Grade", *call, *request, *response);
  }
  grpc::Status Hint(grpc::ServerContext* call, const v1::HintRequest* request,
                    v1::HintResponse* response) override {
    return Exchange("Hint", *call, *request, *response);
  }
  grpc::Status Daily(grpc::ServerContext* call, const v1::DailyRequest* request,
                     v1::DailyResponse* response) override {
    return Exchange("Daily", *call, *request, *response);
  }

 private:
  static absl::Status Sent(bool was_sent) {
    return was_sent ? absl::OkStatus() : absl::CancelledError("the caller left");
  }

  template <typename Request, typename Response>
  grpc::Status Exchange(std::string_view method, grpc::ServerContext& call, const Request& request,
                        Response& response) {
    return Serve(method, call,
                 [&](const Caller& caller) { return backend_.Answer(caller, request, response); });
  }

  grpc::Status Serve(std::string_view method, grpc::ServerContext& call,
                     absl::FunctionRef<absl::Status(const Caller&)> work) {
    const absl::Time start = absl::Now();
    const auto header = call.client_metadata().find("authorization");
    absl::Status status =
        backend_.Authorize(header == call.client_metadata().end()
                               ? ""
                               : std::string_view(header->second.data(), header->second.size()));
    if (status.ok()) {
      status = work({.deadline = absl::FromChrono(call.deadline()),
                     .has_left = [&] { return call.IsCancelled(); },
                     .hang_up = [&] { call.TryCancel(); }});
    }
    backend_.metrics().Count("grpc", method, status.code(), absl::Now() - start);
    return {static_cast<grpc::StatusCode>(status.code()), Printable(status.message())};
  }

  Backend& backend_;
};

class GrpcServer final : public Listener {
 public:
  GrpcServer(Address address, absl::Duration grace, Backend& backend)
      : address_(std::move(address)), grace_(grace), service_(backend) {}

  ~GrpcServer() override {
    if (server_ == nullptr) return;
    server_->GetHealthCheckService()->Shutdown();
    server_->Shutdown(absl::ToChronoTime(absl::Now() + grace_));
  }

  absl::Status Start(const TlsKeys& tls) {
    grpc::EnableDefaultHealthCheckService(true);
    grpc::reflection::InitProtoReflectionServerBuilderPlugin();
    grpc::SslServerCredentialsOptions keys;
    keys.pem_key_cert_pairs.push_back({tls.key, tls.certificate});
    int port = 0;
    grpc::ServerBuilder builder;
    builder
        .AddListeningPort(
            address_.Text(),
            tls.key.empty() ? grpc::InsecureServerCredentials() : grpc::SslServerCredentials(keys),
            &port)
        .AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0)
        .SetMaxReceiveMessageSize(kLongestMessage)
        .SetResourceQuota(
            grpc::ResourceQuota().SetMaxThreads(kMostThreads).Resize(kMostBufferedBytes))
        .RegisterService(&service_);
    server_ = builder.BuildAndStart();
    if (server_ == nullptr)
      return CannotListen(address_, tls.key.empty()
                                        ? "--grpc"
                                        : "--grpc, or else mend the TLS certificate and key");
    server_->GetHealthCheckService()->SetServingStatus(v1::PuzzleService::service_full_name(),
                                                       true);
    address_.port = port;
    return absl::OkStatus();
  }

  Address address() const override { return address_; }

 private:
  Address address_;
  absl::Duration grace_;
  GrpcService service_;
  std::unique_ptr<grpc::Server> server_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Listener>> ServeGrpc(const Address& address, const TlsKeys& tls,
                                                    absl::Duration grace, Backend& backend) {
  auto server = std::make_unique<GrpcServer>(address, grace, backend);
  NONET_RETURN_IF_ERROR(server->Start(tls));
  return server;
}

}  // namespace nonet
