#include "tools/serve/http/validators.h"

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "tools/serve/http/route.h"
#include "tools/serve/http/routes.h"

namespace nonet {
namespace {

// Our tags have no comma, so splitting another server's tag at one does no harm.
bool ListsTag(std::string_view field, std::string_view tag, bool accepts_weak) {
  const std::vector<std::string_view> tags = absl::StrSplit(field, ',');
  return std::ranges::any_of(tags, [&](std::string_view listed) {
    listed = absl::StripAsciiWhitespace(listed);
    return listed == "*" || absl::StripPrefix(listed, accepts_weak ? "W/" : "") == tag;
  });
}

}  // namespace

HttpResponse Validated(const HttpRequest& request, HttpResponse response) {
  const std::string tag =
      absl::StrCat("\"", absl::Hex(std::hash<std::string>()(response.body)), "\"");
  if (!request.if_match.empty() && !ListsTag(request.if_match, tag, /*accepts_weak=*/false))
    return ErrorResponse(absl::FailedPreconditionError("If-Match: the answer has another tag"),
                         412);
  response.headers["ETag"] = tag;
  if (!ListsTag(request.if_none_match, tag, /*accepts_weak=*/true)) return response;
  return {.status = 304, .content_type = "", .body = "", .headers = response.headers};
}

}  // namespace nonet
