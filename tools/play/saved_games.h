#ifndef NONET_TOOLS_PLAY_SAVED_GAMES_H_
#define NONET_TOOLS_PLAY_SAVED_GAMES_H_

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/play/game.h"

namespace nonet {

// The folder of unfinished games, a file for each puzzle.
class SavedGames {
 public:
  explicit SavedGames(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // nonet/games in the XDG state folder.
  static absl::StatusOr<SavedGames> OfUser();

  // The game that was played last, or the game of this puzzle. NOT_FOUND if there is none.
  // A file that cannot be read is renamed, so that no later save replaces it.
  absl::StatusOr<Game> OpenLatest() const;
  absl::StatusOr<Game> OpenFor(const v1::Puzzle& puzzle) const;

  // While the claim lasts, no other process can take the same game and save over it.
  using Claim = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  absl::StatusOr<Claim> Take(const v1::Puzzle& puzzle) const;

  // Keeps a copy of any saved game of this puzzle, and returns a notice of that, or nothing.
  absl::StatusOr<std::string> SetAside(const v1::Puzzle& puzzle) const;

  // A game that is solved is removed.
  absl::Status Keep(const Game& game) const;

 private:
  std::filesystem::path PathOf(const v1::Puzzle& puzzle) const;

  std::filesystem::path folder_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_PLAY_SAVED_GAMES_H_
