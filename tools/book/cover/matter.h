#ifndef NONET_TOOLS_BOOK_COVER_MATTER_H_
#define NONET_TOOLS_BOOK_COVER_MATTER_H_

#include <cstdint>
#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/book/cover/palette.h"
#include "tools/book/design/chapter.h"
#include "tools/book/design/design.h"
#include "tools/book/design/fitted_text.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// How far lettering keeps from the trim and the folds.
inline constexpr double kSafeMargin = 0.6 * kInch;

enum class CoverSide : uint8_t { kFront, kBack };

// What both sides of a cover are made from. Large print is a promise about the pages, not the
// cover.
struct CoverMatter {
  // As `Fit`.
  absl::StatusOr<double> Place(const FittedText& text, std::string_view what, Sheet& sheet) const;

  // One of the book's puzzles on a card, if it would be legible: an early one in front, and a late
  // one behind.
  bool HasRoomForSample(Box card, CoverSide side) const;
  void DrawSample(Box card, CoverSide side, Colour paper, Sheet& sheet) const;

  const v1::BookSpec& spec;
  const Design& design;
  std::span<const Chapter> chapters;
  const TextMeasure& measure;
  Palette palette;
};

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_COVER_MATTER_H_
