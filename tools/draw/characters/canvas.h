// A rectangle of characters, each with a role that a terminal may show in colour.

#ifndef NONET_TOOLS_DRAW_CHARACTERS_CANVAS_H_
#define NONET_TOOLS_DRAW_CHARACTERS_CANVAS_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

enum class Ink : uint8_t {
  kPlain,
  kFaint,
  kStrong,
  kEntry,
  kMark,
  kPattern,
  kStruck,
  kPlaced,
  kWrong,
  kMatch
};

// How an ink looks. Without colour, the other attributes must do.
struct Look {
  int colour = -1;  // of the 8 basic ones, or the terminal's own
  bool is_bold = false;
  bool is_dim = false;
  bool is_underlined = false;
};

Look LookOf(Ink ink);

struct Glyph {
  std::string text = " ";  // one column wide
  Ink ink = Ink::kPlain;
  bool is_inverted = false;
};

struct Spot {
  int x = 0;
  int y = 0;
};

class Canvas {
 public:
  Canvas(int width, int height)
      : width_(width), height_(height), glyphs_(static_cast<size_t>(width) * height) {}

  int width() const { return width_; }
  int height() const { return height_; }
  const Glyph& at(Spot spot) const { return glyphs_[spot.y * width_ + spot.x]; }

  // Whatever falls outside is dropped.
  void Put(Spot spot, Glyph glyph);
  void Write(Spot spot, std::string_view text, Ink ink = Ink::kPlain, bool is_inverted = false);
  void Paste(Spot corner, const Canvas& other);

  // Lines of text; in colour, with escape sequences.
  std::string ToText(bool colour) const;

 private:
  int width_;
  int height_;
  std::vector<Glyph> glyphs_;
};

// Breaks ASCII text into lines at spaces. A line's indentation carries on.
std::vector<std::string> Wrap(std::string_view text, int width);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_CHARACTERS_CANVAS_H_
