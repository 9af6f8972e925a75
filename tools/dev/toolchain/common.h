// The headers that most files need, which are parsed once.

#ifndef NONET_TOOLS_DEV_TOOLCHAIN_COMMON_H_
#define NONET_TOOLS_DEV_TOOLCHAIN_COMMON_H_

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <mutex>
#include <numeric>
#include <ranges>
#include <set>
#include <span>
#include <thread>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/time/clock.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/language/lowering.h"
#include "solver/model/problem.h"
#include "solver/record/conversion.h"
#include "solver/rulebook/rulebook.h"
#include "solver/rulebook/stated_clue.h"

#endif  // NONET_TOOLS_DEV_TOOLCHAIN_COMMON_H_
