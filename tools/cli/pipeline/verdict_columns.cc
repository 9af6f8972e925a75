#include "tools/cli/pipeline/verdict_columns.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

// By verdict. Reflection would be too slow for ten million lines.
constexpr std::array<std::string_view, v1::Verdict_ARRAYSIZE> kVerdictWords = {
    "-", "unique", "multiple", "unsolvable", "invalid", "undecided", "partly-read"};

// Such as "white-dot@r1c1" or "non-consecutive".
void AppendClue(std::string* out, const v1::Clue& clue) {
  *out += absl::StrReplaceAll(absl::AsciiStrToLower(clue.kind()), {{" ", "-"}});
  if (!clue.place().empty()) absl::StrAppend(out, "@", clue.place());
}

// Such as " broken=white-dot@r1c1,non-consecutive", if there are any clues.
template <typename Clues>
void AppendClues(std::string_view key, const Clues& clues, std::string& out) {
  if (clues.empty()) return;
  absl::StrAppend(&out, out.back() == '\t' ? "" : " ", key, "=",
                  absl::StrJoin(clues, ",", AppendClue));
}

// Such as " conflict=r1c1,r2c5,thermometer@r1c2".
void AppendConflict(const v1::Puzzle& puzzle, std::string& out) {
  const v1::Conflict& conflict = puzzle.conflict();
  absl::StrAppend(&out, out.back() == '\t' ? "" : " ", "conflict=");
  AppendCellNames(conflict.cells(), puzzle, ",", out);
  absl::StrAppend(&out, conflict.cells().empty() || conflict.clues().empty() ? "" : ",",
                  absl::StrJoin(conflict.clues(), ",", AppendClue),
                  conflict.is_incomplete() ? "+" : "");
}

// Such as " unread=2-drawn-lines,rule-text".
void AppendUnread(const v1::Puzzle& puzzle, std::string& out) {
  std::vector<std::string> parts;
  for (const std::string& part : puzzle.unread())
    parts.push_back(absl::StrReplaceAll(Printable(part), {{" ", "-"}, {",", ""}, {"'", ""}}));
  if (HasUnreadRuleText(puzzle)) parts.emplace_back("rule-text");
  absl::StrAppend(&out, out.back() == '\t' ? "" : " ", "unread=", absl::StrJoin(parts, ","));
}

}  // namespace

void AppendVerificationColumns(const v1::Puzzle& puzzle, std::string& out) {
  const v1::Verification& verification = puzzle.verification();
  const bool is_judged = verification.outcome() != v1::OUTCOME_UNSPECIFIED;
  absl::StrAppend(&out, "\t", is_judged ? TokenOf(verification.outcome()) : "-", "\t");
  const auto begin = [&](std::string_view key) {
    absl::StrAppend(&out, out.back() == '\t' ? "" : " ", key, "=");
  };
  if (!verification.wrong_cells().empty()) {
    begin("wrong");
    AppendCellNames(verification.wrong_cells(), puzzle, ",", out);
  } else if (verification.outcome() == v1::OUTCOME_MISTAKEN) {
    out += "entries=unreadable";
  }
  AppendClues("broken", verification.broken(), out);
  if (verification.empty_cells() > 0) {
    begin("empty");
    absl::StrAppend(&out, verification.empty_cells());
  }
  if (verification.verdict() != v1::VERDICT_UNIQUE) {
    begin("verdict");
    out += kVerdictWords[verification.verdict()];
  }
  if (MayHaveUnreadRules(puzzle)) AppendUnread(puzzle, out);
  if (out.back() == '\t') out += '-';
}

void AppendVerdictColumns(const v1::Puzzle& puzzle, std::string& out) {
  const v1::Uniqueness& uniqueness = puzzle.uniqueness();
  out += '\t';
  out += kVerdictWords[uniqueness.verdict()];
  out += '\t';
  if (uniqueness.verdict() == v1::VERDICT_MULTIPLE) {
    absl::StrAppend(&out, "solutions=", puzzle.solution(), ",", uniqueness.other_solution(),
                    " differ=");
    AppendCellNames(uniqueness.differing_cells(), puzzle, ",", out);
  } else if (uniqueness.verdict() == v1::VERDICT_INVALID) {
    out += "clash=";
    AppendCellNames(uniqueness.clashing_cells(), puzzle, ",", out);
  }
  if (const v1::Minimality& minimality = puzzle.minimality();
      uniqueness.verdict() == v1::VERDICT_UNIQUE &&
      (minimality.redundant_cells_size() > 0 || minimality.is_incomplete())) {
    out += "redundant=";
    AppendCellNames(minimality.redundant_cells(), puzzle, ",", out);
    if (minimality.is_incomplete()) out += '+';
  }
  // The evidence for the kinds of release 1.0 stays as programs know it.
  if (!puzzle.constraints().empty()) {
    AppendClues("broken", uniqueness.broken_clues(), out);
    AppendClues("redundant-clues", puzzle.minimality().redundant_clues(), out);
  }
  if (puzzle.has_conflict()) AppendConflict(puzzle, out);
  if (!uniqueness.wrong_solution().empty()) {
    absl::StrAppend(&out, out.back() == '\t' ? "" : " ", "stored-solution=wrong");
  }
  if (uniqueness.has_contradicted_clue())
    AppendClues("contradicts", std::array{uniqueness.contradicted_clue()}, out);
  if (MayHaveUnreadRules(puzzle)) AppendUnread(puzzle, out);
  if (out.back() == '\t') out += '-';
}

}  // namespace nonet
