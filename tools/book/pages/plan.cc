#include "tools/book/pages/plan.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "proto/book.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/book/design/chapter.h"
#include "tools/book/design/design.h"
#include "tools/book/design/printer.h"
#include "tools/book/pages/binder.h"
#include "tools/book/pages/display_pages.h"
#include "tools/book/pages/grid_pages.h"
#include "tools/book/pages/rules_pages.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/draw/wording.h"

namespace nonet {
namespace {

constexpr int kMostPasses = 12;

// What one pass over the book learns, and the next one prints.
struct PageNumbers {
  std::vector<ContentsEntry> contents;
  std::vector<int> puzzles;
  std::vector<int> answers;

  friend bool operator==(const PageNumbers&, const PageNumbers&) = default;
};

std::string RangeText(size_t first, size_t count, const Wording& words) {
  return count == 1 ? absl::Substitute(words.one_puzzle, first)
                    : absl::Substitute(words.puzzle_range, first, first + count - 1);
}

absl::Status OpenPart(const Opener& opener, Binder& binder, PageNumbers& found) {
  const bool has_opener = binder.design().printer.binds();
  if (has_opener) NONET_RETURN_IF_ERROR(AddOpener(opener, binder));
  found.contents.push_back(
      {opener.title, opener.range, binder.page_number() + (has_opener ? 0 : 1)});
  return absl::OkStatus();
}

absl::StatusOr<PageNumbers> LayOut(const v1::BookSpec& spec, std::span<const Chapter> chapters,
                                   const PageNumbers& known, Binder& binder) {
  const Wording& words = binder.words();
  const auto either = [](int own, int books) { return own != 0 ? own : books; };
  PageNumbers found;
  NONET_RETURN_IF_ERROR(AddTitlePages(spec, binder));
  binder.TurnToRight();
  NONET_RETURN_IF_ERROR(AddContents(known.contents, binder));
  found.contents.push_back({std::string(words.how_to_play), "", binder.page_number() + 1});
  if (const std::optional<int> page = AddRules(chapters, binder))
    found.contents.push_back({std::string(words.combinations), "", *page});

  GridPages puzzles(GridPages::Showing::kPuzzles, known.answers, binder);
  for (const Chapter& chapter : chapters) {
    const std::optional<v1::Level> level = LevelOf(chapter);
    // The advice for a level speaks of classic techniques.
    const bool has_advice = level && chapter.puzzles.front().rules().cages.empty();
    const Opener opener = {
        .title = TitleOf(chapter, words),
        .range = RangeText(puzzles.pages().size() + 1, chapter.puzzles.size(), words),
        .remark = has_advice ? words.Of(*level).text : "",
        .level = level};
    NONET_RETURN_IF_ERROR(OpenPart(opener, binder, found));
    NONET_RETURN_IF_ERROR(
        puzzles.Add(chapter, either(chapter.section.per_page(), spec.per_page()), opener.title));
  }

  GridPages answers(GridPages::Showing::kAnswers, known.puzzles, binder);
  NONET_RETURN_IF_ERROR(OpenPart(
      {std::string(words.answers), RangeText(1, known.puzzles.size(), words), words.answers_note},
      binder, found));
  found.contents.back().range.clear();
  for (const Chapter& chapter : chapters) {
    NONET_RETURN_IF_ERROR(
        answers.Add(chapter, either(chapter.section.answers_per_page(), spec.answers_per_page()),
                    words.answers));
  }
  found.puzzles = puzzles.pages();
  found.answers = answers.pages();
  return found;
}

// Returns how many pages for notes it adds.
int Pad(Binder& binder) {
  const Printer& printer = binder.design().printer;
  const int shortfall = std::max(0, printer.rules().min_pages() - binder.page_number());
  for (int i = 0; i < shortfall; ++i) AddNotesPage(binder);
  binder.TurnToRight();
  return shortfall;
}

}  // namespace

absl::StatusOr<Plan> PlanBook(const v1::BookSpec& spec, const Design& design,
                              std::span<const Chapter> chapters, const TextMeasure& measure) {
  const std::vector<int> unknown(CountPuzzles(chapters));
  PageNumbers known = {.contents = {}, .puzzles = unknown, .answers = unknown};
  // Margins follow the page count, and the count follows the margins. It only rises, so they
  // settle.
  int most_pages = 0;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    NONET_ASSIGN_OR_RETURN(const PageMargins margins, design.MarginsFor(most_pages));
    Binder binder(design, margins, measure);
    NONET_ASSIGN_OR_RETURN(const PageNumbers found, LayOut(spec, chapters, known, binder));
    const int padding = Pad(binder);
    const int pages = binder.page_number();
    if (const int most = design.printer.rules().max_pages(); pages > most) {
      return absl::InvalidArgumentError(absl::StrCat(
          "the book has ", pages, " pages, and ", design.printer.name(), " takes at most ", most,
          "; put more puzzles on a page, or make two volumes"));
    }
    if (found == known && pages <= most_pages) return Plan{std::move(binder).TakePages(), padding};
    known = found;
    most_pages = std::max(most_pages, pages);
  }
  return absl::InternalError("the page numbers do not settle; set per_page and answers_per_page");
}

}  // namespace nonet
