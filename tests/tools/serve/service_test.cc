#include <nlohmann/json.hpp>

#include <array>
#include <atomic>
#include <future>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/service.pb.h"
#include "proto/web.pb.h"
#include "tools/serve/backend.h"
#include "tools/serve/http/negotiation.h"
#include "tools/serve/http/route.h"
#include "tools/serve/http/routes.h"
#include "tools/serve/scheduler.h"

namespace nonet {
namespace {

using Json = nlohmann::json;
using ::testing::HasSubstr;

// Classic and rated over 11, which takes far longer to find than any test waits.
constexpr std::string_view kEndlessOrder = R"({"count": 5, "options": {"minRating": 11.5}})";

HttpResponse Post(Backend& backend, std::string path, std::string_view body, Caller caller = {}) {
  return Respond({.method = "POST",
                  .path = std::move(path),
                  .body = std::string(body),
                  .caller = std::move(caller)},
                 backend);
}

void ExpectConforms(const Json& value, const Json& schema, const Json& document) {
  if (schema.contains("allOf")) {
    ExpectConforms(value, schema["allOf"].front(), document);
    return;
  }
  if (schema.contains("$ref")) {
    ExpectConforms(value,
                   document.at(Json::json_pointer(schema["$ref"].get<std::string>().substr(1))),
                   document);
    return;
  }
  const std::string type = schema.at("type");
  ASSERT_EQ(value.type_name(), type == "integer" ? "number" : type) << value;
  if (schema.contains("enum")) {
    EXPECT_THAT(schema["enum"].get<std::vector<std::string>>(),
                testing::Contains(value.get<std::string>()));
  }
  for (const auto& item : value.items()) {
    if (value.is_array())
      ExpectConforms(item.value(), schema.at("items"), document);
    else if (schema.contains("additionalProperties"))
      ExpectConforms(item.value(), schema["additionalProperties"], document);
    else if (value.is_object())
      ExpectConforms(item.value(), schema.at("properties").at(item.key()), document);
  }
}

HttpRequest ExampleOf(const std::string& path, const std::string& method, const Json& operation,
                      const Json& document) {
  HttpRequest request = {.method = absl::AsciiStrToUpper(method), .path = path};
  for (const Json& parameter : operation.value("parameters", Json::array())) {
    const Json& example = parameter["example"];
    const std::string text = example.is_string() ? example.get<std::string>() : example.dump();
    if (parameter["in"] == "path")
      request.path = absl::StrReplaceAll(path, {{"{date}", text}});
    else
      request.query.emplace(parameter["name"], text);
  }
  if (operation.contains("requestBody")) {
    const Json& content = operation["requestBody"]["content"]["application/json"];
    ExpectConforms(content["example"], content["schema"], document);
    request.body = content["example"].dump();
  }
  return request;
}

TEST(ServiceTest, TheOpenApiDescriptionIsTrue) {
  Backend backend({.token = "secret", .limits = {.time = absl::Minutes(10)}});
  const Json document =
      Json::parse(Respond({.method = "GET", .path = "/openapi.json"}, backend).body);
  ASSERT_EQ(document["paths"].size(), Routes().size());
  v1::OpenRoomRequest opening;
  v1::RoomView room;
  opening.set_name("Host");
  ASSERT_TRUE(backend.Answer({}, opening, room).ok());
  for (const auto& [path, methods] : document["paths"].items()) {
    SCOPED_TRACE(path);
    const Json& operation = methods.front();
    HttpRequest request = ExampleOf(path, methods.begin().key(), operation, document);
    absl::StrReplaceAll({{"ROOM", room.room()}, {"KEY", room.key()}}, &request.body);
    EXPECT_EQ(Respond(request, backend).status, operation.contains("security") ? 401 : 200);
    request.authorization = "Bearer secret";
    const HttpResponse response = Respond(request, backend);
    ASSERT_EQ(response.status, 200) << response.body;
    const Json& content = operation["responses"]["200"]["content"].at(response.content_type);
    if (!content.contains("schema")) continue;
    ExpectConforms(Json::parse(response.body), content["schema"], document);
    ExpectConforms(content["example"], content["schema"], document);
  }
}

TEST(ServiceTest, ABadRequestNamesItsField) {
  Backend backend({});
  for (
      const auto& [path, body, field] : std::vector<std::array<std::string, 3>>{
          {"/v1/check", R"({"puzzle": {"givens": "123"}})", "givens"},
          {"/v1/solve", R"({"puzle": {}})", "puzle"},
          {"/v1/generate", R"({"options": {"levels": ["hrad"]}})", "levels"},
          {"/v1/verify", R"({"puzzle": {"size": 4}, "entries": "12"})", "entries"},
          {"/v1/describe", R"({"puzzle": {"size": 4}, "language": "xx"})", "language"},
          {"/v1/clues",
           R"({"puzzle": {"size": 4}, "add": {"kind": "x-sum", "value": "3", "cells": [0], "direction": 99999999}})",
           "direction"},
          {"/v1/grade", "{\"puzzle\": \xff", "JSON"},
          {"/v1/hint", R"({"language": "xx"})", "language"},
          {"/v1/generate", R"({"count": 1001})", "count"},
          {"/v1/render", R"({"width": -1})", "width"}}) {
    const HttpResponse response = Post(backend, path, body);
    EXPECT_EQ(response.status, 400) << path;
    EXPECT_THAT(Json::parse(response.body)["error"]["message"].get<std::string>(),
                HasSubstr(field));
  }
  for (const char* date : {"2027-02-30", "2027-1-31", "today", ""})
    EXPECT_EQ(Respond({.method = "GET", .path = absl::StrCat("/v1/daily/", date)}, backend).status,
              400)
        << date;
  EXPECT_THAT(Respond({.method = "GET", .path = "/v1/daily/2027-01-31.png"}, backend).body,
              HasSubstr("only .svg"));
}

TEST(ServiceTest, ARecordBringsItsOwnRuleAndNamesItsCells) {
  Backend backend({});
  constexpr std::string_view kBody = R"({"puzzle": {"givens": "..343412..434321",
      "definitions": [{"name": "falling", "lines": ["shape line", "neighbours a > b"]}],
      "constraints": [{"defined": {"kind": "falling", "cells": ["r1c1", "r1c2"]}}]}})";
  for (const char* path : {"/v1/check", "/v1/solve", "/v1/grade"}) {
    const Json puzzle = Json::parse(Post(backend, path, kBody).body)["puzzle"];
    EXPECT_EQ(puzzle["solution"], "2134341212434321") << path;
    EXPECT_EQ(puzzle["definitions"][0]["lines"][1], "neighbours a > b") << path;
  }
  for (const char* path : {"/v1/hint", "/v1/render", "/v1/board"})
    EXPECT_EQ(Post(backend, path, kBody).status, 200) << path;
  EXPECT_EQ(Json::parse(Post(backend, "/v1/clues", kBody).body)["kinds"][0]["label"],
            "Falling line");
  EXPECT_THAT(Post(backend, "/v1/check", absl::StrReplaceAll(kBody, {{"a > b", "a >"}})).body,
              HasSubstr("mistake in line 2"));
}

TEST(ServiceTest, ASelectionBecomesAClueOfAnyForm) {
  Backend backend({});
  for (const auto& [clue, answer] : std::vector<std::array<std::string, 2>>{
           {R"("kind": "cage", "value": "7", "cells": [0, 1])", "Cage 7 at r1c1"},
           {R"("kind": "anti-knight")", "RULE_ANTI_KNIGHT"},
           {R"("kind": "odd", "cells": [0, 1])", "Odd cell at r1c2"},
           {R"("kind": "arrow", "groupSizes": "2", "cells": [0, 1, 2, 3])",
            R"("bulb":[0,1],"cells":[2,3])"},
           {R"("kind": "clone", "cells": [0, 1, 30, 31])", R"("cells":[0,1],"copy":[30,31])"},
           {R"("kind": "equal-sums", "groupSizes": "1 2", "cells": [0, 3, 4, 30, 31])",
            R"("groupSizes":[1,2,2])"},
           {R"("kind": "quadruple", "value": "138", "cells": [0, 1, 9, 10])",
            R"("digits":[1,3,8])"},
           {R"("kind": "numbered-room", "value": "3", "cells": [1, 10])", "DIRECTION_DOWN"},
           {R"("kind": "sandwich", "value": "3", "cells": [1, 30])", "has no direction"},
           {R"("kind": "sum-dot", "cells": [0, 1])", "give the clue's number"},
           {R"("kind": "nabner", "cells": [0, 2])", "it cannot go there"},
           {R"("kind": "nabner", "cells": [0, 81])", "cells that the puzzle lacks"},
           {R"("kind": "nabner")", "Drag along it"},
           {R"("kind": "snake")", "no kind of clue is called"}}) {
    EXPECT_THAT(
        Post(backend, "/v1/clues", absl::StrCat(R"({"puzzle": {"size": 9}, "add": {)", clue, "}}"))
            .body,
        HasSubstr(answer));
  }
}

TEST(ServiceTest, LongRequestsQueueWithinBoundsAndDelayNoShortOne) {
  Backend backend({.limits = {.threads = 1, .time = absl::Minutes(10)}});
  std::atomic<bool> have_left = false;
  std::vector<std::future<HttpResponse>> long_ones;
  long_ones.reserve(9);
  for (int i = 0; i < 9; ++i) {
    long_ones.push_back(std::async(std::launch::async, [&] {
      return Post(backend, "/v1/generate", kEndlessOrder,
                  {.has_left = [&] { return have_left.load(); }});
    }));
  }
  while (!absl::StrContains(backend.MetricsText(), R"(lane="long",state="waiting"} 8)"))
    absl::SleepFor(absl::Milliseconds(5));
  EXPECT_EQ(Post(backend, "/v1/generate", kEndlessOrder).status, 429);
  // A slow machine may push even this out of its short turn, so it tries as a client would.
  HttpResponse response;
  do {
    response = Post(backend, "/v1/solve", R"({"puzzle": {"givens": "1..4.4.22.4.4..1"}})");
  } while (response.status == 429);
  EXPECT_THAT(response.body, HasSubstr(R"("solution":"1234341221434321")"));

  have_left = true;
  for (std::future<HttpResponse>& result : long_ones) EXPECT_EQ(result.get().status, 499);
  EXPECT_EQ(Post(backend, "/v1/generate", kEndlessOrder,
                 {.deadline = absl::Now() + absl::Milliseconds(100)})
                .status,
            504);
}

TEST(ServiceTest, ConcurrentCallersGetTheSameDailyPuzzles) {
  const auto week = [](Backend& backend) {
    std::vector<std::string> bodies;
    for (int day = 1; day <= 7; ++day) {
      bodies.push_back(
          Respond({.method = "GET", .path = absl::StrCat("/v1/daily/2026-01-0", day)}, backend)
              .body);
    }
    return bodies;
  };
  Backend shared({.seed = 5, .limits = {.threads = 2}});
  std::vector<std::future<std::vector<std::string>>> callers(4);
  for (auto& caller : callers) caller = std::async(std::launch::async, week, std::ref(shared));
  Backend replica({.seed = 5});
  const std::vector<std::string> expected = week(replica);
  EXPECT_EQ(std::set(expected.begin(), expected.end()).size(), 7);
  for (auto& caller : callers) EXPECT_EQ(caller.get(), expected);
  Backend other({.seed = 6});
  EXPECT_NE(week(other), expected);
}

TEST(Negotiation, FollowsWeightsAndIgnoresCaseAndParameters) {
  EXPECT_TRUE(IsProtobuf("Application/X-Protobuf; proto=a"));
  EXPECT_FALSE(IsProtobuf("application/json; note=protobuf"));
  EXPECT_TRUE(PrefersProtobuf("APPLICATION/PROTOBUF", ""));
  EXPECT_TRUE(PrefersProtobuf("*/*", "application/x-protobuf"));
  EXPECT_TRUE(PrefersProtobuf("application/json;Q=0, */*", ""));
  EXPECT_FALSE(PrefersProtobuf("*/*", ""));
  EXPECT_FALSE(PrefersProtobuf("application/json", "application/x-protobuf"));
  EXPECT_FALSE(PrefersProtobuf("application/x-protobuf;q=0", "application/x-protobuf"));
  EXPECT_FALSE(PrefersProtobuf("application/x-protobuf; q=0.5, application/*", ""));
}

}  // namespace
}  // namespace nonet
