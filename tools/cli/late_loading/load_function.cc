// What the stand-ins of write_stubs.sh call.

#include <dlfcn.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>

// NOLINTBEGIN(misc-use-internal-linkage): assembly uses them.
struct LateFunction {
  std::atomic<void*> address;
  const char* library;
  const char* name;
};

extern "C" void* NonetLoadFunction(LateFunction* function) {
  void* const library = dlopen(function->library, RTLD_NOW);
  void* const address = library == nullptr ? nullptr : dlsym(library, function->name);
  if (address == nullptr) {
    std::fprintf(stderr, "nonet: %s; install Nonet again\n", dlerror());
    std::_Exit(2);
  }
  return function->address = address;
}
// NOLINTEND(misc-use-internal-linkage)
