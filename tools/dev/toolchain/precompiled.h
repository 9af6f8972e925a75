// The headers that nearly every file needs. Parsing them once more than halves the build.

#ifndef NONET_TOOLS_DEV_TOOLCHAIN_PRECOMPILED_H_
#define NONET_TOOLS_DEV_TOOLCHAIN_PRECOMPILED_H_

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <ranges>
#include <set>
#include <span>
#include <thread>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/time/clock.h"
#include "google/protobuf/arena.h"
#include "google/protobuf/extension_set.h"
#include "google/protobuf/generated_enum_reflection.h"
#include "google/protobuf/generated_message_reflection.h"
#include "google/protobuf/generated_message_tctable_decl.h"
#include "google/protobuf/generated_message_util.h"
#include "google/protobuf/message.h"
#include "google/protobuf/repeated_field.h"
#include "google/protobuf/unknown_field_set.h"

#endif  // NONET_TOOLS_DEV_TOOLCHAIN_PRECOMPILED_H_
