#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "proto/book.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/record/conversion.h"
#include "tests/support/naive_solver.h"
#include "tests/tools/book/books.h"
#include "tests/tools/book/pdf.h"
#include "tools/book/book.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

using ::testing::HasSubstr;

struct ReadGrid {
  int page = 0;
  int reference = 0;
  std::string symbols;
};

// A grid's number stands over its top left corner, and its page reference over the top right.
void ReadGrids(const PdfPage& page, int page_number, const Book& book,
               std::map<int, ReadGrid>& grids) {
  const auto baseline = [](const PdfWord& word) {
    return word.box.top + word.box.height * 1.025 / 1.3;
  };
  for (size_t i = 0; i + 1 < page.words.size(); ++i) {
    if (page.words[i].text != "p.") continue;
    const PdfWord& reference = page.words[i + 1];
    const PdfWord* number = nullptr;
    for (const PdfWord& word : page.words) {
      if (absl::ascii_isdigit(word.text[0]) && std::abs(baseline(word) - baseline(reference)) < 1 &&
          word.box.left < reference.box.left &&
          (number == nullptr || word.box.left > number->box.left))
        number = &word;
    }
    ASSERT_NE(number, nullptr);
    const int size = SizeOf(book.puzzles.at(std::stoi(number->text) - 1));
    const Point corner = {number->box.left, baseline(reference) + 0.3 * number->box.height};
    const double cell = (reference.box.right() - corner.x) / size;
    ReadGrid grid = {page_number, std::stoi(reference.text), std::string(size * size, '.')};
    for (const PdfWord& word : page.words) {
      const double row = (word.box.centre().y - corner.y) / cell;
      const bool is_digit = word.box.height > 0.6 * cell;  // and not a cage's sum
      for (size_t k = 0; is_digit && row > 0 && row < size && k < word.text.size(); ++k) {
        const double x = word.box.left + word.box.width * (static_cast<double>(k) + 0.5) /
                                             static_cast<double>(word.text.size());
        const double column = (x - corner.x) / cell;
        if (column > 0 && column < size)
          grid.symbols[static_cast<int>(row) * size + static_cast<int>(column)] = word.text[k];
      }
    }
    EXPECT_TRUE(grids.emplace(std::stoi(number->text), grid).second);
  }
}

void ExpectManifestOnThePages(const Book& book, const std::vector<std::string>& first_words) {
  const Pdf pdf(book.pdf);
  ASSERT_EQ(pdf.pages().size(), book.pages);
  const int answers_page = PageInContents(pdf.pages()[2], "Answers");
  std::map<int, ReadGrid> puzzles;
  std::map<int, ReadGrid> answers;
  for (int page = 1; page <= book.pages; ++page)
    ReadGrids(pdf.pages()[page - 1], page, book, page < answers_page ? puzzles : answers);
  ASSERT_EQ(puzzles.size(), book.puzzles.size());
  ASSERT_EQ(answers.size(), book.puzzles.size());
  for (int number = 1; const v1::Puzzle& puzzle : book.puzzles) {
    SCOPED_TRACE(number);
    EXPECT_EQ(puzzles[number].symbols, puzzle.givens());
    EXPECT_EQ(answers[number].symbols, puzzle.solution());
    EXPECT_TRUE(NaiveIsSolution(puzzle, answers[number].symbols));
    EXPECT_EQ(puzzles[number].reference, answers[number].page);
    EXPECT_EQ(answers[number].reference, puzzles[number].page);
    ++number;
  }
  for (int i = 0; i < book.resolved.sections_size(); ++i) {
    const int page = PageInContents(pdf.pages()[2], first_words[i]);
    EXPECT_EQ(page % 2, 1);
    EXPECT_THAT(pdf.pages()[page - 1].Words(), HasSubstr(first_words[i]));
    EXPECT_EQ(puzzles[book.resolved.sections(i).skip() + 1].page, page + 1);
  }
}

TEST(BookTest, TheDefaultBookShowsItsManifestInRisingOrder) {
  const absl::StatusOr<Book> book = Make("");
  ASSERT_TRUE(book.ok()) << book.status();
  ASSERT_EQ(book->puzzles.size(), 100);
  ExpectManifestOnThePages(*book, {"Easy", "Moderate", "Hard", "Very", "Evil"});
  EXPECT_TRUE(std::ranges::is_sorted(book->puzzles, {}, [](const v1::Puzzle& puzzle) {
    return std::pair(puzzle.grade().level(), puzzle.grade().effort());
  }));
}

TEST(BookTest, EveryKindShowsItsManifestAndItsRules) {
  const absl::StatusOr<Book> book = Make(R"(trim: "letter"
      sections { title: "Small" size: 4 count: 7 }
      sections { variants: [VARIANT_JIGSAW, VARIANT_X] level: LEVEL_EASY count: 3 }
      sections { variants: VARIANT_KILLER level: LEVEL_EASY count: 3 }
      sections { title: "Large" size: 16 level: LEVEL_EASY count: 1 })");
  ASSERT_TRUE(book.ok()) << book.status();
  ExpectManifestOnThePages(*book, {"Small", "Jigsaw", "Killer", "Large"});
  const Pdf pdf(book->pdf);
  EXPECT_THAT(pdf.pages()[3].Words(), HasSubstr("no digit repeats in a cage"));
  EXPECT_THAT(pdf.pages()[4].Words(), HasSubstr("89"));
}

TEST(BookTest, EachPresetKeepsItsPrintersRules) {
  const std::string sections =
      " sections { level: LEVEL_EASY count: 7 } sections { variants: VARIANT_KILLER level: "
      "LEVEL_EASY count: 2 }";
  for (const Preset& preset : std::vector<Preset>{
           {"", {6, 9}, 0.375, 0.25, 24, 7},
           {R"(trim: "5x8" language: "pt" copyright: "©")", {5, 8}, 0.375, 0.25, 24, 7},
           {R"(trim: "a5" printer: PRINTER_LULU language: "de")",
            {148 / 25.4, 210 / 25.4},
            0.7,
            0.5,
            32,
            7},
           {R"(trim: "7x10" per_page: 4 language: "it")", {7, 10}, 0.375, 0.25, 24, 7},
           {R"(large_print: true language: "fr")", {8.5, 11}, 0.375, 0.25, 24, 18},
           {R"(printer: PRINTER_HOME per_page: 6 language: "es")",
            {210 / 25.4, 297 / 25.4},
            0.25,
            0.25,
            1,
            7},
           {"sections { level: LEVEL_EASY count: 260 per_page: 1 }",
            {6, 9},
            0.625,
            0.25,
            302,
            7}}) {
    SCOPED_TRACE(preset.spec);
    const absl::StatusOr<Book> book = Make(preset.spec + sections);
    ASSERT_TRUE(book.ok()) << book.status();
    const Pdf pdf(book->pdf);
    EXPECT_GE(pdf.pages().size(), preset.min_pages);
    for (const PdfPage& page : pdf.pages()) {
      EXPECT_NEAR(page.size.width, kInch * preset.inches.width, 0.01);
      EXPECT_NEAR(page.size.height, kInch * preset.inches.height, 0.01);
      for (const PdfWord& word : page.words)
        ASSERT_GE(word.box.height / 1.3, preset.smallest_type - 0.01) << word.text;
    }
    ExpectWithinMargins(pdf, preset);
    EXPECT_THAT(pdf.Fonts(), testing::Each(testing::ContainsRegex("IBMPlexSans.* yes yes yes")));
    ExpectFitForPress(pdf);
  }
}

TEST(BookTest, ATitleComesOutAsTyped) {
  std::string long_title = "Long";
  while (long_title.size() < 200) long_title += " and longer";
  for (const std::string& title :
       {std::string("Énigmes Судоку <b>& $0 fi"), long_title, std::string(200, 'W')}) {
    const absl::StatusOr<Book> book = Make(
        absl::StrCat("trim: '5x8' subtitle: '' sections { count: 1 } title: '", title, "'"), true);
    ASSERT_TRUE(book.ok()) << book.status();
    const Pdf pdf(book->pdf);
    EXPECT_EQ(absl::StrReplaceAll(pdf.pages()[0].Words(), {{" ", ""}}),
              absl::StrReplaceAll(title, {{" ", ""}}));
    ExpectWithinMargins(pdf, {"", {5, 8}, 0.375, 0.25, 24, 7});
  }
}

TEST(BookTest, TheSpineFollowsThePageCount) {
  for (const auto& [spec, per_page, extra] :
       {std::tuple("", 0.002252, 0.0), std::tuple("paper: PAPER_CREAM", 0.0025, 0.0),
        std::tuple("printer: PRINTER_LULU", 1 / 444.0, 0.06)}) {
    const absl::StatusOr<Book> book = Make(absl::StrCat(spec, " sections { count: 3 }"), true);
    ASSERT_TRUE(book.ok()) << book.status();
    const Size size = Pdf(book->cover_pdf).pages().at(0).size;
    EXPECT_NEAR(size.width / kInch, 2 * 6 + book->pages * per_page + extra + 0.25, 0.001);
    EXPECT_NEAR(size.height / kInch, 9.25, 0.001);
  }
}

TEST(BookTest, ARefusalGivesTheRemedy) {
  for (const auto& [spec, remedy] : std::vector<std::pair<std::string, std::string>>{
           {"title: '数独'", "--font"},
           {"author: 'a\\033b'", "author: it has the control character U+001B"},
           {"per_page: 6 sections { variants: VARIANT_KILLER level: LEVEL_EASY count: 1 }",
            "set per_page to 2"},
           {"margins { inside: 0.3 }", "at least 0.375"},
           {"trim: '5x5.9'", "4x6 to"},
           {"paper: PAPER_CREAM trim: '8.5x11' printer_rules { min_pages: 551 }",
            "min_pages to max_pages"},
           {"isbn: '978-0-306-40615-8'", "isbn: '978-0-306-40615-8' has a wrong digit"},
           {"typefaces { digits: 'none.ttf' }", "typefaces.digits: cannot read the font none.ttf"},
           {"pages { file: 'none.pdf' }", "pages 1: "},
           {"pages { text: 'a\\n\\n![](none.png)' }", "pages 1: text:3: "},
           {"pages { text: 'a' before_puzzle: 2 } sections { count: 1 }", "from 1 to 1"},
           {"phrases { key: 'answer' value: 'a' } sections { count: 1 }", "none called 'answer'"},
           {"theme: THEME_CLASSIC running_head: '" + std::string(40, 'W') + "'", "running_head: "},
           {"symbols: 'ABCA'", "'A' comes twice"},
           {"symbols: 'ABCD' sections { count: 1 }", "a 9x9 grid needs 9"},
           {"symbols: 'shapes' sections { variants: VARIANT_KILLER size: 4 count: 1 }",
            "the digits' values"},
           {"per_page: 3", "1, 2, 4, 6"},
           {"trim: '12x12'", "4x6 to 8.5x11.69"},
           {"printer_rules { max_pages: 30 }", "two volumes"},
           {"sections { } sections { size: 4 level: LEVEL_EVIL }", "section 2: "}}) {
    EXPECT_THAT(Make(spec).status().message(), HasSubstr(remedy));
  }
}

}  // namespace
}  // namespace nonet
