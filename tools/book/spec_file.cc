#include "tools/book/spec_file.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "google/protobuf/text_format.h"
#include "proto/book.pb.h"
#include "solver/status_macros.h"
#include "tools/draw/assets/symbols.h"
#include "tools/formats/records/textproto.h"
#include "tools/io/small_file.h"
#include "tools/io/text/encoding.h"

namespace nonet {
namespace {

namespace fs = std::filesystem;

using Rewrite = absl::FunctionRef<std::string(const std::string&)>;

void RewritePath(std::string& path, Rewrite rewrite) {
  if (!path.empty()) path = rewrite(path);
}

template <typename BookOrFeed>
void RewriteLookPaths(BookOrFeed& spec, Rewrite rewrite) {
  spec.set_symbols(WithPicturePaths(spec.symbols(), rewrite));
  if (!spec.has_typefaces()) return;
  v1::Typefaces& typefaces = *spec.mutable_typefaces();
  for (auto* const files :
       {typefaces.mutable_text(), typefaces.mutable_headings(), typefaces.mutable_digits()}) {
    for (std::string& file : *files) RewritePath(file, rewrite);
  }
}

void RewritePaths(v1::BookSpec& spec, Rewrite rewrite) {
  RewriteLookPaths(spec, rewrite);
  for (std::string& font : *spec.mutable_fonts()) RewritePath(font, rewrite);
  for (v1::BookSection& section : *spec.mutable_sections()) {
    RewritePath(*section.mutable_input(), rewrite);
    if (section.has_symbols()) section.set_symbols(WithPicturePaths(section.symbols(), rewrite));
  }
  for (v1::OwnPages& pages : *spec.mutable_pages()) {
    if (pages.has_file()) RewritePath(*pages.mutable_file(), rewrite);
    if (pages.picture_folder().empty() && absl::StrContains(pages.text(), "!["))
      pages.set_picture_folder(".");
    RewritePath(*pages.mutable_picture_folder(), rewrite);
  }
  if (spec.cover().has_front_picture())
    RewritePath(*spec.mutable_cover()->mutable_front_picture(), rewrite);
  if (spec.cover().has_wrap_picture())
    RewritePath(*spec.mutable_cover()->mutable_wrap_picture(), rewrite);
}

// `advice` is for a file that seems to hold puzzles.
absl::Status ReadTextSpec(const std::string& path, std::string_view what, std::string_view advice,
                          google::protobuf::Message& spec) {
  NONET_ASSIGN_OR_RETURN(const std::string text, ReadSmallText(path));
  if (!IsUtf8(text))
    return absl::InvalidArgumentError(
        absl::StrCat(path, ": a ", what, " spec is text in UTF-8", advice));
  const std::optional<TextError> error = ParseTextproto(text, spec);
  if (!error) return absl::OkStatus();
  const bool has_fields = absl::StrContains(text, ':') && !text.starts_with("puzzles");
  return absl::InvalidArgumentError(absl::StrCat(path, ":", error->lines_before + 1, ": ",
                                                 error->cause, has_fields ? "" : advice));
}

// A spec that was kept as v.original.txtpb still names v.pb, but its puzzles were kept with it.
fs::path AsKeptWith(const fs::path& spec, const fs::path& input) {
  const fs::path kept = fs::path(spec).replace_extension(".pb");
  std::error_code error;
  const bool is_kept = spec.stem().extension().string().starts_with(".original") &&
                       input == spec.parent_path() / spec.stem().stem().concat(".pb") &&
                       fs::exists(kept, error);
  return is_kept ? kept : input;
}

}  // namespace

absl::StatusOr<v1::BookSpec> ReadSpec(const std::string& path) {
  v1::BookSpec spec;
  NONET_RETURN_IF_ERROR(
      ReadTextSpec(path, "book", "; if this file holds puzzles, pass it with --input", spec));
  RewritePaths(spec, [&](const std::string& named) {
    return AsKeptWith(path, fs::path(path).parent_path() / named);
  });
  return spec;
}

absl::StatusOr<v1::FeedSpec> ReadFeedSpec(const std::string& path) {
  v1::FeedSpec spec;
  NONET_RETURN_IF_ERROR(ReadTextSpec(path, "feed", "", spec));
  RewriteLookPaths(spec,
                   [&](const std::string& named) { return fs::path(path).parent_path() / named; });
  return spec;
}

std::string SpecText(v1::BookSpec spec, const std::string& path) {
  RewritePaths(spec, [&](const std::string& named) {
    std::error_code error;
    return fs::proximate(fs::absolute(named, error).parent_path(),
                         fs::absolute(path, error).parent_path(), error)
        .append(fs::path(named).filename().string())
        .lexically_normal();
  });
  return SpecText(spec);
}

bool NamesAFile(v1::BookSpec spec) {
  bool names_one = false;
  RewritePaths(spec, [&](const std::string& named) {
    names_one = true;
    return named;
  });
  return names_one;
}

std::string SpecText(const v1::BookSpec& spec) {
  google::protobuf::TextFormat::Printer printer;
  printer.SetUseUtf8StringEscaping(true);
  std::string fields;
  if (!printer.PrintToString(spec, &fields)) fields.clear();
  return absl::StrCat("# proto-file: proto/book.proto\n# proto-message: nonet.v1.BookSpec\n\n",
                      fields);
}

}  // namespace nonet
