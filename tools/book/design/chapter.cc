#include "tools/book/design/chapter.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include <set>
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/wording.h"

namespace nonet {

std::string TitleOf(const Chapter& chapter, const Wording& words) {
  if (!chapter.section.title().empty()) return chapter.section.title();
  std::set<v1::Level> present;
  for (const BookPuzzle& puzzle : chapter.puzzles) present.insert(puzzle.level());
  present.erase(v1::LEVEL_UNSPECIFIED);
  std::string levels(present.empty() ? "" : words.Of(*present.begin()).name);
  if (present.size() > 1) absl::StrAppend(&levels, " – ", words.Of(*present.rbegin()).name);
  std::set<std::string> kinds;
  for (const BookPuzzle& puzzle : chapter.puzzles) kinds.insert(KindName(puzzle.topology(), words));
  // One puzzle of a kind may lack one sort of its clues.
  const std::string kind = std::ranges::max(kinds, {}, &std::string::size);
  const bool has_one_kind =
      kinds.size() == 1 || std::ranges::all_of(chapter.puzzles, [&](const BookPuzzle& puzzle) {
        const v1::Origin& first = chapter.puzzles.front().record.origin();
        return puzzle.record.has_origin() && puzzle.record.origin().options().SerializeAsString() ==
                                                 first.options().SerializeAsString();
      });
  if (levels.empty()) return has_one_kind ? kind : "Sudoku";
  return has_one_kind && !kind.empty() ? absl::StrCat(kind, " · ", levels) : levels;
}

std::optional<v1::Level> LevelOf(const Chapter& chapter) {
  const auto [easiest, hardest] =
      std::ranges::minmax_element(chapter.puzzles, {}, &BookPuzzle::level);
  if (easiest->level() != hardest->level() || easiest->level() == v1::LEVEL_UNSPECIFIED)
    return std::nullopt;
  return easiest->level();
}

int CountPuzzles(std::span<const Chapter> chapters) {
  size_t count = 0;
  for (const Chapter& chapter : chapters) count += chapter.puzzles.size();
  return static_cast<int>(count);
}

}  // namespace nonet
