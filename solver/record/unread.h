#ifndef NONET_SOLVER_RECORD_UNREAD_H_
#define NONET_SOLVER_RECORD_UNREAD_H_

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"

namespace nonet {

// What a puzzle's source said or drew that Nonet did not read as rules.

bool HasUnreadRuleText(const v1::Puzzle& puzzle);

inline bool HasUnread(const v1::Puzzle& puzzle) {
  return !puzzle.unread().empty() || (!puzzle.ruleset().empty() && HasUnreadRuleText(puzzle));
}

// Whether results and outputs must allow for rules in what is unread.
inline bool MayHaveUnreadRules(const v1::Puzzle& puzzle) {
  return HasUnread(puzzle) && !puzzle.as_read();
}

// Whether a stored solution may be the setter's, and is not one that a check found by the rules it
// read.
inline bool HasSettersSolution(const v1::Puzzle& puzzle) {
  const v1::Verdict verdict = puzzle.uniqueness().verdict();
  return !puzzle.solution().empty() && verdict != v1::VERDICT_UNIQUE &&
         verdict != v1::VERDICT_MULTIPLE;
}

// Such as "2 drawn lines, the words of its ruleset".
std::string DescribeUnread(const v1::Puzzle& puzzle);

// "not read as rules: " and that description, or nothing.
std::string UnreadNotice(const v1::Puzzle& puzzle);

// Such as "read 8 grey lines as thermometers", or nothing.
std::string ReadingNotice(const v1::Puzzle& puzzle);

// Why the puzzle's verdict is VERDICT_PARTLY_READ.
std::string PartlyReadCause(const v1::Puzzle& puzzle);

// An error if a picture of the puzzle would lack something that its source drew.
absl::Status RefuseUnreadDrawings(const v1::Puzzle& puzzle, std::string_view verb = "draw");

// The words and drawings, for hashes that are stored. Empty if there are none.
std::string SpellingOfUnread(const v1::Puzzle& puzzle);

void CopyUnread(const v1::Puzzle& from, v1::Puzzle& to);

}  // namespace nonet

#endif  // NONET_SOLVER_RECORD_UNREAD_H_
