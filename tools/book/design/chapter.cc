#include "tools/book/design/chapter.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/wording.h"

namespace nonet {

std::string TitleOf(const Chapter& chapter, const Wording& words) {
  if (!chapter.section.title().empty()) return chapter.section.title();
  const auto [easiest, hardest] =
      std::ranges::minmax_element(chapter.puzzles, {}, &BookPuzzle::level);
  std::string levels(words.Of(easiest->level()).name);
  if (easiest->level() != hardest->level())
    absl::StrAppend(&levels, " – ", words.Of(hardest->level()).name);

  const std::string kind = KindName(chapter.puzzles.front().rules(), words);
  const bool has_one_kind = std::ranges::all_of(chapter.puzzles, [&](const BookPuzzle& puzzle) {
    return KindName(puzzle.rules(), words) == kind;
  });
  return has_one_kind && !kind.empty() ? absl::StrCat(kind, " · ", levels) : levels;
}

std::optional<v1::Level> LevelOf(const Chapter& chapter) {
  const auto [easiest, hardest] =
      std::ranges::minmax_element(chapter.puzzles, {}, &BookPuzzle::level);
  return easiest->level() == hardest->level() ? std::optional(easiest->level()) : std::nullopt;
}

int CountPuzzles(std::span<const Chapter> chapters) {
  size_t count = 0;
  for (const Chapter& chapter : chapters) count += chapter.puzzles.size();
  return static_cast<int>(count);
}

}  // namespace nonet
