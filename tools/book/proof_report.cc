#include "tools/book/proof_report.h"

#include <cstddef>
#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "tools/book/design/chapter.h"
#include "tools/book/pages/plan.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/wording.h"
#include "tools/io/text/csv_fields.h"
#include "tools/io/text/tokens.h"

namespace nonet {

std::string GradeColumnsOf(const BookPuzzle& puzzle) {
  const v1::Grade& grade = puzzle.record.grade();
  const std::string kind = KindName(puzzle.topology(), English());
  const std::string fields[] = {
      kind.empty() ? "Classic" : kind,
      puzzle.record.has_grade() ? TokenOf(grade.level()) : "",
      grade.has_rating()
          ? absl::StrFormat("%.1f%s", grade.rating(), grade.rating_is_lower_bound() ? "+" : "")
          : "",
      grade.has_effort() ? absl::StrFormat("%.2f", grade.effort()) : "",
      grade.techniques().empty() ? "" : TokenOf(grade.techniques().rbegin()->technique()),
      puzzle.record.id()};
  return absl::StrJoin(fields, ",", AppendCsvText);
}

std::string ProofReport(std::span<const Chapter> chapters, std::span<const PuzzlePlaces> places,
                        const Wording& words) {
  std::string report = absl::StrCat("number,section,page,answer_page,", kGradeColumns, "\n");
  for (size_t index = 0; const Chapter& chapter : chapters) {
    std::string title;
    AppendCsvText(&title, TitleOf(chapter, words));
    for (const BookPuzzle& puzzle : chapter.puzzles) {
      const PuzzlePlaces& place = places[index++];
      absl::StrAppend(&report, index, ",", title, ",", place.page, ",", place.answer_page, ",",
                      GradeColumnsOf(puzzle), "\n");
    }
  }
  return report;
}

}  // namespace nonet
