#ifndef NONET_TOOLS_SERVE_HTTP_ROUTE_H_
#define NONET_TOOLS_SERVE_HTTP_ROUTE_H_

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "google/protobuf/descriptor.h"
#include "tools/serve/backend.h"
#include "tools/serve/scheduler.h"

namespace nonet {

struct HttpRequest {
  std::string method;
  std::string path;
  std::multimap<std::string, std::string> query = {};
  std::string content_type = {};
  std::string accept = {};
  std::string accept_encoding = {};
  std::string authorization = {};
  std::string if_match = {};
  std::string if_none_match = {};
  std::string body = {};
  Caller caller = {};
};

struct HttpResponse {
  int status = 200;
  std::string content_type;
  std::string body;
  std::map<std::string, std::string> headers = {{"Cache-Control", "no-store"}};
};

struct Route {
  std::string_view name;
  std::string_view method;
  std::string_view path;  // {date} stands for a day
  std::string_view summary;
  // Null where there is no body, or where it is not a message but `content_type`.
  const google::protobuf::Descriptor* request = nullptr;
  const google::protobuf::Descriptor* response = nullptr;
  std::string_view content_type = {};
  std::string_view example = {};  // of a request
  absl::StatusOr<HttpResponse> (*handle)(const HttpRequest&, Backend&) = nullptr;

  size_t longest_body = size_t{256} << 10;

  bool is_guarded() const { return path.starts_with("/v1/"); }
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_ROUTE_H_
