#include "tools/serve/pages/studio.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "tools/book/book.h"
#include "tools/book/gather.h"
#include "tools/book/pages/plan.h"
#include "tools/book/spec_file.h"

namespace nonet {
namespace {

constexpr std::string_view kManifest = "book.pb";
constexpr int kMostPuzzlesInBook = 2000;

absl::Status CheckRequest(const v1::BookRequest& request) {
  v1::BookSpec spec = request.spec();
  int64_t count = request.puzzles_size();
  for (v1::BookSection& section : *spec.mutable_sections()) {
    if (section.input().empty())
      count += section.count() > 0 ? section.count() : kUsualSectionCount;
    if (section.input() == kManifest) section.clear_input();
  }
  if (count > kMostPuzzlesInBook)
    return absl::InvalidArgumentError(absl::StrCat("spec: a request may have at most ",
                                                   kMostPuzzlesInBook,
                                                   " puzzles; for more, use `nonet book`"));
  if (NamesAFile(spec))
    return absl::InvalidArgumentError(
        "spec: a request can name no file; for pictures, fonts and pages from files, use `nonet "
        "book`");
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::BookResponse> MakeRequestedBook(const v1::BookRequest& request,
                                                   const Context& context) {
  NONET_RETURN_IF_ERROR(CheckRequest(request));
  const v1::Printer printer = request.spec().printer();
  BookOptions options = {
      .with_cover = printer != v1::PRINTER_HOME && printer != v1::PRINTER_WORKSHEET,
      .with_epub = request.epub(),
      .replaced = {request.replace().begin(), request.replace().end()}};
  options.gathering.files[std::string(kManifest)] = {request.puzzles().begin(),
                                                     request.puzzles().end()};
  absl::StatusOr<Book> book = MakeBook(request.spec(), options, context);
  if (absl::IsAborted(book.status())) return absl::InvalidArgumentError(book.status().message());
  NONET_RETURN_IF_ERROR(book.status());

  v1::BookResponse response;
  response.set_interior(std::move(book->pdf));
  response.set_cover(std::move(book->cover_pdf));
  response.set_answer_key(std::move(book->answer_key_pdf));
  response.set_svg_files(std::move(book->svg_files));
  response.set_epub(std::move(book->epub));
  for (v1::BookSection& section : *book->resolved.mutable_sections()) section.set_input(kManifest);
  *response.mutable_spec() = book->resolved;
  for (v1::BookSection& section : *book->resolved.mutable_sections()) {
    if (!request.puzzles_name().empty()) section.set_input(request.puzzles_name());
  }
  response.set_spec_text(SpecText(book->resolved));
  response.mutable_puzzles()->Assign(book->puzzles.begin(), book->puzzles.end());
  for (const PuzzlePlaces& place : book->places) response.add_pages(place.page);
  response.mutable_notices()->Assign(book->notices.begin(), book->notices.end());
  return response;
}

}  // namespace nonet
