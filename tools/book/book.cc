#include "tools/book/book.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "generator/generator.h"
#include "proto/book.pb.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "tools/book/design/chapter.h"
#include "tools/book/design/design.h"
#include "tools/book/gather.h"
#include "tools/book/pages/cover.h"
#include "tools/book/pages/plan.h"
#include "tools/draw/paint/painter.h"
#include "tools/draw/paint/typesetter.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr size_t kLongestText = 20'000;

absl::Status CheckTexts(const v1::BookSpec& spec, const Typesetter& typesetter) {
  std::vector<std::pair<std::string, std::string_view>> texts = {{"title", spec.title()},
                                                                 {"subtitle", spec.subtitle()},
                                                                 {"author", spec.author()},
                                                                 {"copyright", spec.copyright()},
                                                                 {"back_cover", spec.back_cover()}};
  for (int i = 0; i < spec.sections_size(); ++i)
    texts.emplace_back(absl::StrCat("title of section ", i + 1), spec.sections(i).title());
  for (const auto& [field, text] : texts) {
    const absl::Status status = text.size() > kLongestText
                                    ? absl::InvalidArgumentError("it is too long for a page")
                                    : typesetter.CheckSettable(text);
    if (!status.ok())
      return absl::InvalidArgumentError(absl::StrCat(field, ": ", status.message()));
  }
  return absl::OkStatus();
}

v1::BookSpec Resolved(v1::BookSpec spec, std::span<const Chapter> chapters) {
  spec.clear_sections();
  for (int skip = 0; const Chapter& chapter : chapters) {
    v1::BookSection& section = *spec.add_sections();
    section.set_title(chapter.section.title());
    section.set_per_page(chapter.section.per_page());
    section.set_answers_per_page(chapter.section.answers_per_page());
    section.set_keep_order(true);
    section.set_skip(skip);
    section.set_count(static_cast<int>(chapter.puzzles.size()));
    skip += section.count();
  }
  return spec;
}

}  // namespace

absl::StatusOr<Book> MakeBook(v1::BookSpec spec, const BookOptions& options,
                              const Context& context) {
  spec = WithDefaults(std::move(spec));
  NONET_ASSIGN_OR_RETURN(const Design design, Design::For(spec));
  NONET_RETURN_IF_ERROR(design.MarginsFor(0).status());
  for (int i = 0; i < spec.sections_size(); ++i) {
    if (design.HasRoomFor(spec.sections(i))) continue;
    return absl::InvalidArgumentError(
        absl::StrCat("section ", i + 1, ": 1 puzzle a page would need type under ",
                     design.legibility.smallest_type, " points; choose a larger trim"));
  }
  const std::vector<std::string> fonts(spec.fonts().begin(), spec.fonts().end());
  NONET_ASSIGN_OR_RETURN(const std::unique_ptr<Typesetter> typesetter, Typesetter::Create(fonts));
  NONET_RETURN_IF_ERROR(CheckTexts(spec, *typesetter));

  const auto is_generated = [](const v1::BookSection& section) { return section.input().empty(); };
  if (std::ranges::any_of(spec.sections(), is_generated)) {
    if (!spec.has_seed()) spec.set_seed(RandomSeed());
    if (spec.generator_version() == 0) spec.set_generator_version(kGeneratorVersion);
  }
  NONET_ASSIGN_OR_RETURN(Gathered gathered, Gather(spec, options.gathering, context));
  const std::vector<Chapter>& chapters = gathered.chapters;
  Book book;
  book.resolved = Resolved(spec, chapters);
  // After that, so that it follows a change of language or count.
  if (const int count = CountPuzzles(chapters); !spec.has_subtitle() && count > 1)
    spec.set_subtitle(absl::Substitute(design.words->subtitle, count));

  NONET_ASSIGN_OR_RETURN(const Plan plan, PlanBook(spec, design, chapters, *typesetter));
  book.pages = static_cast<int>(plan.pages.size());
  const DocumentInfo info = {.title = spec.title(), .author = spec.author()};
  if (options.with_cover) {
    NONET_ASSIGN_OR_RETURN(
        const Sheet cover,
        PlanCover(spec, design, book.pages, chapters.front().puzzles.front(), *typesetter));
    NONET_ASSIGN_OR_RETURN(book.cover_pdf, PaintPdf({&cover, 1}, info, *typesetter));
  }
  NONET_ASSIGN_OR_RETURN(book.pdf, PaintPdf(plan.pages, info, *typesetter, context));

  for (const Chapter& chapter : chapters) {
    for (const BookPuzzle& puzzle : chapter.puzzles) book.puzzles.push_back(puzzle.record);
  }
  book.notices = std::move(gathered.notices);
  if (plan.padding > 0) {
    book.notices.push_back(absl::StrCat(
        "added ", Plural(plan.padding, "page"), " for notes, since ", design.printer.name(),
        " needs at least ", design.printer.rules().min_pages(), " pages"));
  }
  return book;
}

}  // namespace nonet
