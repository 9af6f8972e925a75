// Input beyond these limits is refused. All are far above real use.

#ifndef NONET_TOOLS_IO_LIMITS_H_
#define NONET_TOOLS_IO_LIMITS_H_

#include <cstddef>

namespace nonet {

inline constexpr size_t kMaxLineBytes = size_t{16} << 20;
inline constexpr size_t kMaxRecordBytes = size_t{16} << 20;
inline constexpr int kMaxNesting = 32;

}  // namespace nonet

#endif  // NONET_TOOLS_IO_LIMITS_H_
