#ifndef NONET_GRADER_BOARD_REQUIREMENT_H_
#define NONET_GRADER_BOARD_REQUIREMENT_H_

#include <cstdint>

namespace nonet {

// What a puzzle must have for a technique to apply.
enum class Requirement : uint8_t {
  kNone,
  kCages,
  kOtherClues,
  kIrregularRegions,
  kUniqueness,  // cells whose digits could change places, which each such finder checks
};

}  // namespace nonet

#endif  // NONET_GRADER_BOARD_REQUIREMENT_H_
