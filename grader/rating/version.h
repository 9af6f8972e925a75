#ifndef NONET_GRADER_RATING_VERSION_H_
#define NONET_GRADER_RATING_VERSION_H_

namespace nonet {

// Rises whenever a release grades some puzzle differently.
inline constexpr int kGraderVersion = 1;

}  // namespace nonet

#endif  // NONET_GRADER_RATING_VERSION_H_
