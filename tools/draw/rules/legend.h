#ifndef NONET_TOOLS_DRAW_RULES_LEGEND_H_
#define NONET_TOOLS_DRAW_RULES_LEGEND_H_

#include <array>
#include <cstdint>
#include <string_view>

namespace nonet {

enum class Language : uint8_t { kEnglish, kGerman, kFrench, kSpanish, kItalian, kPortuguese };
inline constexpr size_t kLanguageCount = 6;

struct NamedText {
  std::string_view name;
  std::string_view text;
};

// A rule in words. The translations are model-written, and no native speaker has reviewed them.
struct Legend {
  NamedText In(Language language) const { return in_print[static_cast<int>(language)]; }

  std::array<NamedText, kLanguageCount> in_print;
  std::string_view in_terminal;  // in ASCII, for a drawing in characters
  bool is_hidden = false;        // nothing in the grid shows it
  std::string_view family = {};  // what a puzzle with several kinds of this family is called
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_RULES_LEGEND_H_
