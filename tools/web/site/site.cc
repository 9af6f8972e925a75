#include "tools/web/site/site.h"

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "google/protobuf/json/json.h"
#include "grader/grader.h"
#include "grader/hints.h"
#include "grader/messages/messages.h"
#include "grader/mistakes.h"
#include "proto/web.pb.h"
#include "solver/context.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/record/verdict.h"
#include "solver/solver.h"
#include "solver/status_macros.h"
#include "tools/draw/wording.h"
#include "tools/formats/page_name.h"
#include "tools/io/text/printable.h"
#include "tools/web/assets/assets.h"
#include "tools/web/board/board_record.h"

namespace nonet {
namespace {

std::string HtmlText(std::string_view text) {
  return absl::StrReplaceAll(Printable(absl::StrReplaceAll(text, {{"\n", " "}})),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::string HtmlPage(std::string_view title, std::string_view body) {
  return absl::Substitute(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="$0">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>$1</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="style.css">
$2</html>
)",
                          kContentSecurityPolicy, HtmlText(title), body);
}

struct SitePuzzle {
  const v1::Puzzle* source;
  size_t book;
  size_t number;
  std::string place;  // for errors
  std::string solution = {};
  std::string page_name = {};
};

absl::StatusOr<std::string> SolutionOfPublishable(const v1::Puzzle& source,
                                                  const Context& context) {
  NONET_RETURN_IF_ERROR(RefuseUnreadDrawings(source));
  NONET_ASSIGN_OR_RETURN(const v1::Puzzle checked, Check(source, {}, context));
  if (context.ShouldStop()) return absl::DeadlineExceededError("stopped");
  NONET_RETURN_IF_ERROR(RequireUnique(checked));
  NONET_ASSIGN_OR_RETURN(const auto board, BoardOf(ProblemPartOf(source)));
  if (!board.fault().empty()) return absl::InvalidArgumentError(board.fault());
  return checked.solution();
}

absl::StatusOr<std::vector<SitePuzzle>> CheckBooks(std::span<const SiteBook> books,
                                                   const Context& context) {
  std::vector<SitePuzzle> puzzles;
  for (size_t book = 0; book < books.size(); ++book) {
    const std::string of_book = books.size() > 1 ? " of " + Printable(books[book].heading) : "";
    for (size_t number = 0; const v1::Puzzle& source : books[book].puzzles) {
      ++number;
      SitePuzzle& puzzle =
          puzzles.emplace_back(&source, book, number, absl::StrCat("puzzle ", number, of_book));
      NONET_ASSIGN_OR_RETURN(puzzle.solution,
                             At(puzzle.place, SolutionOfPublishable(source, context)));
      NONET_ASSIGN_OR_RETURN(puzzle.page_name, PageNameOf(source));
    }
  }
  return puzzles;
}

// With its solution, grade and solving path, and nothing private.
absl::StatusOr<v1::SitePage> WorkOut(const v1::Puzzle& source, const std::string& solution,
                                     size_t number, const Wording& words, const Context& context) {
  v1::Puzzle puzzle = ProblemPartOf(source);
  puzzle.set_solution(solution);
  puzzle.mutable_uniqueness()->set_verdict(v1::VERDICT_UNIQUE);
  // A kind without hints or grades can still be played.
  puzzle = Explain(puzzle, context, {.language = std::string(words.code())}).value_or(puzzle);
  const std::vector<v1::Step> path = JoinParts(puzzle.steps());
  puzzle.mutable_steps()->Assign(path.begin(), path.end());
  const v1::Level level =
      Grade(puzzle, {.level_only = true}, context).value_or(puzzle).grade().level();
  puzzle.mutable_grade()->set_level(level);
  if (context.ShouldStop()) return absl::DeadlineExceededError("stopped");
  puzzle.set_title(source.title().empty() ? Filled(words["one_puzzle"], number) : source.title());
  puzzle.set_author(source.author());
  puzzle.set_ruleset(source.ruleset());
  puzzle.set_ruleset_is_read(source.ruleset_is_read());

  v1::SitePage page;
  NONET_ASSIGN_OR_RETURN(*page.mutable_board(), BoardOf(puzzle, words));
  *page.mutable_puzzle() = std::move(puzzle);
  return page;
}

absl::StatusOr<std::string> HtmlOf(const v1::SitePage& page, std::string_view site_title) {
  std::string json;
  NONET_RETURN_IF_ERROR(google::protobuf::json::MessageToJsonString(page, &json));
  return HtmlPage(
      page.puzzle().title(),
      absl::Substitute(R"(<header class="bar"><a class="brand" href="index.html">$0</a></header>
<main id="page"><noscript>This puzzle needs JavaScript.</noscript></main>
<script type="application/json" id="puzzle">$1</script>
<script src="player.js"></script>
)",
                       HtmlText(site_title), absl::StrReplaceAll(json, {{"<", R"(\u003c)"}})));
}

// The player finds mistakes by itself, and is given the library's words for them.
absl::StatusOr<std::string> PlayerScript(Language language) {
  const Messages messages(language);
  std::string script = "globalThis.mistakeTemplates=[";
  for (const v1::Mistake mistake : {v1::MISTAKE_WRONG_ENTRY, v1::MISTAKE_MISSING_MARK}) {
    v1::Step step = MistakeTemplate(mistake, language);
    step.set_where(messages.Fill(step.where(), {{"house", messages.Phrase("row")}}));
    std::string json;
    NONET_RETURN_IF_ERROR(google::protobuf::json::MessageToJsonString(step, &json));
    absl::StrAppend(&script, json, ",");
  }
  return absl::StrCat(script, "];\n", FindWebAsset("player.js")->content);
}

std::string IndexEntryOf(const v1::SitePage& page, std::string_view name, const Wording& words) {
  const v1::Level level = page.puzzle().grade().level();
  const std::string& kind = page.board().kind();
  return absl::Substitute("<li><a href=\"$0\"><strong>$1</strong> <span>$2$3$4</span></a></li>\n",
                          name, HtmlText(page.puzzle().title()), HtmlText(kind),
                          kind.empty() || level == v1::LEVEL_UNSPECIFIED ? "" : " · ",
                          words.Of(level).name);
}

}  // namespace

absl::Status MakeSite(std::span<const SiteBook> books, std::string_view title, const Wording& words,
                      absl::FunctionRef<absl::Status(const SiteFile&)> save,
                      const Context& context) {
  NONET_ASSIGN_OR_RETURN(const std::vector<SitePuzzle> puzzles, CheckBooks(books, context));
  NONET_ASSIGN_OR_RETURN(const std::string player, PlayerScript(words.language));
  NONET_RETURN_IF_ERROR(save({"player.js", player}));
  for (const char* const name : {"style.css", "icon.svg"})
    NONET_RETURN_IF_ERROR(save({name, FindWebAsset(name)->content}));
  std::set<std::string> taken;
  for (const SitePuzzle& puzzle : puzzles) taken.insert(puzzle.page_name);
  std::set<std::string> saved;
  std::vector<std::string> entries(books.size());
  for (const auto& [source, book, number, place, solution, name] : puzzles) {
    NONET_ASSIGN_OR_RETURN(const v1::SitePage page,
                           At(place, WorkOut(*source, solution, number, words, context)));
    entries[book] += IndexEntryOf(page, name, words);
    if (!saved.insert(name).second) continue;
    NONET_ASSIGN_OR_RETURN(const std::string html, HtmlOf(page, title));
    NONET_RETURN_IF_ERROR(save({name, html}));
    // Books of release 1.1 print an address that takes no account of what is unread.
    NONET_ASSIGN_OR_RETURN(const std::string plain_name, PageNameOf(ProblemPartOf(*source)));
    if (taken.insert(plain_name).second)
      NONET_RETURN_IF_ERROR(save({plain_name, html, /*is_alias=*/true}));
  }
  std::string index = absl::StrCat(R"(<main class="sheet" lang=")", words.code(), "\"><h1>",
                                   HtmlText(title), "</h1>\n");
  for (size_t book = 0; book < books.size(); ++book) {
    if (books.size() > 1) absl::StrAppend(&index, "<h2>", HtmlText(books[book].heading), "</h2>\n");
    absl::StrAppend(&index, "<ol class=\"shelf\">\n", entries[book], "</ol>\n");
  }
  return save({"index.html", HtmlPage(title, index + "</main>\n")});
}

}  // namespace nonet
