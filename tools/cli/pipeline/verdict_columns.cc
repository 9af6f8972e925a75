#include "tools/cli/pipeline/verdict_columns.h"

#include <array>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/record/conversion.h"

namespace nonet {
namespace {

// By verdict. Reflection would be too slow for ten million lines.
constexpr std::array<std::string_view, v1::Verdict_ARRAYSIZE> kVerdictWords = {
    "-", "unique", "multiple", "unsolvable", "invalid", "undecided"};

}  // namespace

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
  if (!uniqueness.wrong_solution().empty()) {
    absl::StrAppend(&out, out.back() == '\t' ? "" : " ", "stored-solution=wrong");
  }
  if (out.back() == '\t') out += '-';
}

}  // namespace nonet
