// The further headers that most readers and writers need, which are parsed once.

#ifndef NONET_TOOLS_DEV_TOOLCHAIN_FORMATS_H_
#define NONET_TOOLS_DEV_TOOLCHAIN_FORMATS_H_

#include "tools/formats/parsing/text_parser.h"
#include "tools/io/text/json_values.h"

#endif  // NONET_TOOLS_DEV_TOOLCHAIN_FORMATS_H_
