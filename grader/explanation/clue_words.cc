#include "grader/explanation/clue_words.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/primitives.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/kinds.h"

namespace nonet {
namespace {

using absl::StrCat;

struct Surroundings {
  int size;
  const Geometry& geometry;
  const ClueLabel& label;

  std::string course() const {
    if (label.cells.size() == 1) return StrCat("at ", geometry.NameOf(label.cells.front()));
    return StrCat("from ", geometry.NameOf(label.cells.front()), " to ",
                  geometry.NameOf(label.cells.back()));
  }
};

std::vector<int> Sorted(Way digits) {
  std::vector<int> sorted(digits.begin(), digits.end());
  std::ranges::sort(sorted);
  return sorted;
}

// Such as "1-2, 2-4, 3-6 or 4-8".
ClueWords NeedsPairs(int size, absl::FunctionRef<int(int lower)> partner_of) {
  std::vector<std::string> pairs;
  for (int lower = 1; lower <= size; ++lower) {
    if (const int upper = partner_of(lower); lower < upper && upper <= size)
      pairs.push_back(StrCat(lower, "-", upper));
  }
  if (pairs.empty()) return {};
  const std::string last = pairs.back();
  pairs.pop_back();
  return {.rule = StrCat("$0 needs ", absl::StrJoin(pairs, ", "), pairs.empty() ? "" : " or ", last,
                         ".")};
}

ClueWords WordsOf(const auto& /*clue*/, const Surroundings& /*around*/) { return {}; }

ClueWords WordsOf(const Cage& cage, const Surroundings& /*around*/) {
  return {.rule = cage.sum ? "the digits in $0 differ." : ""};
}

ClueWords WordsOf(const v1::Thermometer& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "Digits rise along $0.", .counts_cells = true};
}

ClueWords WordsOf(const v1::Arrow& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "The digits along $0 add up to its bulb."};
}

ClueWords WordsOf(const v1::WhiteDot& dot, const Surroundings& /*around*/) {
  return {.rule = dot.difference() > 1
                      ? StrCat("$0 needs digits that differ by ", dot.difference(), ".")
                      : "$0 needs consecutive digits."};
}

ClueWords WordsOf(const v1::BlackDot& dot, const Surroundings& around) {
  return NeedsPairs(around.size,
                    [&](int lower) { return lower * (dot.has_ratio() ? dot.ratio() : 2); });
}

ClueWords WordsOf(const v1::Xv& xv, const Surroundings& around) {
  return NeedsPairs(around.size, [&](int lower) { return xv.sum() - lower; });
}

ClueWords WordsOf(const v1::GreaterThan& /*clue*/, const Surroundings& around) {
  return {.rule =
              StrCat("By the sign, ", around.geometry.NameOf(around.label.cells.front()),
                     " is greater than ", around.geometry.NameOf(around.label.cells.back()), ".")};
}

ClueWords WordsOf(const v1::NonConsecutive& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "Neighbours are not consecutive, unless they are marked."};
}

ClueWords WordsOf(const v1::AllBlackDotsGiven& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "Neighbours without a dot are not in a black dot's ratio."};
}

ClueWords WordsOf(const v1::AllXvGiven& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "Neighbours without an X or V add up to neither 5 nor 10."};
}

ClueWords WordsOf(const v1::Whisper& whisper, const Surroundings& around) {
  const int least = whisper.has_difference() ? whisper.difference() : (around.size + 1) / 2;
  const bool is_german = around.size == kClassicSize && least == 5;
  return {.rule = StrCat("Neighbours on $0 differ by at least ", least,
                         is_german ? ", so they are low and high in turn." : "."),
          .opening = is_german
                         ? "A 5 cannot lie on a German whisper, since no digit is 5 away from it."
                         : ""};
}

ClueWords WordsOf(const v1::Renban& /*clue*/, const Surroundings& around) {
  const auto run = [](Way way) {
    return std::vector{std::ranges::min(way), std::ranges::max(way)};
  };
  return {.rule = StrCat("$0 holds a run of ", around.label.cells.size(), " digits."),
          .facets = {{"The run can be only", run, " to "}}};
}

ClueWords WordsOf(const v1::Palindrome& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "$0 reads the same from either end."};
}

ClueWords WordsOf(const v1::BetweenLine& /*clue*/, const Surroundings& around) {
  const auto ends = [](Way way) { return std::vector{way.front(), way.back()}; };
  const auto lower = [](Way way) { return std::vector{std::min(way.front(), way.back())}; };
  const auto higher = [](Way way) { return std::vector{std::max(way.front(), way.back())}; };
  return {.rule = StrCat("On the between line ", around.course(),
                         ", the inner digits lie between the ends."),
          .facets = {{"To leave room for them, the lower end can be only", lower},
                     {"The higher can be only", higher},
                     {"In order, the two can be only", ends, "/"}}};
}

ClueWords WordsOf(const v1::RegionSumLine& /*clue*/, const Surroundings& around) {
  const auto region_of = [&](Cell cell) { return around.geometry.RegionOf(cell); };
  const auto& cells = around.label.cells;
  const int64_t first_piece =
      std::ranges::adjacent_find(cells, std::not_equal_to(), region_of) - cells.begin() + 1;
  const auto total = [=](Way way) {
    return std::vector{
        std::reduce(way.begin(), way.begin() + std::min(first_piece, std::ssize(way)))};
  };
  return {.rule = "$0 has the same total in each region.",
          .facets = {{"That total can be only", total}}};
}

ClueWords WordsOf(const v1::ZipperLine& /*clue*/, const Surroundings& /*around*/) {
  return {.rule =
              "On $0, digits equally far from the middle have the same total, which a middle cell "
              "holds.",
          .facets = {{"That total can be only",
                      [](Way way) { return std::vector{way.front() + way.back()}; }}}};
}

ClueWords WordsOf(const v1::EntropicLine& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "Any three cells in a row on $0 hold a low, a middle and a high digit."};
}

ClueWords WordsOf(const v1::ModularLine& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "Any three cells in a row on $0 leave different remainders when divided by 3."};
}

ClueWords WordsOf(const v1::LittleKiller& clue, const Surroundings& around) {
  return {.rule = StrCat("The little killer's diagonal ", around.course(), " adds up to ",
                         clue.sum(), ".")};
}

ClueWords WordsOf(const v1::Sandwich& clue, const Surroundings& around) {
  const auto crusts = [size = around.size](Way way) {
    return Sorted(std::array{static_cast<int>(std::ranges::find(way, 1) - way.begin()) + 1,
                             static_cast<int>(std::ranges::find(way, size) - way.begin()) + 1});
  };
  const auto filling = [=](Way way) {
    const std::vector<int> places = crusts(way);
    return places[1] - places[0] == 1 ? std::vector{0}
                                      : Sorted(way.subspan(places[0], places[1] - places[0] - 1));
  };
  return {.rule = StrCat("In the sandwich ", around.course(), ", the digits between the 1 and the ",
                         around.size, " add up to ", clue.sum(), "."),
          .facets = {{"The filling can be only", filling},
                     {"Counting cells from the clue, those two can stand only at", crusts, "/"}}};
}

ClueWords WordsOf(const v1::XSum& clue, const Surroundings& around) {
  const auto terms = [](Way way) {
    std::vector<int> digits = Sorted(way.subspan(1, way.front() - 1));
    digits.insert(digits.begin(), way.front());
    return digits;
  };
  return {.rule = StrCat("In the X-sum ", around.course(),
                         ", the first digit says how many add up to ", clue.sum(), "."),
          .facets = {{"With that digit first, the sum can be only", terms}}};
}

ClueWords WordsOf(const v1::Skyscraper& clue, const Surroundings& around) {
  const auto seen = [](Way way) {
    int count = 0;
    for (int tallest = 0; const int height : way)
      count += std::exchange(tallest, std::max(tallest, height)) < height ? 1 : 0;
    return std::vector{count};
  };
  return {
      .rule = StrCat("Looking ", around.course(), ", the skyscraper clue sees ", clue.count(), "."),
      .reading = {{"it could see only", seen}}};
}

ClueWords WordsOf(const v1::Quadruple& clue, const Surroundings& /*around*/) {
  return {.rule =
              StrCat("The cells around $0 must hold ", absl::StrJoin(clue.digits(), ", "), ".")};
}

ClueWords WordsOf(const v1::Odd& /*clue*/, const Surroundings& /*around*/) {
  return {.opening = "An odd cell holds an odd digit."};
}

ClueWords WordsOf(const v1::Even& /*clue*/, const Surroundings& /*around*/) {
  return {.opening = "An even cell holds an even digit."};
}

ClueWords WordsOf(const v1::GivenMarks& /*clue*/, const Surroundings& /*around*/) {
  return {.opening = "A cell with given marks holds one of them."};
}

ClueWords WordsOf(const v1::Maximum& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "The fortress is greater than each neighbour outside it.",
          .opening =
              "A fortress cell is greater than its neighbours, so it is not the lowest digit, and "
              "they are not the highest."};
}

ClueWords WordsOf(const v1::Minimum& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "$0 is less than its neighbours that are not minimums.",
          .opening =
              "A minimum is less than its neighbours, so it is not the highest digit, and they are "
              "not the lowest."};
}

ClueWords WordsOf(const v1::Clone& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "$0 has the same digits as its copy, in the same places."};
}

ClueWords WordsOf(const v1::RowIndexer& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "If an indexer in row r holds v, then row v of its column holds r."};
}

ClueWords WordsOf(const v1::ColumnIndexer& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "If an indexer in column c holds v, then column v of its row holds c."};
}

ClueWords WordsOf(const v1::BoxIndexer& /*clue*/, const Surroundings& /*around*/) {
  return {.rule = "If an indexer at place p of a box holds v, then place v of that box holds p."};
}

}  // namespace

ClueWords WordsFor(ClueId clue, const Topology& topology) {
  const Surroundings around = {topology.size(), topology.geometry(),
                               topology.primitives().clues[clue]};
  return VisitClue(topology.rules().clues[clue],
                   [&](const auto& its) { return WordsOf(its, around); });
}

}  // namespace nonet
