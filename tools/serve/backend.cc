#include "tools/serve/backend.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/civil_time.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "generator/daily.h"
#include "generator/generator.h"
#include "proto/puzzle.pb.h"
#include "proto/service.pb.h"
#include "solver/context.h"
#include "solver/record/verdict.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/draw/figure.h"
#include "tools/draw/paint/painter.h"
#include "tools/draw/paint/typesetter.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/io/text/printable.h"
#include "tools/serve/scheduler.h"

namespace nonet {
namespace {

constexpr uint64_t kMostInOneAnswer = 20;
constexpr size_t kMostInMessage = 250;  // keeps even 25x25 Killers under a client's 4 MB
constexpr size_t kMostDailiesKept = 1024;

absl::Status Stopped() { return absl::DeadlineExceededError("the time limit came first"); }

// The time that it takes says nothing about how much of a guess is right.
bool IsSecret(std::string_view guess, std::string_view secret) {
  size_t difference = guess.size() ^ secret.size();
  for (size_t i = 0; i < guess.size(); ++i)
    difference |= static_cast<unsigned char>(guess[i] ^ secret[i % secret.size()]);
  return difference == 0;
}

int64_t DaysUntil(std::string_view date) {
  absl::CivilDay day;
  absl::ParseCivilTime(date, &day);
  return day - absl::ToCivilDay(absl::Now(), absl::UTCTimeZone());
}

absl::Status DeliverInParts(std::span<const v1::Puzzle> puzzles, Backend::Deliver deliver) {
  while (!puzzles.empty()) {
    const std::span<const v1::Puzzle> part =
        puzzles.first(std::min(kMostInMessage, puzzles.size()));
    puzzles = puzzles.subspan(part.size());
    v1::GenerateResponse response;
    response.mutable_puzzles()->Add(part.begin(), part.end());
    NONET_RETURN_IF_ERROR(deliver(response));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status Backend::WithoutRetry(const absl::Status& status) {
  return absl::IsResourceExhausted(status) ? absl::FailedPreconditionError(status.message())
                                           : status;
}

absl::Status Backend::Authorize(std::string_view authorization) const {
  constexpr std::string_view kScheme = "Bearer ";
  if (!has_token() ||
      (absl::StartsWithIgnoreCase(authorization, kScheme) &&
       IsSecret(absl::StripLeadingAsciiWhitespace(authorization.substr(kScheme.size())),
                options_.token)))
    return absl::OkStatus();
  return absl::UnauthenticatedError("authorization: send the server's token as 'Bearer TOKEN'");
}

absl::Status Backend::Fill(const Caller& caller, v1::Puzzle& result, Job job) {
  return scheduler_.Run(caller, [&](const Context& context) {
    absl::StatusOr<v1::Puzzle> puzzle = job(context);
    if (absl::IsInvalidArgument(puzzle.status()))
      return absl::InvalidArgumentError(absl::StrCat("puzzle: ", puzzle.status().message()));
    // A search that was stopped leaves a partial answer, which must not pass for the answer.
    if (context.ShouldStop()) return Stopped();
    if (!puzzle.ok()) return WithoutRetry(puzzle.status());
    result = *std::move(puzzle);
    return absl::OkStatus();
  });
}

absl::Status Backend::FillFrom(const Caller& caller, const v1::Puzzle& record, v1::Puzzle& result,
                               RecordJob job, const RefreshOptions& options) {
  return Fill(caller, result, [&](const Context& context) -> absl::StatusOr<v1::Puzzle> {
    v1::Puzzle puzzle = record;
    NONET_RETURN_IF_ERROR(Refresh(puzzle, options, context));
    return job(std::move(puzzle), context);
  });
}

absl::Status Backend::RunOnBatch(const Caller& caller,
                                 const google::protobuf::RepeatedPtrField<v1::Puzzle>& records,
                                 BatchJob job) {
  if (records.size() > kMostInBatch)
    return absl::InvalidArgumentError(
        absl::StrCat("puzzles: a batch may have at most ", kMostInBatch));
  return scheduler_.Run(caller, [&](const Context& context) {
    std::vector<v1::Puzzle> puzzles(records.begin(), records.end());
    RefreshBatch(puzzles, {}, context);
    return job(std::move(puzzles), context);
  });
}

absl::Status Backend::Generate(const Caller& caller, const v1::GenerateRequest& request,
                               uint64_t most, Deliver deliver) {
  v1::Order order;
  order.set_count(request.has_count() ? request.count() : 1);
  order.set_seed(request.has_seed() ? request.seed() : RandomSeed());
  order.set_generator_version(request.generator_version() != 0 ? request.generator_version()
                                                               : options_.generator_version);
  order.set_graded(request.graded());
  *order.mutable_options() = request.options();
  if (order.count() > most)
    return absl::InvalidArgumentError(absl::StrCat("count: a request may ask for at most ", most));
  NONET_RETURN_IF_ERROR(ValidateOrder(order));

  if (order.count() > kMostInOneAnswer) {
    return scheduler_.RunLong(caller, [&](const Context& context) {
      const auto pass_on = [&](std::span<const v1::Puzzle> puzzles) {
        return DeliverInParts(puzzles, deliver);
      };
      return WithoutRetry(GenerateStream(order, pass_on, context));
    });
  }
  absl::StatusOr<std::vector<v1::Puzzle>> puzzles;
  NONET_RETURN_IF_ERROR(scheduler_.Run(caller, [&](const Context& context) {
    puzzles = nonet::Generate(order, context);
    return WithoutRetry(puzzles.status());
  }));
  return DeliverInParts(*puzzles, deliver);
}

absl::Status Backend::Answer(const Caller& caller, const v1::CheckStreamRequest& request,
                             v1::CheckStreamResponse& response) {
  return RunOnBatch(caller, request.puzzles(),
                    [&](std::vector<v1::Puzzle> puzzles, const Context& context) {
                      const std::vector<absl::Status> statuses = CheckBatch(puzzles, {}, context);
                      if (context.ShouldStop()) return Stopped();
                      response.Clear();
                      for (int i = 0; i < std::ssize(puzzles); ++i) {
                        response.add_puzzles()->Swap(&puzzles[i]);
                        if (statuses[i].ok()) continue;
                        response.mutable_puzzles(i)->clear_uniqueness();
                        v1::Rejection& rejection = *response.add_rejections();
                        rejection.set_index(i);
                        rejection.set_message(Printable(statuses[i].message()));
                      }
                      return absl::OkStatus();
                    });
}

absl::Status Backend::Answer(const Caller& caller, const v1::DailyRequest& request,
                             v1::DailyResponse& response) {
  v1::GeneratorOptions options;
  options.set_size(request.size());
  *options.mutable_variants() = request.variants();
  *options.mutable_kinds() = request.kinds();
  const v1::Level usual =
      UsualLevels(options) == std::vector{v1::LEVEL_EASY} ? v1::LEVEL_EASY : v1::LEVEL_MODERATE;
  options.add_levels(request.level() == v1::LEVEL_UNSPECIFIED ? usual : request.level());
  if (!options_.seed.ok())
    return absl::FailedPreconditionError("this server has no daily puzzles, since it has no seed");
  NONET_ASSIGN_OR_RETURN(v1::Order order,
                         DailyOrder(request.date(), std::move(options), *options_.seed));
  if (std::cmp_greater(DaysUntil(request.date()), options_.days_ahead))
    return absl::NotFoundError("date: the puzzle of that day is not out yet");
  order.set_generator_version(options_.generator_version);
  if (const std::scoped_lock lock(dailies_mutex_); dailies_.contains(order.seed())) {
    *response.mutable_puzzle() = dailies_[order.seed()];
    return absl::OkStatus();
  }
  NONET_RETURN_IF_ERROR(Fill(caller, *response.mutable_puzzle(),
                             [&](const Context& context) -> absl::StatusOr<v1::Puzzle> {
                               NONET_ASSIGN_OR_RETURN(const std::vector<v1::Puzzle> puzzles,
                                                      nonet::Generate(order, context));
                               return puzzles.front();
                             }));
  // The server's seed, and so every other day's puzzle, could be worked out from this one.
  response.mutable_puzzle()->mutable_origin()->clear_seed();
  const std::scoped_lock lock(dailies_mutex_);
  if (dailies_.size() >= kMostDailiesKept) dailies_.clear();
  dailies_[order.seed()] = response.puzzle();
  return absl::OkStatus();
}

absl::StatusOr<std::string> Backend::Render(const Caller& caller,
                                            const v1::RenderRequest& request) {
  FigureOptions options = {.shows_solution = request.solution()};
  if (request.width() != 0) options.width = request.width() * kPixel;
  if (options.width < kNarrowestFigure || options.width > kWidestFigure)
    return absl::InvalidArgumentError("width: it goes from 50 to 8000");
  std::string svg;
  v1::Puzzle unused;
  NONET_RETURN_IF_ERROR(
      Fill(caller, unused, [&](const Context& context) -> absl::StatusOr<v1::Puzzle> {
        NONET_ASSIGN_OR_RETURN(v1::Puzzle puzzle, request.solution()
                                                      ? Check(request.puzzle(), {}, context)
                                                      : request.puzzle());
        if (context.ShouldStop()) return Stopped();
        if (request.solution() && puzzle.uniqueness().verdict() != v1::VERDICT_UNIQUE)
          return absl::InvalidArgumentError(
              absl::StrCat("it has no one solution to draw: ", RequireUnique(puzzle).message()));
        NONET_ASSIGN_OR_RETURN(const Sheet sheet, FigureOf(puzzle, options));
        const std::scoped_lock lock(typesetter_mutex_);
        if (typesetter_ == nullptr) {
          NONET_ASSIGN_OR_RETURN(typesetter_, Typesetter::Create());
        }
        NONET_ASSIGN_OR_RETURN(svg, PaintSvg(sheet, *typesetter_));
        return puzzle;
      }));
  return svg;
}

}  // namespace nonet
