#ifndef NONET_GRADER_TECHNIQUES_TIGHT_SETS_H_
#define NONET_GRADER_TECHNIQUES_TIGHT_SETS_H_

namespace nonet {
namespace tight_sets_internal {

template <typename Items, typename Options, typename OptionsOf, typename Visit>
void Extend(Items rest, const Items& chosen, const Options& options, int count,
            const OptionsOf& options_of, const Visit& visit) {
  const int missing = count - chosen.size();
  if (missing == 0) {
    if (options.size() == count) visit(chosen, options);
    return;
  }
  while (rest.size() >= missing) {
    const auto item = rest.PopFirst();
    const Options more = options | options_of(item);
    if (more.size() <= count) Extend(rest, chosen | Items{item}, more, count, options_of, visit);
  }
}

}  // namespace tight_sets_internal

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
    if (options > 1 && options <= count) eligible.Insert(item);
  }
  tight_sets_internal::Extend(eligible, Items(), Options(), count, options_of, visit);
}

}  // namespace nonet

#endif  // NONET_GRADER_TECHNIQUES_TIGHT_SETS_H_
