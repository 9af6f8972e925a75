#ifndef NONET_TOOLS_SERVE_PAGES_ROOMS_H_
#define NONET_TOOLS_SERVE_PAGES_ROOMS_H_

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "proto/web.pb.h"

namespace nonet {

// The rooms in which players race. Safe to call from any thread.
class Rooms {
 public:
  static constexpr size_t kMostRooms = 1000;
  static constexpr size_t kMostRacers = 8;
  static constexpr absl::Duration kCountdown = absl::Seconds(3);
  // A room goes when nobody has been there for the one, or it has lasted for the other.
  static constexpr absl::Duration kLongestIdle = absl::Minutes(30);
  static constexpr absl::Duration kLongestLife = absl::Hours(12);

  // Gives the reason, if a room could not be opened under this name.
  absl::Status CheckOpenable(std::string_view name, absl::Time now);
  // The puzzle has its solution.
  absl::StatusOr<v1::RoomView> Open(std::string_view name, const v1::Puzzle& puzzle,
                                    absl::Time now);
  absl::StatusOr<v1::RoomView> Join(const v1::JoinRoomRequest& request, absl::Time now);
  absl::StatusOr<v1::RoomView> Visit(const v1::VisitRoomRequest& request, absl::Time now);

 private:
  struct Racer {
    std::string name;
    std::string key;
    absl::Time seen;
    std::string entries = {};
    int revision = 0;
    std::optional<absl::Time> finish = std::nullopt;
  };
  struct Room {
    bool HasExpired(absl::Time now) const;
    absl::Status Enter(const v1::VisitRoomRequest& request, Racer& racer, absl::Time now) const;
    v1::RoomView ViewOf(const Racer& you, absl::Time now) const;

    std::string id;
    v1::Puzzle puzzle;  // as the players get it
    std::string solution;
    std::string description;
    absl::Time opened;
    std::vector<Racer> racers = {};
    std::optional<absl::Time> start = std::nullopt;
  };

  absl::Status MakeSpace(absl::Time now);
  absl::StatusOr<Room*> Find(const std::string& id, absl::Time now);

  std::mutex mutex_;
  std::map<std::string, Room> rooms_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_PAGES_ROOMS_H_
