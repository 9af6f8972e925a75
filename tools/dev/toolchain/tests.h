// The further headers that most tests need, which are parsed once.

#ifndef NONET_TOOLS_DEV_TOOLCHAIN_TESTS_H_
#define NONET_TOOLS_DEV_TOOLCHAIN_TESTS_H_

#include "gmock/gmock.h"
#include "gtest/gtest.h"

#endif  // NONET_TOOLS_DEV_TOOLCHAIN_TESTS_H_
