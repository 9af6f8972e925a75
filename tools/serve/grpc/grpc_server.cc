#include "tools/serve/grpc/grpc_server.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/health_check_service_interface.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "proto/service.grpc.pb.h"
#include "proto/service.pb.h"
#include "solver/status_macros.h"
#include "tools/formats/records/expansion.h"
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

template <typename Response>
using Stream = grpc::ServerReaderWriter<Response, grpc::ByteBuffer>;

absl::Status Sent(bool was_sent) {
  return was_sent ? absl::OkStatus() : absl::CancelledError("the caller left");
}

absl::Status ParseRequest(const grpc::ByteBuffer& buffer, google::protobuf::Message& request) {
  grpc::Slice bytes;
  if (!buffer.DumpToSingleSlice(&bytes).ok())
    return absl::InvalidArgumentError("the request is damaged");
  return ParseBinary({reinterpret_cast<const char*>(bytes.begin()), bytes.size()}, request);
}

// gRPC's generated service would parse a request before its size could be bounded. So this one
// takes each as bytes from a stream, which on the wire is no different from a single request.
class GrpcService final : public grpc::Service {
 public:
  explicit GrpcService(Backend& backend) : backend_(backend) {
    Add<v1::GenerateRequest, v1::GenerateResponse>("Generate");
    Add<v1::CheckRequest, v1::CheckResponse>("Check");
    Add<v1::CheckStreamRequest, v1::CheckStreamResponse>("CheckStream");
    Add<v1::SolveRequest, v1::SolveResponse>("Solve");
    Add<v1::CandidatesRequest, v1::CandidatesResponse>("Candidates");
    Add<v1::GradeRequest, v1::GradeResponse>("Grade");
    Add<v1::HintRequest, v1::HintResponse>("Hint");
    Add<v1::ExplainRequest, v1::ExplainResponse>("Explain");
    Add<v1::RepairRequest, v1::RepairResponse>("Repair");
    Add<v1::VerifyRequest, v1::VerifyResponse>("Verify");
    Add<v1::DescribeRequest, v1::DescribeResponse>("Describe");
    Add<v1::DedupeRequest, v1::DedupeResponse>("Dedupe");
    Add<v1::CageRequest, v1::CageResponse>("Cage");
    Add<v1::RulesRequest, v1::RulesResponse>("Rules");
    Add<v1::DailyRequest, v1::DailyResponse>("Daily");
  }

 private:
  template <typename Request, typename Response>
  void Add(std::string_view method) {
    const auto handle = [this, method](GrpcService* /*service*/, grpc::ServerContext* call,
                                       Stream<Response>* stream) {
      return Serve(method, *call,
                   [&](const Caller& caller) { return AnswerAll<Request>(caller, *stream); });
    };
    const std::string& path =
        paths_.emplace_back(absl::StrCat("/", v1::PuzzleService::service_full_name(), "/", method));
    AddMethod(new grpc::internal::RpcServiceMethod(
        path.c_str(), grpc::internal::RpcMethod::BIDI_STREAMING,
        new grpc::internal::BidiStreamingHandler<GrpcService, grpc::ByteBuffer, Response>(handle,
                                                                                          this)));
  }

  template <typename Request, typename Response>
  absl::Status AnswerAll(const Caller& caller, Stream<Response>& stream) {
    constexpr bool kTakesMany = std::is_same_v<Request, v1::CheckStreamRequest>;
    for (grpc::ByteBuffer buffer; stream.Read(&buffer);) {
      Request request;
      NONET_RETURN_IF_ERROR(ParseRequest(buffer, request));
      NONET_RETURN_IF_ERROR(Answer(caller, request, stream));
      if (!kTakesMany) return absl::OkStatus();
    }
    return kTakesMany ? absl::OkStatus() : absl::InvalidArgumentError("the call has no request");
  }

  template <typename Request, typename Response>
  absl::Status Answer(const Caller& caller, const Request& request, Stream<Response>& stream) {
    Response response;
    NONET_RETURN_IF_ERROR(backend_.Answer(caller, request, response));
    return Sent(stream.Write(response));
  }

  absl::Status Answer(const Caller& caller, const v1::GenerateRequest& request,
                      Stream<v1::GenerateResponse>& stream) {
    return backend_.Generate(
        caller, request, kMostGenerated,
        [&](const v1::GenerateResponse& response) { return Sent(stream.Write(response)); });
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
  std::deque<std::string> paths_;  // which gRPC does not copy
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
