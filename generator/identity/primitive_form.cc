#include "generator/identity/primitive_form.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "absl/numeric/int128.h"
#include "generator/identity/colour_flow.h"
#include "solver/model/problem.h"

namespace nonet {

// Individualisation and refinement, over cells and digits. Where some tie, each is singled
// out in turn, and the least hash of a palette without ties wins.
namespace {

constexpr uint64_t kMostFlowWork = 300'000'000;

absl::uint128 HashOfPalette(const Palette& colours) {
  uint64_t high = 0;
  uint64_t low = 0;
  for (const uint64_t colour : colours) {
    high += Stir(colour);
    low += Stir(~colour);
  }
  return absl::MakeUint128(high, low);
}

struct Ties {
  size_t classes = 0;
  std::optional<uint64_t> smallest;  // the colour of the smallest class that has several
};

Ties TiesIn(Palette colours) {
  std::ranges::sort(colours);
  Ties ties;
  int64_t fewest = std::numeric_limits<int64_t>::max();
  for (auto first = colours.begin(); first != colours.end(); ++ties.classes) {
    const auto end =
        std::find_if(first, colours.end(), [&](uint64_t colour) { return colour != *first; });
    if (end - first > 1 && end - first < fewest) {
      fewest = end - first;
      ties.smallest = *first;
    }
    first = end;
  }
  return ties;
}

class PaletteSearch {
 public:
  PaletteSearch(const Problem& problem, bool is_reversed, const Context& context)
      : flow_(problem, is_reversed, context), context_(context) {}

  absl::uint128 Run() && {
    Explore(flow_.Start());
    return leaves_.begin()->first;
  }

 private:
  bool is_spent() const { return flow_.work() > kMostFlowWork || context_.ShouldStop(); }

  // The last round tells no more apart, but has seen every primitive in its final colours.
  Ties Refine(Palette& colours) {
    for (size_t classes = 0;;) {
      colours = flow_.Spread(colours);
      const Ties ties = TiesIn(colours);
      if (std::exchange(classes, ties.classes) >= ties.classes || is_spent()) return ties;
    }
  }

  // Returns the depth at which to go on.
  size_t Explore(Palette colours) {
    const size_t depth = path_.size();
    const std::optional<uint64_t> tied = Refine(colours).smallest;
    if (!tied || (is_spent() && leaves_.empty())) return VisitLeaf(colours);
    for (size_t i = 0; i < colours.size(); ++i) {
      if (colours[i] != *tied) continue;
      if (is_spent() && !leaves_.empty()) break;
      Palette child = colours;
      child[i] = Stir(~child[i]);
      path_.push_back(i);
      const size_t next_depth = Explore(std::move(child));
      path_.pop_back();
      if (next_depth < depth) return next_depth;
    }
    return depth;
  }

  // Two leaves that look the same reveal a symmetry, which makes the rest of this
  // branch a copy of one that has been searched.
  size_t VisitLeaf(const Palette& colours) {
    const auto [leaf, is_new] = leaves_.try_emplace(HashOfPalette(colours), path_);
    return is_new ? path_.size() : std::ranges::mismatch(path_, leaf->second).in1 - path_.begin();
  }

  ColourFlow flow_;
  const Context& context_;
  std::vector<size_t> path_;  // what has been singled out
  std::map<absl::uint128, std::vector<size_t>> leaves_;
};

}  // namespace

std::optional<absl::uint128> PrimitiveFormOf(const Problem& problem, const Context& context) {
  absl::uint128 form = PaletteSearch(problem, /*is_reversed=*/false, context).Run();
  if (!problem.topology->primitives().sums.empty())
    form = std::min(form, PaletteSearch(problem, /*is_reversed=*/true, context).Run());
  return context.ShouldStop() ? std::nullopt : std::optional(form);
}

}  // namespace nonet
