#ifndef NONET_TOOLS_PLAY_CONTROLS_H_
#define NONET_TOOLS_PLAY_CONTROLS_H_

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "grader/hints.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"
#include "tools/play/game.h"
#include "tools/play/saved_games.h"

namespace nonet {

// A key, as a character. Arrows come as h, j, k and l, and Delete as x.
inline constexpr char kEnterKey = '\n';
inline constexpr char kRedoKey = 0x12;  // Ctrl-R
inline constexpr char kEscapeKey = 0x1b;

// What each key does to a game, and what the player is told.
class Controls {
 public:
  Controls(Game game, SavedGames saved_games, std::string greeting)
      : game_(std::move(game)),
        saved_games_(std::move(saved_games)),
        message_(std::move(greeting)) {}

  void Press(char key);
  void Click(Cell cell);
  // Counts the time, unless the game is paused or solved.
  void Wait(absl::Duration time);
  absl::Status Save() const { return saved_games_.Keep(game_); }

  const Game& game() const { return game_; }
  bool is_paused() const { return is_paused_; }
  bool has_quit() const { return has_quit_; }
  // These last until the position changes.
  const std::string& message() const { return message_; }
  const std::vector<Cell>& known_wrong() const { return known_wrong_; }
  std::optional<v1::Step> hint() const {
    return hint_ ? std::optional(Reveal(*hint_, stage_)) : std::nullopt;
  }

 private:
  bool Navigate(char key);
  bool Edit(char key);
  bool AdvanceHint();
  void CheckEntries();
  void Dismiss();

  Game game_;
  SavedGames saved_games_;
  std::string message_;
  std::vector<Cell> known_wrong_;
  std::optional<v1::Step> hint_;
  HintStage stage_ = HintStage::kWhere;
  bool is_paused_ = false;
  bool has_quit_ = false;
};

// "4:05", or "1:04:05".
std::string ClockText(absl::Duration time);

// The rules beyond the classic ones, on one line.
std::string RulesText(const Game& game);

}  // namespace nonet

#endif  // NONET_TOOLS_PLAY_CONTROLS_H_
