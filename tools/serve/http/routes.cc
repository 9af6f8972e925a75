#include "tools/serve/http/routes.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "google/protobuf/json/json.h"
#include "proto/puzzle.pb.h"
#include "proto/service.pb.h"
#include "proto/web.pb.h"
#include "solver/status_macros.h"
#include "tools/formats/records/expansion.h"
#include "tools/formats/records/jsonl.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"
#include "tools/serve/backend.h"
#include "tools/serve/http/negotiation.h"
#include "tools/serve/http/openapi.h"
#include "tools/serve/http/page_files.h"
#include "tools/serve/http/route.h"
#include "tools/serve/http/validators.h"

namespace nonet {
namespace {

using google::protobuf::Message;

constexpr uint64_t kMostGenerated = 1000;
constexpr std::string_view kJson = "application/json";
constexpr std::string_view kProtobuf = "application/x-protobuf";
constexpr std::string_view kSvg = "image/svg+xml";
constexpr std::string_view kMetrics = "text/plain; version=0.0.4";

absl::Status Parse(const HttpRequest& request, Message& message) {
  if (!request.query.empty())
    return absl::InvalidArgumentError("this route takes its fields in the body, not the query");
  if (IsProtobuf(request.content_type)) return ParseBinary(request.body, message);
  return ParseJson(request.body.empty() ? "{}" : request.body, message, /*takes_tokens=*/true);
}

absl::StatusOr<HttpResponse> Reply(const HttpRequest& request, const Message& message) {
  if (PrefersProtobuf(request.accept, request.content_type))
    return HttpResponse{200, std::string(kProtobuf), message.SerializeAsString()};
  HttpResponse response = {200, std::string(kJson), ""};
  NONET_RETURN_IF_ERROR(google::protobuf::json::MessageToJsonString(message, &response.body));
  response.body += '\n';
  return response;
}

template <typename Request, typename Response>
absl::StatusOr<HttpResponse> Exchange(const HttpRequest& http, Backend& backend) {
  Request request;
  Response response;
  NONET_RETURN_IF_ERROR(Parse(http, request));
  NONET_RETURN_IF_ERROR(backend.Answer(http.caller, request, response));
  return Reply(http, response);
}

template <typename Request, typename Response>
Route PuzzleRoute(std::string_view name, std::string_view path, std::string_view summary) {
  return {name,
          "POST",
          path,
          summary,
          Request::descriptor(),
          Response::descriptor(),
          {},
          R"({"puzzle": {"givens": "1..4.4.22.4.4..1"}})",
          Exchange<Request, Response>};
}

template <typename Request, typename Response>
Route PostRoute(std::string_view name, std::string_view path, std::string_view summary,
                std::string_view example, size_t longest_body = Route().longest_body) {
  Route route = PuzzleRoute<Request, Response>(name, path, summary);
  route.example = example;
  route.longest_body = longest_body;
  return route;
}

Route GetRoute(std::string_view name, std::string_view path, std::string_view summary,
               decltype(Route::handle) handle, std::string_view content_type,
               const google::protobuf::Descriptor* response = nullptr) {
  return {name, "GET", path, summary, nullptr, response, content_type, {}, handle};
}

absl::StatusOr<HttpResponse> GenerateAll(const HttpRequest& http, Backend& backend) {
  v1::GenerateRequest request;
  v1::GenerateResponse all;
  NONET_RETURN_IF_ERROR(Parse(http, request));
  NONET_RETURN_IF_ERROR(
      backend.Generate(http.caller, request, kMostGenerated, [&](const v1::GenerateResponse& part) {
        all.MergeFrom(part);
        return absl::OkStatus();
      }));
  return Reply(http, all);
}

absl::StatusOr<HttpResponse> SvgOf(const HttpRequest& http, const v1::RenderRequest& request,
                                   Backend& backend) {
  NONET_ASSIGN_OR_RETURN(std::string svg, backend.Render(http.caller, request));
  return HttpResponse{200, std::string(kSvg), std::move(svg)};
}

absl::StatusOr<HttpResponse> RenderPosted(const HttpRequest& http, Backend& backend) {
  v1::RenderRequest request;
  NONET_RETURN_IF_ERROR(Parse(http, request));
  return SvgOf(http, request, backend);
}

absl::Status ReadParameter(std::string_view name, std::string_view value, v1::DailyRequest& daily,
                           v1::RenderRequest* picture) {
  int number = 0;
  bool flag = false;
  if (name == "level") {
    NONET_ASSIGN_OR_RETURN(const v1::Level level, ParseToken<v1::Level>(value));
    daily.set_level(level);
  } else if (name == "variant") {
    if (!value.empty()) AddKinds(value, daily);
  } else if (name == "size" || (name == "width" && picture != nullptr)) {
    if (!absl::SimpleAtoi(value, &number)) return absl::InvalidArgumentError("it is not a number");
    name == "size" ? daily.set_size(number) : picture->set_width(number);
  } else if (name == "solution" && picture != nullptr) {
    if (!absl::SimpleAtob(value, &flag))
      return absl::InvalidArgumentError("it is not true or false");
    picture->set_solution(flag);
  } else {
    return absl::InvalidArgumentError("this route has no such parameter");
  }
  return absl::OkStatus();
}

absl::StatusOr<HttpResponse> Daily(const HttpRequest& http, Backend& backend) {
  std::string_view date = std::string_view(http.path).substr(http.path.rfind('/') + 1);
  const bool is_picture = absl::ConsumeSuffix(&date, ".svg");
  if (absl::StrContains(date, '.'))
    return absl::InvalidArgumentError("date: only .svg may follow it");
  v1::DailyRequest request;
  v1::RenderRequest picture;
  request.set_date(Printable(date));
  for (const auto& [name, value] : http.query) {
    NONET_RETURN_IF_ERROR(
        At(name, ReadParameter(name, value, request, is_picture ? &picture : nullptr)));
  }
  v1::DailyResponse daily;
  NONET_RETURN_IF_ERROR(backend.Answer(http.caller, request, daily));
  *picture.mutable_puzzle() = daily.puzzle();
  NONET_ASSIGN_OR_RETURN(HttpResponse response,
                         is_picture ? SvgOf(http, picture, backend) : Reply(http, daily));
  response.headers = {
      {"Cache-Control", backend.has_token() ? "private, max-age=86400" : "public, max-age=86400"},
      {"Vary",
       backend.has_token() ? "Accept, Content-Type, Authorization" : "Accept, Content-Type"}};
  return response;
}

// A client can tell from the header when to give up on an answer.
absl::StatusOr<HttpResponse> Health(const HttpRequest& /*http*/, Backend& backend) {
  return HttpResponse{
      200,
      "text/plain",
      "ok\n",
      {{"Nonet-Time-Limit", absl::StrCat(absl::ToDoubleSeconds(backend.time_limit()))}}};
}

absl::StatusOr<HttpResponse> Figures(const HttpRequest& /*http*/, Backend& backend) {
  return HttpResponse{200, std::string(kMetrics), backend.MetricsText()};
}

// The real answer to the route's example, unless that is long or differs from run to run.
std::string ExampleAnswerOf(const Route& route) {
  constexpr std::string_view kRoom =
      R"({"room": "ROOM", "key": "KEY", "racers": [{"name": "Host"}], "emptyCells": 45, "description": "Easy Sudoku"})";
  if (route.response == v1::RoomView::descriptor()) return std::string(kRoom);
  if (route.response == v1::BookResponse::descriptor())
    return R"({"interior": "JVBERi0=", "cover": "JVBERi0=", "pages": [5, 5]})";
  if (route.content_type == kSvg) return R"(<svg xmlns="http://www.w3.org/2000/svg">…</svg>)";
  if (route.content_type == kJson) return R"({"openapi": "3.0.3"})";
  Backend backend({.limits = {.time = absl::Minutes(1)}});
  const HttpRequest request = {.method = std::string(route.method),
                               .path = absl::StrReplaceAll(route.path, {{"{date}", "2026-01-31"}}),
                               .body = std::string(route.example)};
  return route.handle(request, backend)
      .value_or(HttpResponse{.content_type = "", .body = "{}"})
      .body;
}

absl::StatusOr<HttpResponse> Description(const HttpRequest& /*http*/, Backend& /*backend*/) {
  static const absl::NoDestructor<std::string> kDocument(OpenApiOf(Routes(), ExampleAnswerOf));
  return HttpResponse{200, std::string(kJson), *kDocument, {{"Cache-Control", "no-cache"}}};
}

bool Matches(std::string_view pattern, std::string_view path) {
  const std::pair<std::string_view, std::string_view> ends = absl::StrSplit(pattern, "{date}");
  if (ends.first == pattern) return pattern == path;
  return absl::ConsumePrefix(&path, ends.first) && absl::ConsumeSuffix(&path, ends.second) &&
         !absl::StrContains(path, '/');
}

// As in RFC 6750, 3: only a token that was sent can be invalid.
HttpResponse Challenge(const absl::Status& refusal, const HttpRequest& request) {
  HttpResponse response = ErrorResponse(refusal);
  const bool has_token = absl::StartsWithIgnoreCase(request.authorization, "Bearer ");
  response.headers["WWW-Authenticate"] =
      absl::StrCat(R"(Bearer realm="nonet")", has_token ? R"(, error="invalid_token")" : "");
  return response;
}

int HttpStatusOf(absl::StatusCode code) {
  switch (code) {
    case absl::StatusCode::kInvalidArgument:
      return 400;
    case absl::StatusCode::kUnauthenticated:
      return 401;
    case absl::StatusCode::kPermissionDenied:
      return 403;
    case absl::StatusCode::kNotFound:
      return 404;
    case absl::StatusCode::kFailedPrecondition:
      return 422;
    case absl::StatusCode::kResourceExhausted:
      return 429;
    case absl::StatusCode::kCancelled:
      return 499;
    case absl::StatusCode::kDeadlineExceeded:
      return 504;
    default:
      return 500;
  }
}

}  // namespace

std::span<const Route> Routes() {
  static const Route routes[] = {
      {"Generate",
       "POST",
       "/v1/generate",
       "Make puzzles to order",
       v1::GenerateRequest::descriptor(),
       v1::GenerateResponse::descriptor(),
       {},
       R"({"count": "2", "seed": "1", "options": {"levels": ["LEVEL_HARD"]}})",
       GenerateAll},
      PuzzleRoute<v1::CheckRequest, v1::CheckResponse>(
          "Check", "/v1/check", "Tell whether a puzzle has exactly one solution"),
      PostRoute<v1::CheckStreamRequest, v1::CheckStreamResponse>(
          "CheckBatch", "/v1/check-batch", "Check up to 10,000 puzzles",
          R"({"puzzles": [{"givens": "1..4.4.22.4.4..1"}]})", kLongestUpload),
      PuzzleRoute<v1::SolveRequest, v1::SolveResponse>("Solve", "/v1/solve", "Solve a puzzle"),
      PuzzleRoute<v1::CandidatesRequest, v1::CandidatesResponse>(
          "Candidates", "/v1/candidates", "List the digits that each cell holds in some solution"),
      PuzzleRoute<v1::GradeRequest, v1::GradeResponse>("Grade", "/v1/grade",
                                                       "Rate how hard a puzzle is"),
      PuzzleRoute<v1::HintRequest, v1::HintResponse>("Hint", "/v1/hint",
                                                     "Give the easiest next step"),
      PuzzleRoute<v1::ExplainRequest, v1::ExplainResponse>("Explain", "/v1/explain",
                                                           "Give every step to the solution"),
      PuzzleRoute<v1::RepairRequest, v1::RepairResponse>("Repair", "/v1/repair",
                                                         "Make a faulty puzzle sound"),
      PostRoute<v1::VerifyRequest, v1::VerifyResponse>(
          "Verify", "/v1/verify", "Judge a player's or a model's digits",
          R"({"puzzle": {"givens": "1..4.4.22.4.4..1"}, "entries": "1324.4.22.4.4..1"})"),
      PuzzleRoute<v1::DescribeRequest, v1::DescribeResponse>(
          "Describe", "/v1/describe", "Put a puzzle and its rules in plain words"),
      PostRoute<v1::DedupeRequest, v1::DedupeResponse>(
          "Dedupe", "/v1/dedupe", "Keep the first of each puzzle, with its id",
          R"({"puzzles": [{"givens": "1..4.4.22.4.4..1"}, {"givens": "2..4.4.11.4.4..2"}]})",
          kLongestUpload),
      PostRoute<v1::CageRequest, v1::CageResponse>(
          "Cage", "/v1/cage", "List the sets of digits that can fill a cage",
          R"({"sum": 17, "cells": 3, "excluded": [8, 9]})"),
      PostRoute<v1::RulesRequest, v1::RulesResponse>(
          "Rules", "/v1/rules", "List the kinds of clue in the rulebook", "{}"),
      PuzzleRoute<v1::BoardRequest, v1::BoardResponse>(
          "Board", "/v1/board", "Give the shapes of a puzzle, for a page to play it"),
      PostRoute<v1::CluesRequest, v1::CluesResponse>(
          "Clues", "/v1/clues", "List a puzzle's clues and their kinds, and edit one",
          R"({"puzzle": {"size": 4}, "add": {"kind": "thermo", "cells": [0, 1]}})", kLongestUpload),
      PostRoute<v1::ReadRequest, v1::ReadResponse>(
          "Read", "/v1/read", "Read puzzles in any format",
          R"({"content": "MS4uNC40LjIyLjQuNC4uMQ==", "check": true})", kLongestUpload),
      PostRoute<v1::WriteRequest, v1::WriteResponse>(
          "Write", "/v1/write", "Write puzzles in a format",
          R"({"puzzles": [{"givens": "1..4.4.22.4.4..1"}], "format": "csv"})", kLongestUpload),
      PostRoute<v1::BookRequest, v1::BookResponse>(
          "Book", "/v1/book", "Make a book",
          R"({"spec": {"title": "Mine", "sections": [{"level": "LEVEL_EASY", "count": 2}]}})",
          kLongestUpload),
      PostRoute<v1::OpenRoomRequest, v1::RoomView>(
          "OpenRoom", "/v1/rooms/open", "Open a room for a race",
          R"({"name": "Host", "options": {"levels": ["LEVEL_EASY"]}})"),
      PostRoute<v1::JoinRoomRequest, v1::RoomView>("JoinRoom", "/v1/rooms/join", "Join a room",
                                                   R"({"room": "ROOM", "name": "Guest"})"),
      PostRoute<v1::VisitRoomRequest, v1::RoomView>("VisitRoom", "/v1/rooms/visit",
                                                    "Report a player's digits, and see the race",
                                                    R"({"room": "ROOM", "key": "KEY"})"),
      {"Render", "POST", "/v1/render", "Draw a puzzle or its solution",
       v1::RenderRequest::descriptor(), nullptr, kSvg,
       R"({"puzzle": {"givens": "1..4.4.22.4.4..1"}, "width": 300})", RenderPosted},
      GetRoute("DailyPicture", "/v1/daily/{date}.svg", "Draw the puzzle of a day", Daily, kSvg),
      GetRoute("Daily", "/v1/daily/{date}", "Get the puzzle of a day", Daily, {},
               v1::DailyResponse::descriptor()),
      GetRoute("Health", "/healthz", "Tell that the server is up", Health, "text/plain"),
      GetRoute("Metrics", "/metrics", "Figures for Prometheus", Figures, kMetrics),
      GetRoute("OpenApi", "/openapi.json", "This description", Description, kJson)};
  return routes;
}

HttpResponse ErrorResponse(const absl::Status& error, int status) {
  const nlohmann::json body = {{"error",
                                {{"code", absl::StatusCodeToString(error.code())},
                                 {"message", Printable(error.message())}}}};
  HttpResponse response = {status != 0 ? status : HttpStatusOf(error.code()), std::string(kJson),
                           body.dump() + "\n"};
  if (absl::IsResourceExhausted(error)) response.headers["Retry-After"] = "1";
  return response;
}

size_t LongestBodyFor(std::string_view path, std::string_view authorization,
                      const Backend& backend) {
  const auto route = std::ranges::find(Routes(), path, &Route::path);
  return (route != Routes().end() && backend.Authorize(authorization).ok() ? *route : Route())
      .longest_body;
}

HttpResponse Respond(const HttpRequest& request, Backend& backend) {
  if (std::optional<HttpResponse> file = PageFileFor(request)) return *std::move(file);
  const auto route =
      std::ranges::find_if(Routes(), [&](const Route& r) { return Matches(r.path, request.path); });
  if (route == Routes().end())
    return ErrorResponse(absl::NotFoundError("there is no such route; /openapi.json lists them"));
  const std::string allowed = route->method == "GET" ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
  if (request.method == "OPTIONS") return {204, "", "", {{"Allow", allowed}}};
  if (route->method != (request.method == "HEAD" ? "GET" : request.method)) {
    HttpResponse refusal = ErrorResponse(
        absl::UnimplementedError(absl::StrCat("this route takes ", route->method)), 405);
    refusal.headers["Allow"] = allowed;
    return refusal;
  }
  const absl::Time start = absl::Now();
  const absl::Status access =
      route->is_guarded() ? backend.Authorize(request.authorization) : absl::OkStatus();
  absl::StatusOr<HttpResponse> response = access.ok() ? route->handle(request, backend) : access;
  backend.metrics().Count("http", route->name, response.status().code(), absl::Now() - start);
  if (!access.ok()) return Challenge(access, request);
  if (!response.ok()) return ErrorResponse(response.status());
  return route->method == "GET" ? Validated(request, *std::move(response)) : *std::move(response);
}

}  // namespace nonet
