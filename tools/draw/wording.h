// The fixed words of a book. $0 and $1 stand for numbers or symbols.

#ifndef NONET_TOOLS_DRAW_WORDING_H_
#define NONET_TOOLS_DRAW_WORDING_H_

#include <array>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/draw/rules/legend.h"

namespace nonet {

struct Wording {
  Language language;
  std::string_view code;  // ISO 639-1

  std::string_view subtitle;
  std::string_view guarantee;
  std::string_view contents;
  std::string_view how_to_play;
  std::string_view answers;
  std::string_view answers_note;
  std::string_view notes;
  std::string_view one_puzzle;
  std::string_view puzzle_range;
  std::string_view answer_page;
  std::string_view puzzle_page;
  std::string_view combinations;
  std::string_view cell_count;

  std::array<NamedText, 5> levels;  // easiest first

  std::string_view basic_rule;
  std::string_view symbols;
  std::string_view letter_values;

  // A puzzle without a grade has no words for it.
  NamedText Of(v1::Level level) const {
    return level == v1::LEVEL_UNSPECIFIED ? NamedText() : levels[level - v1::LEVEL_EASY];
  }
};

const Wording& English();

// The error lists the choices.
absl::StatusOr<const Wording*> WordingFor(std::string_view code);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_WORDING_H_
