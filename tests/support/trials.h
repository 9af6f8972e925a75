#ifndef NONET_TESTS_SUPPORT_TRIALS_H_
#define NONET_TESTS_SUPPORT_TRIALS_H_

namespace nonet {

// How often a slow property test repeats. Each trial takes five times as long under the
// sanitizers, so they run a third; the plain build has run them all.
constexpr int Trials(int count) {
  return __has_feature(address_sanitizer) ? (count + 2) / 3 : count;
}

}  // namespace nonet

#endif  // NONET_TESTS_SUPPORT_TRIALS_H_
