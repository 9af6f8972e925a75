#include "solver/record/unread.h"

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"

namespace nonet {

bool HasUnreadRuleText(const v1::Puzzle& puzzle) {
  return !puzzle.ruleset_is_read() && !absl::StripAsciiWhitespace(puzzle.ruleset()).empty();
}

std::string DescribeUnread(const v1::Puzzle& puzzle) {
  std::vector<std::string_view> parts(puzzle.unread().begin(), puzzle.unread().end());
  if (HasUnreadRuleText(puzzle)) parts.emplace_back("the words of its ruleset");
  return absl::StrJoin(parts, ", ");
}

std::string UnreadNotice(const v1::Puzzle& puzzle) {
  return HasUnread(puzzle) ? absl::StrCat("not read as rules: ", DescribeUnread(puzzle)) : "";
}

std::string ReadingNotice(const v1::Puzzle& puzzle) {
  const v1::Reading& reading = puzzle.reading();
  std::vector<std::string> parts;
  if (!reading.understood().empty())
    parts.push_back(absl::StrCat("read ", absl::StrJoin(reading.understood(), ", ")));
  if (!reading.rejected().empty())
    parts.push_back(absl::StrCat("the stored solution rules out reading ",
                                 absl::StrJoin(reading.rejected(), ", ")));
  return absl::StrJoin(parts, "; ");
}

std::string PartlyReadCause(const v1::Puzzle& puzzle) {
  return absl::StrCat("it cannot be judged without what was not read: ", DescribeUnread(puzzle));
}

absl::Status RefuseUnreadDrawings(const v1::Puzzle& puzzle, std::string_view verb) {
  if (puzzle.unread().empty() || puzzle.as_read()) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(
      "Nonet cannot ", verb, " what it did not read: ", absl::StrJoin(puzzle.unread(), ", "),
      "; --as-read leaves that out"));
}

std::string SpellingOfUnread(const v1::Puzzle& puzzle) {
  if (!HasUnread(puzzle)) return "";
  return absl::StrCat(
      absl::StripAsciiWhitespace(puzzle.ruleset()), "\n",
      puzzle.has_drawings() ? puzzle.drawings().json() : absl::StrJoin(puzzle.unread(), "\n"));
}

void CopyUnread(const v1::Puzzle& from, v1::Puzzle& to) {
  to.set_ruleset(from.ruleset());
  to.set_ruleset_is_read(from.ruleset_is_read());
  *to.mutable_unread() = from.unread();
  if (from.has_drawings()) *to.mutable_drawings() = from.drawings();
  to.set_as_read(from.as_read());
}

}  // namespace nonet
