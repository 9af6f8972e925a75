#include "tools/serve/pages/rooms.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/status_macros.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/wording.h"
#include "tools/io/text/encoding.h"
#include "tools/io/text/printable.h"
#include "tools/serve/pages/secret.h"

namespace nonet {
namespace {

constexpr size_t kLongestName = 24;
constexpr absl::Duration kAwayAfter = absl::Seconds(10);

absl::Status CheckName(std::string_view name) {
  if (!absl::StripAsciiWhitespace(name).empty() && CharactersOf(name).size() <= kLongestName &&
      Printable(name) == name)
    return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("name: give one of 1 to ", kLongestName, " characters, on one line"));
}

std::string DescriptionOf(const v1::Puzzle& puzzle) {
  Problem problem;
  const std::string kind =
      ToProblem(puzzle, problem).ok() ? KindName(*problem.topology, English()) : "";
  const v1::Level level = puzzle.grade().level();
  return absl::StrCat(English().Of(level).name, level == v1::LEVEL_UNSPECIFIED ? "" : " ",
                      kind.empty() ? "Sudoku" : kind);
}

int CountFilled(std::string_view cells) {
  return static_cast<int>(std::ssize(cells) - std::ranges::count(cells, '.'));
}

}  // namespace

bool Rooms::Room::HasExpired(absl::Time now) const {
  return now - opened > kLongestLife || std::ranges::all_of(racers, [&](const Racer& racer) {
           return now - racer.seen > kLongestIdle;
         });
}

absl::Status Rooms::Room::Enter(const v1::VisitRoomRequest& request, Racer& racer,
                                absl::Time now) const {
  if (request.revision() <= racer.revision || racer.finish) return absl::OkStatus();
  if (!start || now < *start)
    return absl::FailedPreconditionError("entries: the race has not begun");
  const auto is_entry = [](char entry, char given) {
    return entry == '.' || (given == '.' && absl::ascii_isalnum(entry));
  };
  if (!std::ranges::equal(request.entries(), puzzle.givens(), is_entry))
    return absl::InvalidArgumentError(
        "entries: give a symbol for each cell, with '.' at the givens");
  racer.entries = request.entries();
  racer.revision = request.revision();
  std::string grid = racer.entries;
  std::ranges::transform(grid, puzzle.givens(), grid.begin(),
                         [](char entry, char given) { return given == '.' ? entry : given; });
  if (grid == solution) racer.finish = now;
  return absl::OkStatus();
}

v1::RoomView Rooms::Room::ViewOf(const Racer& you, absl::Time now) const {
  v1::RoomView view;
  view.set_room(id);
  view.set_description(description);
  view.set_key(you.key);
  view.set_you(static_cast<int>(&you - racers.data()));
  view.set_empty_cells(static_cast<int>(std::ranges::count(puzzle.givens(), '.')));
  view.set_entries(you.entries);
  view.set_revision(you.revision);
  view.set_is_wrong(!you.finish && CountFilled(you.entries) == view.empty_cells());
  if (start) view.set_seconds(absl::ToDoubleSeconds(now - *start));
  for (const Racer& racer : racers) {
    v1::Racer& record = *view.add_racers();
    record.set_name(racer.name);
    record.set_filled(CountFilled(racer.entries));
    record.set_is_away(!racer.finish && now - racer.seen > kAwayAfter);
    if (racer.finish && start)
      record.set_finish_seconds(absl::ToDoubleSeconds(*racer.finish - *start));
  }
  return view;
}

absl::Status Rooms::MakeSpace(absl::Time now) {
  std::erase_if(rooms_, [&](const auto& entry) { return entry.second.HasExpired(now); });
  return rooms_.size() < kMostRooms
             ? absl::OkStatus()
             : absl::ResourceExhaustedError(
                   "the server has as many rooms as it can hold; try again later");
}

absl::StatusOr<Rooms::Room*> Rooms::Find(const std::string& id, absl::Time now) {
  const auto found = rooms_.find(id);
  if (found != rooms_.end() && !found->second.HasExpired(now)) return &found->second;
  return absl::NotFoundError("room: there is no such room; it may have expired, so open a new one");
}

absl::Status Rooms::CheckOpenable(std::string_view name, absl::Time now) {
  NONET_RETURN_IF_ERROR(CheckName(name));
  const std::scoped_lock lock(mutex_);
  return MakeSpace(now);
}

absl::StatusOr<v1::RoomView> Rooms::Open(std::string_view name, const v1::Puzzle& puzzle,
                                         absl::Time now) {
  NONET_RETURN_IF_ERROR(CheckName(name));
  const std::scoped_lock lock(mutex_);
  NONET_RETURN_IF_ERROR(MakeSpace(now));
  const std::string id = RandomSecret();
  Room& room =
      rooms_[id] = {id, ProblemPartOf(puzzle), puzzle.solution(), DescriptionOf(puzzle), now};
  room.racers.push_back({std::string(name), RandomSecret(), now});
  return room.ViewOf(room.racers.back(), now);
}

absl::StatusOr<v1::RoomView> Rooms::Join(const v1::JoinRoomRequest& request, absl::Time now) {
  NONET_RETURN_IF_ERROR(CheckName(request.name()));
  const std::scoped_lock lock(mutex_);
  NONET_ASSIGN_OR_RETURN(Room* const room, Find(request.room(), now));
  if (room->start) return absl::FailedPreconditionError("room: its race has begun; open a new one");
  if (room->racers.size() == kMostRacers)
    return absl::FailedPreconditionError(
        absl::StrCat("room: it has its ", kMostRacers, " players; open a new one"));
  room->racers.push_back({request.name(), RandomSecret(), now});
  return room->ViewOf(room->racers.back(), now);
}

absl::StatusOr<v1::RoomView> Rooms::Visit(const v1::VisitRoomRequest& request, absl::Time now) {
  const std::scoped_lock lock(mutex_);
  NONET_ASSIGN_OR_RETURN(Room* const room, Find(request.room(), now));
  const auto racer = std::ranges::find(room->racers, request.key(), &Racer::key);
  if (racer == room->racers.end())
    return absl::InvalidArgumentError("key: it is no player's in this room; join it");
  racer->seen = now;
  if (request.start() && !room->start) room->start = now + kCountdown;
  NONET_RETURN_IF_ERROR(room->Enter(request, *racer, now));
  v1::RoomView view = room->ViewOf(*racer, now);
  if (request.wants_puzzle() && room->start && now >= *room->start)
    *view.mutable_puzzle() = room->puzzle;
  return view;
}

}  // namespace nonet
