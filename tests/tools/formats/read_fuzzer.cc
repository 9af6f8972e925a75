// A libFuzzer target: no input may crash a reader, and whatever is read must
// survive each writer. `tools/fuzz` runs it.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "tests/tools/formats/round_trip.h"

namespace nonet {

//-global
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string fault = nonet::FaultInReading({reinterpret_cast<const char*>(data), size});
  if (fault.empty()) return 0;
  std::fputs(fault.c_str(), stderr);
  std::abort();
}

}  // namespace nonet
