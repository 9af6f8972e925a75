#include "tools/draw/paint/typesetter.h"

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangofc-fontmap.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <numbers>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/io/text/encoding.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr size_t kMostLayoutsKept = 4096;

// The fonts lie beside the libraries, in the toolchain and in an installation alike.
std::vector<std::string> PinnedFontFiles() {
  Dl_info library = {};
  dladdr(pango_version_string(), &library);
  const std::filesystem::path path = library.dli_fname == nullptr ? "" : library.dli_fname;
  std::vector<std::string> files;
  for (const char* weight : {"Regular", "SemiBold", "Bold"})
    files.push_back(path.parent_path() / absl::StrCat("../fonts/IBMPlexSans-", weight, ".ttf"));
  return files;
}

// Rounding to a screen's pixels would make the output depend on its resolution.
void TurnOffHinting(PangoContext* context) {
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Typesetter>> Typesetter::Create(
    std::span<const std::string> extra_files) {
  std::vector<std::string> files = PinnedFontFiles();
  files.insert(files.end(), extra_files.begin(), extra_files.end());
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcConfigCreate(),
                                                                     FcConfigDestroy);
  for (const std::string& file : files) {
    if (!FcConfigAppFontAddFile(config.get(), reinterpret_cast<const FcChar8*>(file.c_str())))
      return absl::NotFoundError(absl::StrCat("cannot read the font ", Printable(file)));
  }
  // Otherwise Pango has Fontconfig load the machine's configuration too.
  FcConfigSetCurrent(config.get());

  std::unique_ptr<Typesetter> typesetter(new Typesetter);
  typesetter->fonts_.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(typesetter->fonts_.get()), config.get());
  typesetter->context_.reset(pango_font_map_create_context(typesetter->fonts_.get()));
  pango_context_set_language(typesetter->context_.get(), pango_language_from_string("en"));
  TurnOffHinting(typesetter->context_.get());
  return typesetter;
}

absl::Status Typesetter::CheckSettable(std::string_view words) const {
  if (!IsUtf8(words)) return absl::InvalidArgumentError("it is not UTF-8");
  const auto has_gaps = [&](std::string_view text) {
    return pango_layout_get_unknown_glyphs_count(LayoutOf(text, {10}, 0, Align::kLeft)) > 0;
  };
  for (const char32_t character : CharactersOf(words)) {
    const std::string name = absl::StrFormat("U+%04X", static_cast<uint32_t>(character));
    if (character != '\n' && g_unichar_iscntrl(character))
      return absl::InvalidArgumentError(
          absl::StrCat("it has the control character ", name, "; remove it"));
    // A combining accent may have no glyph alone, and yet have one with its letter.
    if (const std::string glyph = Utf8Of(character); has_gaps(glyph) && has_gaps(words)) {
      return absl::InvalidArgumentError(
          absl::StrCat("no font has ", Quoted(glyph), " (", name,
                       "); remove it, or add a font that has it with --font FILE"));
    }
  }
  return absl::OkStatus();
}

Size Typesetter::SizeOf(std::string_view words, Type type, double wrap_width) const {
  PangoRectangle extent;
  pango_layout_get_extents(LayoutOf(words, type, wrap_width, Align::kLeft), nullptr, &extent);
  return {pango_units_to_double(extent.width), pango_units_to_double(extent.height)};
}

void Typesetter::Show(const Text& text, cairo_t* canvas) const {
  PangoLayout* layout = LayoutOf(text.words, text.type, text.wrap_width, text.align);
  PangoRectangle extent;
  pango_layout_get_extents(layout, nullptr, &extent);
  const double share_before_anchor = static_cast<int>(text.align) / 2.0;
  cairo_save(canvas);
  cairo_translate(canvas, text.anchor.x, text.anchor.y);
  if (text.runs_down) cairo_rotate(canvas, std::numbers::pi / 2);
  cairo_move_to(
      canvas,
      -pango_units_to_double(extent.x) - share_before_anchor * pango_units_to_double(extent.width),
      -pango_units_to_double(pango_layout_get_baseline(layout)));
  pango_cairo_show_layout(canvas, layout);
  cairo_restore(canvas);
}

PangoLayout* Typesetter::LayoutOf(std::string_view words, Type type, double wrap_width,
                                  Align align) const {
  if (layouts_.size() > kMostLayoutsKept) layouts_.clear();
  Owned<PangoLayout>& slot = layouts_[Key(words, type, wrap_width, align)];
  if (slot != nullptr) return slot.get();
  slot.reset(pango_layout_new(context_.get()));
  PangoLayout* layout = slot.get();

  PangoFontDescription* font = pango_font_description_new();
  pango_font_description_set_family_static(font, "IBM Plex Sans");
  pango_font_description_set_weight(font, static_cast<PangoWeight>(type.weight));
  pango_font_description_set_absolute_size(font, std::ceil(type.size * PANGO_SCALE));
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);

  // Text comes out as typed, and can be searched for.
  PangoAttrList* attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
  pango_layout_set_attributes(layout, attributes);
  pango_attr_list_unref(attributes);

  if (wrap_width > 0) pango_layout_set_width(layout, pango_units_from_double(wrap_width));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment(layout, static_cast<PangoAlignment>(align));
  pango_layout_set_text(layout, words.data(), static_cast<int>(words.size()));
  return layout;
}

}  // namespace nonet

// Fontconfig keeps its pointers as offsets, so LeakSanitizer takes the fonts in use for leaks.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }
