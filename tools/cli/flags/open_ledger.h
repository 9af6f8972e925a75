#ifndef NONET_TOOLS_CLI_FLAGS_OPEN_LEDGER_H_
#define NONET_TOOLS_CLI_FLAGS_OPEN_LEDGER_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "solver/context.h"
#include "tools/ledger/ledger.h"

namespace nonet {

// Opens the ledger of --ledger, if there is one, unless the output would replace it.
absl::Status OpenLedger(const std::string& path, const std::string& output_path,
                        const Context& context, std::unique_ptr<Ledger>& ledger);

// For a run whose output file never came to be. The ledger may be null.
void ReleaseClaims(Ledger* ledger);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_FLAGS_OPEN_LEDGER_H_
