// Making puzzles, and keeping repeats out.

#include <nanobind/ndarray.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "generator/generator.h"
#include "generator/results/refresh.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/io/text/printable.h"
#include "tools/ledger/dedupe.h"
#include "tools/ledger/ledger.h"
#include "tools/python/native/calls.h"
#include "tools/python/native/sources.h"

namespace nonet {
namespace {

// Null for an empty path.
absl::StatusOr<std::unique_ptr<Ledger>> LedgerAt(std::string_view path, const Context& context) {
  if (path.empty()) return nullptr;
  return At("ledger", Ledger::Open(std::string(path), context));
}

nanobind::bytes DedupeRecords(const nanobind::list& sources, const nanobind::bytes& ledger_path,
                              const Limits& limits) {
  std::vector<v1::Puzzle> puzzles = PuzzlesFrom(sources, limits.as_read);
  const std::string_view path = ViewOf(ledger_path);
  std::string set;
  RaiseIfFailed(RunLong(limits, [&](const Context& context) {
    NONET_ASSIGN_OR_RETURN(const std::unique_ptr<Ledger> ledger, LedgerAt(path, context));
    RefreshBatch(puzzles, {}, context);
    NONET_ASSIGN_OR_RETURN(puzzles, Dedupe(std::move(puzzles), ledger.get(), context));
    for (v1::Puzzle& puzzle : puzzles) puzzle.set_as_read(puzzle.as_read() && !limits.as_read);
    AppendRecords(puzzles, set);
    return absl::OkStatus();
  }));
  return BytesOf(set);
}

// The puzzles that were made, and why there are no more, if some are lacking.
std::pair<nanobind::bytes, std::string> GenerateRecords(const nanobind::bytes& encoded,
                                                        const nanobind::bytes& ledger_path,
                                                        const Limits& limits) {
  const auto order = Decoded<v1::Order>(encoded);
  const std::string_view path = ViewOf(ledger_path);
  std::string set;
  const auto collect = [&](std::span<const v1::Puzzle> puzzles) {
    AppendRecords(puzzles, set);
    return absl::OkStatus();
  };
  const absl::Status ending = RunLong(limits, [&](const Context& context) {
    NONET_ASSIGN_OR_RETURN(const std::unique_ptr<Ledger> ledger, LedgerAt(path, context));
    GenerateHooks hooks;
    if (ledger != nullptr)
      hooks.claim = [&](std::span<const v1::Puzzle> made) {
        return ledger->Claim(LedgerEntriesOf(made));
      };
    absl::Status status = GenerateStream(order, collect, context, hooks);
    // Only a limit passes on the puzzles that were made.
    const bool delivers =
        status.ok() || absl::IsDeadlineExceeded(status) || absl::IsResourceExhausted(status);
    if (ledger != nullptr && (!delivers || *context.cancelled))
      NONET_RETURN_IF_ERROR(ledger->ReleaseClaims());
    return status;
  });
  if (!absl::IsDeadlineExceeded(ending) && !absl::IsResourceExhausted(ending))
    RaiseIfFailed(ending);
  return {BytesOf(set), std::string(ending.message())};
}

using Numbers = nanobind::ndarray<const uint64_t, nanobind::ndim<1>, nanobind::c_contig>;

nanobind::bytes ReplacementRecords(const nanobind::bytes& encoded, const Numbers& dropped_indexes,
                                   const Numbers& kept_keys) {
  const auto order = Decoded<v1::Order>(encoded);
  const FirstPass first_pass = {{dropped_indexes.data(), dropped_indexes.size()},
                                {kept_keys.data(), kept_keys.size()}};
  std::string set;
  RaiseIfFailed(RunLong({}, [&](const Context& context) {
    NONET_ASSIGN_OR_RETURN(const auto puzzles, GenerateReplacements(order, first_pass, context));
    AppendRecords(puzzles, set);
    return absl::OkStatus();
  }));
  return BytesOf(set);
}

}  // namespace

void BindGenerating(nanobind::module_& module) {
  module.def("dedupe", DedupeRecords)
      .def("generate", GenerateRecords)
      .def("replacements", ReplacementRecords);
}

}  // namespace nonet
