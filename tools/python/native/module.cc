// The module `nonet._native`. Its types are in nonet/_native.pyi.

#include <cstdint>
#include <optional>

#include "tools/python/native/calls.h"

// NOLINTNEXTLINE: the macro is nanobind's.
NB_MODULE(_native, module) {
  using nanobind::arg;
  // A caller may keep its objects until the process ends.
  nanobind::set_leak_warnings(false);
  const nanobind::exception<nonet::InputError> input_error(module, "InputError", PyExc_ValueError);
  const nanobind::exception<nonet::LimitError> limit_error(module, "LimitError",
                                                           PyExc_RuntimeError);
  nanobind::class_<nonet::Limits>(module, "Limits")
      .def(nanobind::init<int, std::optional<uint64_t>, std::optional<double>, bool>(), arg(),
           arg().none(), arg().none(), arg());
  nonet::BindRecords(module);
  nonet::BindAnswers(module);
  nonet::BindGenerating(module);
  nonet::BindArrays(module);
  nonet::BindFiles(module);
  nonet::BindPictures(module);
}
