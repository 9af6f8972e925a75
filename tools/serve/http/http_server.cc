#include "tools/serve/http/http_server.h"

#include <httplib.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <list>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "solver/status_macros.h"
#include "tools/serve/address.h"
#include "tools/serve/backend.h"
#include "tools/serve/http/routes.h"
#include "tools/serve/listener.h"

namespace nonet {
namespace {

constexpr size_t kLongestBody = 1 << 18;
constexpr size_t kMostConnections = 900;  // within the usual limit on open files
constexpr absl::Duration kLongestUpload = absl::Seconds(10);

// A connection keeps its thread while it is open. In a shared pool, an idle or slow one
// would make others wait.
class ThreadPerConnection final : public httplib::TaskQueue {
 public:
  bool enqueue(std::function<void()> serve) override {
    threads_.remove_if([](const std::future<void>& thread) {
      return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    if (threads_.size() >= kMostConnections) return false;
    try {
      threads_.push_back(std::async(std::launch::async, std::move(serve)));
    } catch (const std::system_error&) {
      return false;
    }
    return true;
  }

  void shutdown() override { threads_.clear(); }

 private:
  std::list<std::future<void>> threads_;
};

void Send(HttpResponse response, httplib::Response& out) {
  out.status = response.status;
  for (const auto& [name, value] : response.headers) out.set_header(name, value);
  out.set_content(std::move(response.body), response.content_type);
}

// For what cpp-httplib refuses by itself.
void ExplainRefusal(const httplib::Request& /*in*/, httplib::Response& out) {
  if (!out.body.empty()) return;
  const std::string cause = out.status == 413
                                ? absl::StrCat("the body is over ", kLongestBody, " bytes")
                                : httplib::status_message(out.status);
  Send(ErrorResponse(absl::InvalidArgumentError(cause), out.status), out);
}

class HttpServer final : public Listener {
 public:
  HttpServer(Address address, std::vector<std::string> cors_origins, Backend& backend)
      : address_(std::move(address)), cors_origins_(std::move(cors_origins)), backend_(backend) {
    server_.new_task_queue = [] { return new ThreadPerConnection; };
    // The default, SO_REUSEPORT, would silently share a port that is in use.
    server_.set_socket_options([this](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
      socket_ = socket;
    });
    server_.set_tcp_nodelay(true).set_keep_alive_max_count(100'000).set_payload_max_length(
        kLongestBody);
    server_.set_error_handler(ExplainRefusal);
    server_.set_post_routing_handler(
        [this](const httplib::Request& in, httplib::Response& out) { AllowOrigin(in, out); });
    // Route patterns are regular expressions, which recurse on long paths. So these take any path
    // of few parts.
    for (const char* path : {"/", "/:a", "/:a/:b", "/:a/:b/:c"}) {
      server_.Get(path, [this](const httplib::Request& in, httplib::Response& out) {
        Handle(in, "", out);
      });
      server_.Post(path,
                   [this](const httplib::Request& in, httplib::Response& out,
                          const httplib::ContentReader& reader) { Receive(in, reader, out); });
      server_.Options(
          path, [](const httplib::Request& /*in*/, httplib::Response& out) { out.status = 204; });
    }
  }

  ~HttpServer() override { server_.stop(); }

  absl::Status Start() {
    if (address_.port == 0) {
      address_.port = std::max(0, server_.bind_to_any_port(address_.host));
      if (address_.port == 0) return CannotListen(address_, "--http");
    } else if (!server_.bind_to_port(address_.host, address_.port)) {
      return CannotListen(address_, "--http");
    }
    listen(socket_, SOMAXCONN);  // cpp-httplib lets only five connections wait.
    thread_ = std::jthread([this] { server_.listen_after_bind(); });
    server_.wait_until_ready();
    return absl::OkStatus();
  }

  Address address() const override { return address_; }

 private:
  // Reading the body here keeps a client's default content type from having it parsed as a form.
  void Receive(const httplib::Request& in, const httplib::ContentReader& reader,
               httplib::Response& out) {
    const absl::Time deadline = absl::Now() + kLongestUpload;
    std::string body;
    const auto append = [&](const char* data, size_t length) {
      return body.append(data, length).size() <= kLongestBody && absl::Now() < deadline;
    };
    if (!in.is_multipart_form_data() && reader(append)) {
      Handle(in, std::move(body), out);
    } else {
      out.status = out.status == 413 || body.size() > kLongestBody ? 413 : 400;
    }
  }

  void Handle(const httplib::Request& in, std::string body, httplib::Response& out) {
    Send(Respond({.method = in.method,
                  .path = in.path,
                  .query = {in.params.begin(), in.params.end()},
                  .content_type = in.get_header_value("Content-Type"),
                  .accept = in.get_header_value("Accept"),
                  .authorization = in.get_header_value("Authorization"),
                  .body = std::move(body),
                  .caller = {.has_left = in.is_connection_closed}},
                 backend_),
         out);
  }

  void AllowOrigin(const httplib::Request& in, httplib::Response& out) const {
    if (cors_origins_.empty()) return;
    out.set_header("Vary", "Origin");
    const std::string origin = in.get_header_value("Origin");
    const auto allowed = std::ranges::find_if(cors_origins_, [&](const std::string& listed) {
      return listed == "*" || listed == origin;
    });
    if (allowed == cors_origins_.end()) return;
    out.set_header("Access-Control-Allow-Origin", *allowed);
    if (in.method != "OPTIONS") return;
    out.set_header("Access-Control-Allow-Methods", "GET, POST");
    out.set_header("Access-Control-Allow-Headers", "Authorization, Content-Type");
    out.set_header("Access-Control-Max-Age", "86400");
  }

  Address address_;
  std::vector<std::string> cors_origins_;
  Backend& backend_;
  httplib::Server server_;
  socket_t socket_ = -1;
  std::jthread thread_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Listener>> ServeHttp(const Address& address,
                                                    std::vector<std::string> cors_origins,
                                                    Backend& backend) {
  auto server = std::make_unique<HttpServer>(address, std::move(cors_origins), backend);
  NONET_RETURN_IF_ERROR(server->Start());
  return server;
}

}  // namespace nonet
