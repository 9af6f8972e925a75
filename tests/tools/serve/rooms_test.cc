#include <cstddef>
#include <string>
#include <thread>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "proto/web.pb.h"
#include "solver/model/geometry.h"
#include "tools/serve/pages/rooms.h"

namespace nonet {
namespace {

constexpr absl::Time kOpened = absl::UnixEpoch();
constexpr absl::Time kBegun = absl::FromUnixSeconds(3);
constexpr const char* kRight = ".23.3.1..1.3.32.";
constexpr const char* kWrong = ".32.3.1..1.3.32.";

class RoomsTest : public testing::Test {
 protected:
  absl::StatusOr<v1::RoomView> Open(absl::Time now = kOpened, const std::string& name = "Host") {
    v1::Puzzle puzzle;
    puzzle.set_givens("1..4.4.22.4.4..1");
    puzzle.set_solution("1234341221434321");
    return rooms_.Open(name, puzzle, now);
  }

  absl::StatusOr<v1::RoomView> Join(const v1::RoomView& host) {
    v1::JoinRoomRequest request;
    request.set_room(host.room());
    request.set_name("Guest");
    return rooms_.Join(request, kOpened);
  }

  // The first visit starts the race.
  absl::StatusOr<v1::RoomView> Visit(const v1::RoomView& seat, absl::Time now, int revision = 0,
                                     const std::string& entries = "") {
    v1::VisitRoomRequest request;
    request.set_room(seat.room());
    request.set_key(seat.key());
    request.set_start(true);
    request.set_wants_puzzle(true);
    request.set_revision(revision);
    request.set_entries(entries);
    return rooms_.Visit(request, now);
  }

 private:
  Rooms rooms_;
};

TEST_F(RoomsTest, ShowsNoPuzzleEarlyAndNoSolutionOrRivalDigitsEver) {
  const v1::RoomView host = Open().value();
  const v1::RoomView guest = Join(host).value();
  EXPECT_FALSE(Visit(host, kOpened)->has_puzzle());
  EXPECT_FALSE(Visit(guest, kBegun - absl::Milliseconds(1))->has_puzzle());
  ASSERT_TRUE(Visit(host, kBegun, 1, kRight).ok());
  const v1::RoomView view = Visit(guest, kBegun).value();
  EXPECT_EQ(view.puzzle().givens(), "1..4.4.22.4.4..1");
  EXPECT_EQ(view.racers(0).filled(), 8);
  for (const std::string& secret : {host.key(), std::string(kRight), std::string("12343412")})
    EXPECT_THAT(view.SerializeAsString(), testing::Not(testing::HasSubstr(secret)));
}

TEST_F(RoomsTest, JudgesTheLatestEntries) {
  const v1::RoomView host = Open().value();
  EXPECT_TRUE(absl::IsFailedPrecondition(Visit(host, kOpened, 1, kRight).status()));
  EXPECT_TRUE(absl::IsInvalidArgument(Visit(host, kBegun, 1, "1234341221434321").status()));
  EXPECT_TRUE(Visit(host, kBegun, 2, kWrong)->is_wrong());
  EXPECT_TRUE(Visit(host, kBegun, 1, kRight)->is_wrong());
  EXPECT_EQ(Visit(host, kBegun + absl::Seconds(7), 3, kRight)->racers(0).finish_seconds(), 7);
  EXPECT_EQ(Visit(host, kBegun + absl::Seconds(9), 4, kWrong)->racers(0).finish_seconds(), 7);
}

TEST_F(RoomsTest, IsBoundedAndExpires) {
  const v1::RoomView host = Open().value();
  for (size_t i = 1; i < Rooms::kMostRacers; ++i) ASSERT_TRUE(Join(host).ok());
  EXPECT_TRUE(absl::IsFailedPrecondition(Join(host).status()));
  for (size_t i = 1; i < Rooms::kMostRooms; ++i) ASSERT_TRUE(Open().ok());
  EXPECT_TRUE(absl::IsResourceExhausted(Open().status()));

  absl::Time now = kOpened + Rooms::kLongestIdle;
  ASSERT_TRUE(Visit(host, now).ok());
  EXPECT_TRUE(Open(now + absl::Seconds(1)).ok());
  for (; now <= kOpened + Rooms::kLongestLife; now += Rooms::kLongestIdle)
    ASSERT_TRUE(Visit(host, now).ok());
  EXPECT_TRUE(absl::IsNotFound(Visit(host, now).status()));
}

TEST_F(RoomsTest, RefusesANameThatCannotBeShown) {
  for (const std::string name : {"", " ", "a\nb", "\x1b[2J", "1234567890123456789012345"})
    EXPECT_TRUE(absl::IsInvalidArgument(Open(kOpened, name).status())) << name;
}

TEST_F(RoomsTest, LosesNoUpdateBetweenThreads) {
  std::vector<v1::RoomView> seats = {Open().value()};
  while (seats.size() < Rooms::kMostRacers) seats.push_back(Join(seats.front()).value());
  ASSERT_TRUE(Visit(seats.front(), kOpened).ok());
  std::vector<std::jthread> players;
  players.reserve(seats.size());
  for (const v1::RoomView& seat : seats) {
    players.emplace_back([&] {
      for (int revision = 1; revision <= 200; ++revision)
        EXPECT_EQ(Visit(seat, kBegun, revision, revision < 200 ? kWrong : kRight)->revision(),
                  revision);
    });
  }
  players.clear();
  const v1::RoomView view = Visit(seats.front(), kBegun).value();
  for (const v1::Racer& racer : view.racers()) EXPECT_TRUE(racer.has_finish_seconds());
}

}  // namespace
}  // namespace nonet
