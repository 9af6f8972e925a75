#include "tools/web/site/site.h"

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "google/protobuf/json/json.h"
#include "grader/grader.h"
#include "grader/hints.h"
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
#include "tools/io/text/tokens.h"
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

// With its solution, grade and solving path, and nothing private.
absl::StatusOr<v1::SitePage> WorkOut(const v1::Puzzle& source, int number, const Context& context) {
  NONET_RETURN_IF_ERROR(RefuseUnreadDrawings(source));
  NONET_ASSIGN_OR_RETURN(const v1::Puzzle checked, Check(source, {}, context));
  if (context.ShouldStop()) return absl::DeadlineExceededError("stopped");
  NONET_RETURN_IF_ERROR(RequireUnique(checked));
  v1::Puzzle puzzle = ProblemPartOf(source);
  puzzle.set_solution(checked.solution());
  puzzle.mutable_uniqueness()->set_verdict(v1::VERDICT_UNIQUE);
  // A kind without hints or grades can still be played.
  puzzle = Explain(puzzle, context).value_or(puzzle);
  const v1::Level level =
      Grade(puzzle, {.level_only = true}, context).value_or(puzzle).grade().level();
  puzzle.mutable_grade()->set_level(level);
  if (context.ShouldStop()) return absl::DeadlineExceededError("stopped");
  puzzle.set_title(source.title().empty() ? absl::StrCat("Puzzle ", number) : source.title());
  puzzle.set_author(source.author());
  puzzle.set_ruleset(source.ruleset());

  v1::SitePage page;
  NONET_ASSIGN_OR_RETURN(*page.mutable_board(), BoardOf(puzzle));
  if (!page.board().fault().empty()) return absl::InvalidArgumentError(page.board().fault());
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

std::string IndexEntryOf(const v1::SitePage& page, std::string_view name) {
  const v1::Level level = page.puzzle().grade().level();
  const std::string& kind = page.board().kind();
  return absl::Substitute("<li><a href=\"$0\"><strong>$1</strong> <span>$2$3$4</span></a></li>\n",
                          name, HtmlText(page.puzzle().title()), HtmlText(kind),
                          kind.empty() || level == v1::LEVEL_UNSPECIFIED ? "" : " · ",
                          English().Of(level).name);
}

}  // namespace

absl::StatusOr<std::map<std::string, std::string>> MakeSite(std::span<const v1::Puzzle> puzzles,
                                                            std::string_view title,
                                                            const Context& context) {
  std::map<std::string, std::string> files;
  for (const char* const name : {"player.js", "style.css", "icon.svg"})
    files[name] = FindWebAsset(name)->content;
  std::string entries;
  for (int number = 1; const v1::Puzzle& puzzle : puzzles) {
    const absl::StatusOr<v1::SitePage> page = WorkOut(puzzle, number, context);
    if (!page.ok())
      return absl::Status(page.status().code(),
                          absl::StrCat("puzzle ", number, ": ", page.status().message()));
    NONET_ASSIGN_OR_RETURN(const std::string name, PageNameOf(puzzle));
    NONET_ASSIGN_OR_RETURN(files[name], HtmlOf(*page, title));
    // Books of release 1.1 print an address that takes no account of what is unread.
    if (HasUnread(puzzle))
      files.try_emplace(PageNameOf(ProblemPartOf(puzzle)).value(), files[name]);
    entries += IndexEntryOf(*page, name);
    ++number;
  }
  files["index.html"] = HtmlPage(
      title,
      absl::Substitute("<main class=\"sheet\"><h1>$0</h1>\n<ol class=\"shelf\">\n$1</ol></main>\n",
                       HtmlText(title), entries));
  return files;
}

}  // namespace nonet
