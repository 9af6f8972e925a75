#ifndef NONET_GRADER_TECHNIQUES_RATED_TIGHT_SETS_H_
#define NONET_GRADER_TECHNIQUES_RATED_TIGHT_SETS_H_

namespace nonet {

// Visits every subset of one to `most` of the items.
template <typename Items, typename Visit>
void ForEachSubset(Items items, int most, const Visit& visit, const Items& chosen = {}) {
  while (most > 0 && !items.empty()) {
    const Items subset = chosen | Items{items.PopFirst()};
    visit(subset);
    ForEachSubset(items, most - 1, visit, subset);
  }
}

// Visits every way to choose `count` of the items so that their options, along
// with `options`, number just `total`. `visit` gets the items and all the options.
template <typename Items, typename Options, typename OptionsOf, typename Visit>
void ForEachCompletion(Items items, int count, const Options& options, int total,
                       const OptionsOf& options_of, const Visit& visit, const Items& chosen = {}) {
  if (count == 0) {
    if (options.size() == total) visit(chosen, options);
    return;
  }
  while (items.size() >= count) {
    const auto item = items.PopFirst();
    const Options more = options | options_of(item);
    if (more.size() > total) continue;
    ForEachCompletion(items, count - 1, more, total, options_of, visit, chosen | Items{item});
  }
}

// Visits every `count` of the items that have just `count` options between
// them. Where each item needs an option of its own, such a set uses them all
// up: the pigeonhole behind naked subsets, hidden subsets and fish. Items with
// a single option are left to simpler techniques.
template <typename Items, typename OptionsOf, typename Visit>
void ForEachTightSet(const Items& items, int count, const OptionsOf& options_of,
                     const Visit& visit) {
  using Options = decltype(options_of(items.first()));
  Items eligible;
  for (const auto item : items) {
    const int options = options_of(item).size();
    eligible.InsertIf(options > 1 && options <= count, item);
  }
  ForEachCompletion(eligible, count, Options(), count, options_of, visit);
}

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_RATED_TIGHT_SETS_H_
