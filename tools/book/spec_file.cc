#include "tools/book/spec_file.h"

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "google/protobuf/text_format.h"
#include "proto/book.pb.h"
#include "solver/status_macros.h"
#include "tools/formats/records/textproto.h"
#include "tools/io/small_file.h"
#include "tools/io/text/encoding.h"

namespace nonet {
namespace {

namespace fs = std::filesystem;

void RewritePaths(v1::BookSpec& spec, absl::FunctionRef<fs::path(const std::string&)> rewrite) {
  for (std::string& font : *spec.mutable_fonts()) font = rewrite(font);
  for (v1::BookSection& section : *spec.mutable_sections()) {
    if (!section.input().empty()) section.set_input(rewrite(section.input()).string());
  }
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
  NONET_ASSIGN_OR_RETURN(const std::string text, ReadSmallText(path));
  if (!IsUtf8(text)) {
    return absl::InvalidArgumentError(absl::StrCat(
        path, ": a book spec is text in UTF-8; if this file holds puzzles, pass it with --input"));
  }
  v1::BookSpec spec;
  if (const std::optional<TextError> error = ParseTextproto(text, spec)) {
    const bool has_fields = absl::StrContains(text, ':') && !text.starts_with("puzzles");
    return absl::InvalidArgumentError(
        absl::StrCat(path, ":", error->lines_before + 1, ": ", error->cause,
                     has_fields ? "" : "; if this file holds puzzles, pass it with --input"));
  }
  RewritePaths(spec, [&](const std::string& named) {
    return AsKeptWith(path, fs::path(path).parent_path() / named);
  });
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
  google::protobuf::TextFormat::Printer printer;
  printer.SetUseUtf8StringEscaping(true);
  std::string fields;
  if (!printer.PrintToString(spec, &fields)) fields.clear();
  return absl::StrCat("# proto-file: proto/book.proto\n# proto-message: nonet.v1.BookSpec\n\n",
                      fields);
}

}  // namespace nonet
