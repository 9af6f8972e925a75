#ifndef NONET_TOOLS_BOOK_THEMES_FURNITURE_H_
#define NONET_TOOLS_BOOK_THEMES_FURNITURE_H_

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "tools/book/design/fitted_text.h"
#include "tools/book/themes/leaf.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

struct TitleWords {
  std::string_view title;
  std::string_view subtitle;
  std::string_view author;
  std::string series;
  std::string_view imprint;
};

struct Opener {
  std::string title;
  std::string range;
  std::string_view remark = {};
  std::optional<v1::Level> level = std::nullopt;
  int number = 0;  // of a section of puzzles, from 1
};

// The line above a puzzle.
struct GridLabel {
  std::string number;
  Type number_type;
  std::string_view level;
  Type level_type;
  Point start;  // on its baseline
};

// What a theme sets around the grids and the text. Each theme is in the file of its name.
struct Furniture {
  absl::Status (*title_page)(const TitleWords& words, const Leaf& leaf);
  absl::Status (*opener)(const Opener& opener, const Leaf& leaf);
  // At the top of a page. Returns the height that it takes.
  absl::StatusOr<double> (*heading)(std::string_view words, const Leaf& leaf);
  // Returns whether the running head had room.
  bool (*foot)(int page_number, std::string_view running_head, const Leaf& leaf);
  void (*label)(const GridLabel& label, const Leaf& leaf);
  double label_padding = 0;  // what the label adds to its number's width, in sizes of its type
};

Furniture PlainFurniture();
Furniture ClassicFurniture();
Furniture ModernFurniture();
Furniture ChildrensFurniture();
Furniture FurnitureOf(v1::Theme theme);

// Places each text, and gives the first error. Each comes with its name in that error.
absl::Status PlaceAll(std::initializer_list<std::pair<FittedText, std::string_view>> texts,
                      const Leaf& leaf);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_THEMES_FURNITURE_H_
