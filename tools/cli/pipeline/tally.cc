#include "tools/cli/pipeline/tally.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"

namespace nonet {

Tally& Tally::operator+=(const Tally& other) {
  puzzles += other.puzzles;
  errors += other.errors;
  unwritable += other.unwritable;
  repaired += other.repaired;
  redundant += other.redundant;
  wrong_solutions += other.wrong_solutions;
  ungraded += other.ungraded;
  restored += other.restored;
  unfinished += other.unfinished;
  bounded_levels += other.bounded_levels;
  solutions_as_entries += other.solutions_as_entries;
  std::ranges::transform(by_verdict, other.by_verdict, by_verdict.begin(), std::plus());
  std::ranges::transform(by_level, other.by_level, by_level.begin(), std::plus());
  std::ranges::transform(by_outcome, other.by_outcome, by_outcome.begin(), std::plus());
  return *this;
}

std::string SummarizeVerdicts(const Tally& tally) {
  std::vector<std::string> parts;
  const auto add = [&](uint64_t count, std::string_view words) {
    if (count > 0) parts.push_back(absl::StrCat(count, " ", words));
  };
  for (int verdict = 1; verdict < v1::Verdict_ARRAYSIZE; ++verdict) {
    add(tally.by_verdict[verdict], TokenOf(static_cast<v1::Verdict>(verdict)));
  }
  add(tally.wrong_solutions, "with a wrong stored solution");
  add(tally.redundant, "not minimal");
  std::string summary = Plural(tally.puzzles, "puzzle");
  if (!parts.empty()) absl::StrAppend(&summary, ": ", absl::StrJoin(parts, ", "));
  if (tally.repaired > 0) absl::StrAppend(&summary, "; ", tally.repaired, " repaired");
  if (tally.ungraded > 0) absl::StrAppend(&summary, "; ", tally.ungraded, " not graded in time");
  if (tally.errors > 0) absl::StrAppend(&summary, "; ", Plural(tally.errors, "error"));
  return summary + "\n";
}

}  // namespace nonet
