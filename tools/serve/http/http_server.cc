#include "tools/serve/http/http_server.h"

#include <httplib.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "solver/status_macros.h"
#include "tools/serve/address.h"
#include "tools/serve/backend.h"
#include "tools/serve/http/connections.h"
#include "tools/serve/http/route.h"
#include "tools/serve/http/routes.h"
#include "tools/serve/listener.h"

namespace nonet {
namespace {

constexpr size_t kMostConnections = 900;  // within the usual limit on open files
constexpr absl::Duration kLongestHead = absl::Seconds(5);
constexpr absl::Duration kLongestBodyTime = absl::Seconds(10);  // either way

// cpp-httplib has no limit on the whole time of a request, so this replaces its connection loop.
class WatchedServer final : public httplib::Server {
 public:
  explicit WatchedServer(Connections& connections) : connections_(connections) {
    new_task_queue = [this] { return new Queue(connections_); };
  }

 private:
  class Queue final : public httplib::TaskQueue {
   public:
    explicit Queue(Connections& connections) : connections_(connections) {}
    bool enqueue(std::function<void()> serve) override {
      return connections_.Admit(std::move(serve));
    }
    void shutdown() override { connections_.AwaitAll(); }

   private:
    Connections& connections_;
  };

  bool process_and_close_socket(socket_t socket) override {
    const auto on_head = [this](httplib::Request& request) {
      request.ranges.clear();  // Answers are small, and come whole.
      connections_.AwaitClient(kLongestBodyTime);
    };
    const auto serve_request = [&](httplib::Stream& stream, bool is_last, bool& is_closed) {
      connections_.AwaitClient(kLongestHead);
      const bool is_served = process_request(stream, "", 0, "", 0, is_last, is_closed, on_head);
      connections_.AwaitClient(absl::InfiniteDuration());  // cpp-httplib ends this wait.
      return is_served && !connections_.HasTimedOut();
    };
    connections_.Open(socket);
    const bool is_served = httplib::detail::process_server_socket(
        svr_sock_, socket, keep_alive_max_count_, keep_alive_timeout_sec_,
        2 * absl::ToInt64Seconds(kLongestBodyTime), 0, write_timeout_sec_, write_timeout_usec_,
        serve_request);
    connections_.Close();
    return is_served;
  }

  Connections& connections_;
};

// A field that is sent several times means one list (RFC 9110, 5.3).
std::string ListField(const httplib::Request& in, const std::string& name) {
  const auto [first, end] = in.headers.equal_range(name);
  return absl::StrJoin(first, end, ",",
                       [](std::string* out, const auto& line) { *out += line.second; });
}

void Send(HttpResponse response, httplib::Response& out) {
  out.status = response.status;
  for (const auto& [name, value] : response.headers) out.set_header(name, value);
  if (!response.content_type.empty())
    out.set_content(std::move(response.body), response.content_type);
}

void AddStandardFields(httplib::Response& out) {
  out.set_header("Date",
                 absl::FormatTime("%a, %d %b %Y %H:%M:%S GMT", absl::Now(), absl::UTCTimeZone()));
  out.headers.erase("Accept-Ranges");
  if (out.status == 204 || out.status == 304) out.headers.erase("Content-Length");
}

absl::StatusCode CodeOfRefusal(int status) {
  if (status == 404) return absl::StatusCode::kNotFound;
  if (status == 501) return absl::StatusCode::kUnimplemented;
  return status < 500 ? absl::StatusCode::kInvalidArgument : absl::StatusCode::kInternal;
}

class HttpServer final : public Listener {
 public:
  HttpServer(Address address, OriginPolicy origins, Backend& backend)
      : address_(std::move(address)), origins_(std::move(origins)), backend_(backend) {
    // The default, SO_REUSEPORT, would silently share a port that is in use.
    server_.set_socket_options([this](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
      socket_ = socket;
    });
    server_.set_tcp_nodelay(true).set_keep_alive_max_count(100'000).set_payload_max_length(
        kLongestUpload);
    server_.set_error_handler(
        [this](const httplib::Request& in, httplib::Response& out) { ExplainRefusal(in, out); });
    // By default the exception's text would be sent in a header.
    server_.set_exception_handler([](const httplib::Request& /*in*/, httplib::Response& out,
                                     const std::exception_ptr& /*error*/) { out.status = 500; });
    server_.set_post_routing_handler([this](const httplib::Request& in, httplib::Response& out) {
      AddStandardFields(out);
      AllowOrigin(in, out);
    });
    // Only a POST has a body that matters, and only a routed request can read one.
    server_.set_pre_routing_handler([this](const httplib::Request& in, httplib::Response& out) {
      if (in.method == "POST") return httplib::Server::HandlerResponse::Unhandled;
      Handle(in, "", out);
      return httplib::Server::HandlerResponse::Handled;
    });
    // Route patterns are regular expressions, which recurse on long paths. So these take any path
    // of few parts.
    for (const char* path : {"/", "/:a", "/:a/:b", "/:a/:b/:c"}) {
      server_.Post(path,
                   [this](const httplib::Request& in, httplib::Response& out,
                          const httplib::ContentReader& reader) { Receive(in, reader, out); });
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
  size_t LongestBodyOf(const httplib::Request& in) const {
    return LongestBodyFor(in.path, in.get_header_value("Authorization"), backend_);
  }

  // Reading the body here keeps a client's default content type from having it parsed as a form.
  void Receive(const httplib::Request& in, const httplib::ContentReader& reader,
               httplib::Response& out) {
    std::string body;
    const size_t longest = LongestBodyOf(in);
    const auto append = [&](const char* data, size_t length) {
      return body.append(data, length).size() <= longest;
    };
    if (!in.is_multipart_form_data() && reader(append)) {
      Handle(in, std::move(body), out);
    } else if (out.status == 413 || body.size() > longest) {
      out.status = 413;
    } else {
      out.status = out.status == 415 || in.is_multipart_form_data() ? 415 : 400;
    }
  }

  void Handle(const httplib::Request& in, std::string body, httplib::Response& out) {
    if (const absl::Status access = origins_.Admit(ListField(in, "Host"), ListField(in, "Origin"));
        !access.ok()) {
      Send(ErrorResponse(access), out);
      return;
    }
    connections_.StartWork();
    Send(Respond({.method = in.method,
                  .path = in.path,
                  .query = {in.params.begin(), in.params.end()},
                  .content_type = in.get_header_value("Content-Type"),
                  .accept = ListField(in, "Accept"),
                  .accept_encoding = ListField(in, "Accept-Encoding"),
                  .authorization = in.get_header_value("Authorization"),
                  .if_match = ListField(in, "If-Match"),
                  .if_none_match = ListField(in, "If-None-Match"),
                  .body = std::move(body),
                  .caller = {.has_left = in.is_connection_closed}},
                 backend_),
         out);
    connections_.AwaitClient(kLongestBodyTime);
  }

  // For what cpp-httplib refuses by itself.
  void ExplainRefusal(const httplib::Request& in, httplib::Response& out) {
    if (!out.body.empty()) return;
    // It gives up on a method that it does not know before it reads the path.
    if (in.version.starts_with("HTTP/1.") && in.path.empty() && in.headers.empty())
      out.status = 501;
    if (connections_.HasTimedOut()) out.status = 408;
    const std::string cause = out.status == 413
                                  ? absl::StrCat("the body is over ", LongestBodyOf(in), " bytes")
                                  : httplib::status_message(out.status);
    Send(ErrorResponse(absl::Status(CodeOfRefusal(out.status), cause), out.status), out);
  }

  void AllowOrigin(const httplib::Request& in, httplib::Response& out) const {
    if (origins_.cors_origins.empty()) return;
    const std::string vary = out.get_header_value("Vary");
    out.headers.erase("Vary");
    out.set_header("Vary", vary.empty() ? "Origin" : vary + ", Origin");
    const std::optional<std::string> allowed = origins_.CorsEntryFor(in.get_header_value("Origin"));
    if (!allowed) return;
    out.set_header("Access-Control-Allow-Origin", *allowed);
    out.set_header("Access-Control-Expose-Headers", "ETag, Retry-After, WWW-Authenticate");
    if (in.method != "OPTIONS") return;
    out.set_header("Access-Control-Allow-Methods", "GET, POST");
    out.set_header("Access-Control-Allow-Headers", "Authorization, Content-Type, If-None-Match");
    out.set_header("Access-Control-Max-Age", "86400");
  }

  Address address_;
  OriginPolicy origins_;
  Backend& backend_;
  Connections connections_{kMostConnections};
  WatchedServer server_{connections_};
  socket_t socket_ = -1;
  std::jthread thread_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Listener>> ServeHttp(const Address& address, OriginPolicy origins,
                                                    Backend& backend) {
  auto server = std::make_unique<HttpServer>(address, std::move(origins), backend);
  NONET_RETURN_IF_ERROR(server->Start());
  return server;
}

}  // namespace nonet
