#include "tools/io/format.h"

#include <algorithm>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "tools/io/formats/grid.h"
#include "tools/io/formats/jsonl.h"
#include "tools/io/formats/line.h"
#include "tools/io/formats/pb.h"
#include "tools/io/formats/textproto.h"
#include "tools/io/printable.h"

namespace nonet {
namespace {

constexpr Format kFormats[] = {
    {.name = "pb", .extensions = {".pb", ".binpb"}, .holds_records = true, .append = AppendPb},
    {.name = "jsonl",
     .extensions = {".jsonl", ".ndjson", ".json"},
     .holds_records = true,
     .make_parser = MakeJsonParser,
     .append = AppendJsonLine},
    {.name = "textproto",
     .extensions = {".txtpb", ".textproto", ".pbtxt"},
     .holds_records = true,
     .make_parser = MakeTextprotoParser,
     .append = AppendTextproto},
    {.name = "line",
     .extensions = {".txt", ".tsv", ".sdm"},
     .make_parser = MakeLineParser,
     .append = AppendLine},
    {.name = "grid", .extensions = {".grid"}, .make_parser = MakeGridParser, .append = AppendGrid},
};

std::string Names(bool writable_only) {
  std::vector<std::string_view> names;
  for (const Format& format : kFormats) {
    if (!writable_only || format.append != nullptr) names.push_back(format.name);
  }
  return absl::StrJoin(names, ", ");
}

absl::StatusOr<const Format*> FormatNamed(std::string_view name, bool writable_only) {
  for (const Format& format : kFormats) {
    if (format.name == name && (!writable_only || format.append != nullptr)) return &format;
  }
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(name), " is not one of ", Names(writable_only)));
}

}  // namespace

std::span<const Format> AllFormats() { return kFormats; }

absl::StatusOr<const Format*> InputFormatNamed(std::string_view name) {
  return FormatNamed(name, /*writable_only=*/false);
}

absl::StatusOr<const Format*> OutputFormatNamed(std::string_view name) {
  return FormatNamed(name, /*writable_only=*/true);
}

absl::StatusOr<const Format*> OutputFormatForPath(std::string_view path) {
  const std::string extension =
      absl::AsciiStrToLower(std::filesystem::path(path).extension().string());
  if (extension.empty()) return OutputFormatNamed("pb");
  for (const Format& format : kFormats) {
    if (std::ranges::count(format.extensions, extension) > 0) return &format;
  }
  return absl::InvalidArgumentError(absl::StrCat("no format has the extension ", Quoted(extension),
                                                 "; choose one with --to: ", OutputFormatNames()));
}

std::string OutputFormatNames() { return Names(/*writable_only=*/true); }

}  // namespace nonet
