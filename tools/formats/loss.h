#ifndef NONET_TOOLS_FORMATS_LOSS_H_
#define NONET_TOOLS_FORMATS_LOSS_H_

#include "tools/io/output.h"

namespace nonet {

// Whether a Commit would replace a file that holds anything which the new one lacks. It does not
// if the new file starts with the old one's bytes, or has all its records with all their fields.
bool WouldLoseData(const Output& output);

// Whether a Commit would leave other bytes in its file than there are.
bool ChangesFile(const Output& output);

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_LOSS_H_
