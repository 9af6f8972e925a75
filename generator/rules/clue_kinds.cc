#include "generator/rules/clue_kinds.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "generator/rules/forms.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "solver/rules/fields.h"

namespace nonet {
namespace {

std::vector<int32_t> CellsOf(const Site& site) {
  std::vector<int32_t> cells;
  for (const Square square : site.footprint) cells.push_back(site.geometry.CellAt(square)->index());
  return cells;
}

std::vector<int> NumbersIn(std::span<const int32_t> cells, const Site& site) {
  std::vector<int> numbers;
  for (const int32_t cell : cells) numbers.push_back(NumberOf(site.solution.DigitAt(Cell(cell))));
  return numbers;
}

std::vector<int> NumbersAt(const Site& site) { return NumbersIn(CellsOf(site), site); }

template <typename Message>
Message& WithCells(Message* clue, std::span<const int32_t> cells) {
  clue->mutable_cells()->Assign(cells.begin(), cells.end());
  return *clue;
}

// For a clue that is no more than its cells.
template <auto kMutableClue>
bool AddPlain(const Site& site, Rules& rules) {
  WithCells((rules.AddConstraint().*kMutableClue)(), CellsOf(site));
  return true;
}

bool AddArrow(const Site& site, Rules& rules) {
  const std::vector<int32_t> cells = CellsOf(site);
  WithCells(rules.AddConstraint().mutable_arrow(), std::span(cells).subspan(1))
      .add_bulb(cells.front());
  return true;
}

bool AddRegionSumLine(const Site& site, Rules& rules) {
  const std::vector<int32_t> cells = CellsOf(site);
  std::map<int, int> visits;  // by region
  for (int latest = kNoRegion; const int32_t cell : cells) {
    const int region = site.geometry.RegionOf(Cell(cell));
    if (std::exchange(latest, region) != region && ++visits[region] > 1) return false;
  }
  return visits.size() > 1 && AddPlain<&v1::Constraint::mutable_region_sum_line>(site, rules);
}

bool AddZipperLine(const Site& site, Rules& rules) {
  return site.footprint.size() % 2 == 1 &&
         AddPlain<&v1::Constraint::mutable_zipper_line>(site, rules);
}

bool AddExtraRegion(const Site& site, Rules& rules) {
  std::set<int> regions;
  for (const int32_t cell : CellsOf(site)) regions.insert(site.geometry.RegionOf(Cell(cell)));
  return regions.size() > 1 && AddPlain<&v1::Constraint::mutable_extra_region>(site, rules);
}

bool AddClone(const Site& site, Rules& rules) {
  const std::vector<int32_t> cells = CellsOf(site);
  const auto copy = std::span(cells).subspan(cells.size() / 2);
  WithCells(rules.AddConstraint().mutable_clone(), std::span(cells).first(copy.size()))
      .mutable_copy()
      ->Assign(copy.begin(), copy.end());
  return true;
}

bool AddFortress(const Site& site, Rules& rules) {
  rules.AddConstraint().mutable_maximum()->set_cell(CellsOf(site).front());
  return true;
}

// These two take the mark that holds already, if one does.
bool AddDot(const Site& site, Rules& rules) {
  const auto [low, high] = std::ranges::minmax(NumbersAt(site));
  const bool is_black = high == 2 * low || (high != low + 1 && site.random.Below(2) == 0);
  return is_black ? AddPlain<&v1::Constraint::mutable_black_dot>(site, rules)
                  : AddPlain<&v1::Constraint::mutable_white_dot>(site, rules);
}

bool AddXv(const Site& site, Rules& rules) {
  const std::vector<int> numbers = NumbersAt(site);
  const int sum = numbers[0] + numbers[1];
  const bool is_v = sum == 5 || (sum != 10 && site.random.Below(5) < 2);
  WithCells(rules.AddConstraint().mutable_xv(), CellsOf(site)).set_sum(is_v ? 5 : 10);
  return true;
}

bool AddGreaterThan(const Site& site, Rules& rules) {
  std::vector<int32_t> cells = CellsOf(site);
  if (std::ranges::is_sorted(NumbersAt(site))) std::ranges::reverse(cells);
  WithCells(rules.AddConstraint().mutable_greater_than(), cells);
  return true;
}

bool AddParity(const Site& site, Rules& rules) {
  v1::Constraint& constraint = rules.AddConstraint();
  const int32_t cell = CellsOf(site).front();
  NumbersAt(site).front() % 2 == 1 ? constraint.mutable_odd()->set_cell(cell)
                                   : constraint.mutable_even()->set_cell(cell);
  return true;
}

// Two digits are as few as setters show.
bool AddQuadruple(const Site& site, Rules& rules) {
  std::vector<int> digits = NumbersAt(site);
  site.random.Shuffle(digits);
  digits.resize(std::min(4, 2 + site.random.Below(4)));
  std::ranges::sort(digits);
  std::vector<int32_t> cells = CellsOf(site);
  std::ranges::sort(cells);
  WithCells(rules.AddConstraint().mutable_quadruple(), cells)
      .mutable_digits()
      ->Assign(digits.begin(), digits.end());
  return true;
}

bool AddCage(const Site& site, Rules& rules) {
  const std::vector<int> numbers = NumbersAt(site);
  if (std::set(numbers.begin(), numbers.end()).size() < numbers.size()) return false;
  CellList cells = CellsNumbered(CellsOf(site));
  std::ranges::sort(cells);
  rules.clues.emplace_back(Cage{std::move(cells), std::reduce(numbers.begin(), numbers.end())});
  return true;
}

// Stands the clue outside the grid. Returns the digits that it looks along.
template <typename Message>
std::vector<int> Stand(Message& clue, const Site& site) {
  const Square step = site.footprint[1] - site.footprint[0];
  clue.set_cell(site.geometry.CellAt(site.footprint[1])->index());
  for (int direction = v1::DIRECTION_UP; direction <= v1::Direction_MAX; ++direction) {
    if (StepOf(static_cast<v1::Direction>(direction)) == step)
      clue.set_direction(static_cast<v1::Direction>(direction));
  }
  std::vector<int> numbers;
  for (const Cell cell : site.geometry.Ray(site.footprint[1], step))
    numbers.push_back(NumberOf(site.solution.DigitAt(cell)));
  return numbers;
}

bool AddLittleKiller(const Site& site, Rules& rules) {
  v1::LittleKiller clue;
  const std::vector<int> numbers = Stand(clue, site);
  clue.set_sum(std::reduce(numbers.begin(), numbers.end()));
  const int far_end = site.geometry.Ray(site.footprint[1], StepOf(clue.direction())).back().index();
  const auto says_the_same = [&](const v1::Constraint& other) {
    return other.has_little_killer() && other.little_killer().cell() == far_end &&
           StepOf(other.little_killer().direction()) + StepOf(clue.direction()) == Square();
  };
  if (std::ranges::any_of(rules.All<v1::Constraint>(), says_the_same)) return false;
  *rules.AddConstraint().mutable_little_killer() = clue;
  return true;
}

bool AddSandwich(const Site& site, Rules& rules) {
  v1::Sandwich& clue = *rules.AddConstraint().mutable_sandwich();
  const std::vector<int> numbers = Stand(clue, site);
  const auto [first, last] =
      std::minmax({std::ranges::min_element(numbers), std::ranges::max_element(numbers)});
  clue.set_sum(std::reduce(first + 1, last));
  return true;
}

bool AddXSum(const Site& site, Rules& rules) {
  v1::XSum& clue = *rules.AddConstraint().mutable_x_sum();
  const std::vector<int> numbers = Stand(clue, site);
  clue.set_sum(std::reduce(numbers.begin(), numbers.begin() + numbers.front()));
  return true;
}

bool AddSkyscraper(const Site& site, Rules& rules) {
  v1::Skyscraper& clue = *rules.AddConstraint().mutable_skyscraper();
  for (int tallest = 0; const int height : Stand(clue, site)) {
    if (height > std::exchange(tallest, std::max(tallest, height)))
      clue.set_count(clue.count() + 1);
  }
  return true;
}

constexpr auto MakeKinds() {
  using enum v1::Variant;
  using enum Form;
  using C = v1::Constraint;
  return std::to_array<ClueKind>({
      {VARIANT_EXTRA_REGIONS, kArea, 4, 9, 9, false, AddExtraRegion},
      {VARIANT_CLONE, kTwinAreas, 2, 5, 8, false, AddClone},
      {VARIANT_PALINDROME, kSlantedLine, 8, 4, 7, false, AddPlain<&C::mutable_palindrome>},
      {VARIANT_ZIPPER, kLine, 8, 5, 7, false, AddZipperLine},
      {VARIANT_REGION_SUM, kLine, 9, 4, 7, false, AddRegionSumLine},
      {VARIANT_WHISPERS, kLine, 9, 4, 7, false, AddPlain<&C::mutable_whisper>},
      {VARIANT_ENTROPIC, kLine, 8, 4, 7, false, AddPlain<&C::mutable_entropic_line>},
      {VARIANT_MODULAR, kLine, 8, 4, 7, false, AddPlain<&C::mutable_modular_line>},
      {VARIANT_THERMO, kLine, 10, 4, 6, false, AddPlain<&C::mutable_thermometer>},
      {VARIANT_BETWEEN, kLine, 9, 4, 6, false, AddPlain<&C::mutable_between_line>},
      {VARIANT_RENBAN, kLine, 11, 3, 5, false, AddPlain<&C::mutable_renban>},
      {VARIANT_ARROW, kLine, 12, 3, 4, false, AddArrow},
      {VARIANT_FORTRESS, kLoneCell, 16, 1, 1, false, AddFortress},
      {VARIANT_XV, kEdge, 30, 2, 2, false, AddXv},
      {VARIANT_KROPKI, kEdge, 36, 2, 2, false, AddDot},
      {VARIANT_KILLER, kCage, 20, 2, 4, true, AddCage},
      {VARIANT_ODD_EVEN, kCell, 32, 1, 1, true, AddParity},
      {VARIANT_QUADRUPLE, kCorner, 14, 4, 4, true, AddQuadruple},
      {VARIANT_GREATER_THAN, kEdge, 90, 2, 2, true, AddGreaterThan},
      {VARIANT_SANDWICH, kWholeMargin, 18, 1, 1, true, AddSandwich},
      {VARIANT_X_SUMS, kMargin, 18, 1, 1, true, AddXSum},
      {VARIANT_SKYSCRAPER, kMargin, 24, 1, 1, true, AddSkyscraper},
      {VARIANT_LITTLE_KILLER, kSlantedMargin, 18, 1, 1, true, AddLittleKiller},
  });
}

}  // namespace

std::span<const ClueKind> ClueKinds() {
  static constexpr auto kKinds = MakeKinds();
  return kKinds;
}

}  // namespace nonet
