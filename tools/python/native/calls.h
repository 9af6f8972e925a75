// What every call from Python needs: exceptions, the GIL, and messages as bytes.

#ifndef NONET_TOOLS_PYTHON_NATIVE_CALLS_H_
#define NONET_TOOLS_PYTHON_NATIVE_CALLS_H_

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/context.h"
#include "tools/formats/records/expansion.h"

namespace nonet {

// Python's `nonet.InputError` and `nonet.LimitError`.
struct InputError : std::runtime_error {
  using runtime_error::runtime_error;
};
struct LimitError : std::runtime_error {
  using runtime_error::runtime_error;
};

void RaiseIfFailed(const absl::Status& status);

template <typename T>
T ValueOf(absl::StatusOr<T> result) {
  RaiseIfFailed(result.status());
  return *std::move(result);
}

// `index` counts from 0, as in Python.
absl::Status AtPuzzle(size_t index, const absl::Status& status);

struct Limits {
  int threads = 0;
  std::optional<uint64_t> budget;
  std::optional<double> seconds;
  bool as_read = false;
};

using Work = absl::FunctionRef<absl::Status(const Context&)>;

// Runs the work without the GIL, on a thread of its own, so that Ctrl-C can cancel it.
absl::Status RunLong(const Limits& limits, Work work);
absl::Status RunLong(const Limits& limits, std::atomic<bool>& is_cancelled, Work work);

// Likewise, for work that is usually over before a thread could start. It may be begun twice.
absl::Status RunBrief(const Limits& limits, Work work);

inline std::string_view ViewOf(const nanobind::bytes& bytes) {
  return {bytes.c_str(), bytes.size()};
}
inline nanobind::bytes BytesOf(std::string_view bytes) {
  return nanobind::bytes(bytes.data(), bytes.size());
}

template <typename Message>
Message Decoded(const nanobind::bytes& bytes) {
  Message message;
  RaiseIfFailed(ParseBinary(ViewOf(bytes), message));
  return message;
}

// Each adds its part to the module.
void BindRecords(nanobind::module_& module);
void BindAnswers(nanobind::module_& module);
void BindGenerating(nanobind::module_& module);
void BindArrays(nanobind::module_& module);
void BindFiles(nanobind::module_& module);
void BindPictures(nanobind::module_& module);

}  // namespace nonet

#endif  // NONET_TOOLS_PYTHON_NATIVE_CALLS_H_
