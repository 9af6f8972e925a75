#ifndef NONET_TOOLS_BOOK_PROOF_REPORT_H_
#define NONET_TOOLS_BOOK_PROOF_REPORT_H_

#include <span>
#include <string>
#include <string_view>

#include "tools/book/design/chapter.h"
#include "tools/book/pages/plan.h"
#include "tools/draw/wording.h"

namespace nonet {

inline constexpr std::string_view kGradeColumns = "kind,level,rating,effort,hardest_technique,id";

// Those columns of CSV.
std::string GradeColumnsOf(const BookPuzzle& puzzle);

// CSV, with a row for each puzzle: its section, its pages, and those columns.
std::string ProofReport(std::span<const Chapter> chapters, std::span<const PuzzlePlaces> places,
                        const Wording& words);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PROOF_REPORT_H_
