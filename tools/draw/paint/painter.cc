#include "tools/draw/paint/painter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cairo.h>

#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <numbers>
#include "absl/cleanup/cleanup.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "tools/draw/paint/typesetter.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

cairo_status_t AppendTo(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

absl::Status AsStatus(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return absl::OkStatus();
  return absl::InternalError(absl::StrCat("cannot draw: ", cairo_status_to_string(status)));
}

absl::Status Finish(const Surface& surface) {
  cairo_surface_finish(surface.get());
  return AsStatus(cairo_surface_status(surface.get()));
}

void Dip(cairo_t* canvas, Colour colour) {
  cairo_set_source_rgb(canvas, colour.red, colour.green, colour.blue);
}

void PaintPaths(std::span<const Path> paths, cairo_t* canvas) {
  cairo_save(canvas);
  cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(canvas, CAIRO_LINE_JOIN_ROUND);
  for (const Path& path : paths) {
    Dip(canvas, path.colour);
    if (path.points.size() == 1) {
      cairo_arc(canvas, path.points[0].x, path.points[0].y, path.width / 2, 0,
                2 * std::numbers::pi);
    } else {
      for (const auto [x, y] : path.points) cairo_line_to(canvas, x, y);
    }
    cairo_set_line_width(canvas, path.width);
    cairo_set_dash(canvas, path.dashes.data(), static_cast<int>(path.dashes.size()), 0);
    path.is_solid || path.points.size() == 1 ? cairo_fill(canvas) : cairo_stroke(canvas);
  }
  cairo_restore(canvas);
}

absl::Status Paint(const Sheet& sheet, double scale, const Typesetter& typesetter,
                   const Surface& surface) {
  cairo_t* canvas = cairo_create(surface.get());
  const absl::Cleanup destroy = [canvas] { cairo_destroy(canvas); };
  cairo_scale(canvas, scale, scale);
  cairo_set_line_cap(canvas, CAIRO_LINE_CAP_SQUARE);
  for (const auto& [box, colour] : sheet.fills) {
    Dip(canvas, colour);
    cairo_rectangle(canvas, box.left, box.top, box.width, box.height);
    cairo_fill(canvas);
  }
  PaintPaths(sheet.underlays, canvas);
  for (const Stroke& stroke : sheet.strokes) {
    Dip(canvas, stroke.colour);
    cairo_set_line_width(canvas, stroke.width);
    for (const auto& [from, to] : stroke.segments) {
      cairo_move_to(canvas, from.x, from.y);
      cairo_line_to(canvas, to.x, to.y);
    }
    cairo_stroke(canvas);
  }
  PaintPaths(sheet.overlays, canvas);
  for (const Text& text : sheet.texts) {
    Dip(canvas, text.colour);
    typesetter.Show(text, canvas);
  }
  cairo_show_page(canvas);
  return AsStatus(cairo_status(canvas));
}

// Cairo declares every page a transparency group, which printers' checks report although
// nothing is transparent. Spaces take its place, so that the file's offsets stay right.
void BlankPageGroups(std::string& pdf) {
  constexpr std::string_view kStart = "\n   /Group <<\n      /Type /Group\n      /S /Transparency";
  for (size_t at = pdf.find(kStart); at != std::string::npos; at = pdf.find(kStart, at)) {
    const size_t length = pdf.find(">>", at) + 2 - at;
    pdf.replace(at, length, length, ' ');
  }
}

}  // namespace

absl::StatusOr<std::string> PaintPdf(std::span<const Sheet> sheets, const DocumentInfo& info,
                                     const Typesetter& typesetter, const Context& context) {
  std::string bytes;
  const Surface surface(cairo_pdf_surface_create_for_stream(AppendTo, &bytes, 1, 1),
                        cairo_surface_destroy);
  cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Nonet");
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, info.title.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_AUTHOR, info.author.c_str());
  for (const Sheet& sheet : sheets) {
    if (context.ShouldStop()) return absl::DeadlineExceededError("stopped while painting");
    cairo_pdf_surface_set_size(surface.get(), sheet.size.width, sheet.size.height);
    NONET_RETURN_IF_ERROR(Paint(sheet, 1, typesetter, surface));
  }
  NONET_RETURN_IF_ERROR(Finish(surface));
  BlankPageGroups(bytes);
  return bytes;
}

absl::StatusOr<std::string> PaintSvg(const Sheet& sheet, const Typesetter& typesetter) {
  std::string bytes;
  const Surface surface(
      cairo_svg_surface_create_for_stream(AppendTo, &bytes, sheet.size.width / kPixel,
                                          sheet.size.height / kPixel),
      cairo_surface_destroy);
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
  NONET_RETURN_IF_ERROR(Paint(sheet, 1 / kPixel, typesetter, surface));
  NONET_RETURN_IF_ERROR(Finish(surface));
  return bytes;
}

absl::StatusOr<std::string> PaintPng(const Sheet& sheet, const Typesetter& typesetter) {
  const auto pixels = [](double points) { return static_cast<int>(std::lround(points / kPixel)); };
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(sheet.size.width),
                                                   pixels(sheet.size.height)),
                        cairo_surface_destroy);
  NONET_RETURN_IF_ERROR(Paint(sheet, 1 / kPixel, typesetter, surface));
  std::string bytes;
  NONET_RETURN_IF_ERROR(
      AsStatus(cairo_surface_write_to_png_stream(surface.get(), AppendTo, &bytes)));
  return bytes;
}

}  // namespace nonet
