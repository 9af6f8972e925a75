#include "generator/clue_laying/laying.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "generator/grids/fixed_search.h"
#include "generator/grids/random.h"
#include "generator/order/order_spec.h"
#include "generator/rules/clue_kinds.h"
#include "generator/rules/forms.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/geometry.h"
#include "solver/model/grid.h"
#include "solver/model/rules.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/rules/compile.h"
#include "solver/search/engine.h"

namespace nonet {
namespace {

constexpr uint64_t kRefillBudget = 12;
constexpr int kProposalsForEachClue = 60;

bool IsInMargin(Form form) {
  return form == Form::kMargin || form == Form::kWholeMargin || form == Form::kSlantedMargin;
}

class ClueLayer {
 public:
  ClueLayer(const OrderSpec& spec, Random& random, const Context& context, Composition& composition)
      : spec_(spec),
        random_(random),
        context_(context),
        composition_(composition),
        geometry_(composition.ground->geometry()),
        room_(geometry_),
        rules_(composition.ground->rules()) {
    for (const v1::Constraint& constraint : rules_.All<v1::Constraint>()) {
      Footprint shaded;
      for (const int32_t cell : constraint.column_indexer().cells())
        shaded.push_back(geometry_.SquareOf(Cell(cell)));
      room_.Take(Form::kArea, shaded);
    }
  }

  bool Lay(const ClueKind& kind, int kinds) {
    const int wanted = CountFor(kind, kinds);
    int laid = 0;
    for (int proposal = 0;
         laid < wanted && proposal < kProposalsForEachClue * (wanted + 2) && !context_.ShouldStop();
         ++proposal) {
      const std::vector<Footprint> orbit = room_.OrbitOf(
          kind.form, room_.Propose(kind.form, LengthFor(kind), random_), spec_.shape_symmetry);
      if (orbit.empty() || !TryAdding(kind, orbit)) continue;
      for (const Footprint& footprint : orbit) room_.Take(kind.form, footprint);
      laid += static_cast<int>(orbit.size());
    }
    return 3 * laid >= wanted;
  }

 private:
  // Lines are shorter on a small grid, so they thin out more slowly than its cells.
  int CountFor(const ClueKind& kind, int kinds) const {
    const int size = geometry_.size();
    const bool goes_by_side = IsInMargin(kind.form) || (size < kClassicSize && kind.longest > 4);
    const int alone = goes_by_side ? kind.count * size / kClassicSize
                                   : kind.count * geometry_.cell_count() / kClassicCells;
    return std::max(1, kinds == 1 ? alone : 5 * alone / (4 * kinds));
  }

  int LengthFor(const ClueKind& kind) {
    const int size = geometry_.size();
    if (kind.form == Form::kArea) return size;
    const auto scaled = [&](int cells) {
      return cells <= 3 || size >= kClassicSize ? cells
                                                : std::max(3, (cells * size + 4) / kClassicSize);
    };
    return scaled(kind.shortest) + random_.Below(scaled(kind.longest) - scaled(kind.shortest) + 1);
  }

  bool TryAdding(const ClueKind& kind, std::span<const Footprint> orbit) {
    const auto before = std::ssize(rules_.clues);
    const auto add = [&](const Footprint& footprint) {
      return kind.add({footprint, geometry_, composition_.solution, random_}, rules_);
    };
    if (!std::ranges::all_of(orbit, add) || !(kind.is_read || Refill())) {
      rules_.clues.resize(before);
      return false;
    }
    composition_.clues.push_back(
        {kind.variant, {rules_.clues.begin() + before, rules_.clues.end()}});
    for (const Square square : orbit | std::views::join) {
      if (const std::optional<Cell> cell = geometry_.CellAt(square))
        composition_.clues.back().cells.push_back(*cell);
    }
    return true;
  }

  bool Refill() {
    const std::shared_ptr<const Topology> topology = CompileRules(rules_, geometry_).value();
    const Grid empty(geometry_);
    const Grid former = composition_.solution;
    const Question question = {.topology = topology.get(),
                               .givens = &empty,
                               .limit = 1,
                               .solutions_wanted = 1,
                               .budget = kRefillBudget};
    return FixedSearch(&random_, &former)
               .AnswerOne(question, context_,
                          [&](const Grid& grid) { composition_.solution = grid; })
               .solutions > 0;
  }

  const OrderSpec& spec_;
  Random& random_;
  const Context& context_;
  Composition& composition_;
  const Geometry& geometry_;
  Room room_;
  Rules rules_;
};

}  // namespace

std::shared_ptr<const Topology> Composition::Compile() const {
  Rules rules = ground->rules();
  for (const ClueOrbit& orbit : clues)
    std::ranges::copy(orbit.clues, std::back_inserter(rules.clues));
  return CompileRules(std::move(rules), ground->geometry()).value();
}

bool LayClues(const OrderSpec& spec, Random& random, const Context& context,
              Composition& composition) {
  const auto is_ordered = [&](const ClueKind& kind) { return spec.Has(kind.variant); };
  const auto kinds = static_cast<int>(std::ranges::count_if(ClueKinds(), is_ordered));
  ClueLayer layer(spec, random, context, composition);
  return std::ranges::all_of(ClueKinds(), [&](const ClueKind& kind) {
    return !is_ordered(kind) || layer.Lay(kind, kinds);
  });
}

}  // namespace nonet
