#ifndef NONET_TOOLS_DRAW_PAINT_TYPESETTER_H_
#define NONET_TOOLS_DRAW_PAINT_TYPESETTER_H_

#include <pango/pangocairo.h>

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// Sets text in IBM Plex Sans, and never looks at the machine's fonts. For one thread at a time.
class Typesetter final : public TextMeasure {
 public:
  // The fonts in `extra_files` supply the glyphs that IBM Plex Sans lacks.
  static absl::StatusOr<std::unique_ptr<Typesetter>> Create(
      std::span<const std::string> extra_files = {});

  // Gives the reason, if the text would not come out as typed.
  absl::Status CheckSettable(std::string_view words) const;

  Size SizeOf(std::string_view words, Type type, double wrap_width) const override;

  // Draws in the current colour.
  void Show(const Text& text, cairo_t* canvas) const;

 private:
  struct Unref {
    void operator()(void* object) const { g_object_unref(object); }
  };
  template <typename T>
  using Owned = std::unique_ptr<T, Unref>;
  using Key = std::tuple<std::string, Type, double, Align>;

  Typesetter() = default;
  PangoLayout* LayoutOf(std::string_view words, Type type, double wrap_width, Align align) const;

  Owned<PangoFontMap> fonts_;
  Owned<PangoContext> context_;
  // A book shows the same few digits thousands of times.
  mutable std::map<Key, Owned<PangoLayout>> layouts_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_PAINT_TYPESETTER_H_
