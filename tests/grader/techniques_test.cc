#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "grader/hints.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "tests/support/naive_solver.h"
#include "tests/support/puzzles.h"
#include "tools/formats/input.h"
#include "tools/io/text/tokens.h"

namespace nonet {
namespace {

// By the first four characters of HoDoKu's code.
std::map<std::string, std::vector<v1::Technique>> FamiliesByCode() {
  std::map<std::string, std::vector<v1::Technique>> families;
  const std::pair<std::string_view, std::string_view> table[] = {
      {"0000", "full-house"},
      {"0002", "hidden-single full-house"},
      {"0003", "naked-single"},
      {"0100", "pointing"},
      {"0101", "claiming"},
      {"0110 0200", "naked-pair"},
      {"0111 0201", "naked-triple"},
      {"0202", "naked-quad"},
      {"0210", "hidden-pair"},
      {"0211", "hidden-triple"},
      {"0212", "hidden-quad"},
      {"0300", "x-wing"},
      {"0301", "swordfish"},
      {"0302", "jellyfish"},
      {"0310", "finned-x-wing"},
      {"0311", "finned-swordfish"},
      {"0312", "finned-jellyfish"},
      {"0320", "sashimi-x-wing"},
      {"0321", "sashimi-swordfish"},
      {"0322", "sashimi-jellyfish"},
      {"0400", "skyscraper"},
      {"0401 0404", "two-string-kite"},
      {"0402 0405", "empty-rectangle"},
      {"0403", "turbot-fish skyscraper two-string-kite"},
      {"0500 0501 0502 0503", "colouring"},
      {"0331 0332 0340 0341 0342", "franken-fish"},
      {"0362 0363 0364", "mutant-fish"},
      {"0903", "als-chain"},
      {"0600 0601 0602 0603 0604 0605", "unique-rectangle"},
      {"0606", "hidden-rectangle"},
      {"0607 0608", "avoidable-rectangle"},
      {"0610", "bug"},
      {"0701", "x-chain"},
      {"0702", "xy-chain"},
      {"0703", "remote-pairs"},
      {"0706 0707 0708", "aic"},
      {"0709 0710 0711", "grouped-aic als-chain"},
      {"0800", "xy-wing"},
      {"0801", "xyz-wing"},
      {"0803", "w-wing"},
      {"0901", "als-xz"},
      {"0902", "als-xy-wing"},
      {"0904", "death-blossom"},
      {"1101", "sue-de-coq"}};
  for (const auto& [codes, names] : table) {
    for (const std::string_view code : absl::StrSplit(codes, ' ')) {
      for (const std::string_view name : absl::StrSplit(names, ' '))
        families[std::string(code)].push_back(ParseToken<v1::Technique>(name).value());
    }
  }
  return families;
}

// As HoDoKu writes them: digit, row and column.
std::set<std::string> Conclusions(const v1::Puzzle& puzzle, std::span<const v1::Technique> family) {
  std::set<std::string> conclusions;
  for (const v1::Technique technique : family) {
    const absl::StatusOr<v1::Puzzle> hinted = Hint(puzzle, {.technique = technique});
    EXPECT_TRUE(hinted.ok()) << hinted.status();
    for (const v1::Step& step : hinted.ok() ? hinted->steps() : puzzle.steps()) {
      for (const v1::Candidate& c :
           step.placements().empty() ? step.eliminations() : step.placements())
        conclusions.insert(absl::StrCat(c.digit(), c.cell() / 9 + 1, c.cell() % 9 + 1));
    }
  }
  return conclusions;
}

TEST(Techniques, EachFindsItsSteps) {
  for (const std::vector<std::string>& row : FixtureRows("steps.tsv")) {
    SCOPED_TRACE(row[1]);
    const v1::Puzzle puzzle = ReadAll(row[0]).value().front();
    const v1::Technique technique = ParseToken<v1::Technique>(row[1]).value();
    EXPECT_EQ(absl::StrJoin(Conclusions(puzzle, {&technique, 1}), " "), row[2]);

    const bool places = !Hint(puzzle, {.technique = technique})->steps(0).placements().empty();
    const std::string solution = SolveNaively(puzzle, 1).at(0);
    for (const std::string_view conclusion : absl::StrSplit(row[2], ' ')) {
      const bool is_true =
          solution[9 * (conclusion[1] - '1') + conclusion[2] - '1'] == conclusion[0];
      EXPECT_EQ(is_true, places) << conclusion;
    }
  }
}

TEST(Techniques, FindTheStepsOfHodokusLibrary) {
  if (CorpusFolder().empty()) GTEST_SKIP() << "NONET_CORPUS is not set";
  std::map<std::string, std::vector<v1::Technique>> families = FamiliesByCode();
  std::map<std::string, std::pair<int, int>> counts;
  int total = 0;
  for (const std::vector<std::string>& row : CorpusRows("rated/technique_cases.tsv")) {
    if (row[0] == "technique") continue;
    const v1::Puzzle puzzle =
        ReadAll(absl::StrCat(":0000:x:", row[2], ":", row[3], "::")).value().front();
    const std::string code = row[0].substr(0, 4);
    const std::set<std::string> found = Conclusions(puzzle, families[code]);
    const std::set<std::string> expected =
        absl::StrSplit(row[4] + " " + row[5], ' ', absl::SkipEmpty());
    const bool is_found = !found.empty() && std::ranges::includes(found, expected);
    if (row[0].ends_with("-x")) {
      EXPECT_FALSE(is_found) << row[2];
      continue;
    }
    counts[code].first += is_found ? 1 : 0;
    ++counts[code].second;
    total += is_found ? 1 : 0;
  }
  // By HoDoKu's code, the cases in forms that Nonet does not look for. It must find all the others.
  const std::map<std::string, int> missed = {{"0311", 1}, {"0312", 2}, {"0363", 1}, {"0364", 1},
                                             {"0709", 1}, {"1201", 9}, {"1202", 9}};
  for (const auto& [code, count] : counts) {
    const auto allowance = missed.find(code);
    EXPECT_EQ(count.second - count.first, allowance == missed.end() ? 0 : allowance->second)
        << code;
  }
  EXPECT_GE(total, 1080);
}

}  // namespace

}  // namespace nonet
