#include "tools/cli/pipeline/packed_check.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "hwy/highway.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/model/bit_set.h"
#include "solver/model/types.h"
#include "solver/solver.h"
#include "tools/cli/pipeline/tally.h"
#include "tools/cli/pipeline/verdict_columns.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"

namespace nonet {
namespace {

// Each has a comma after it, and is padded to one machine word.
constexpr size_t kNameLength = 5;
constexpr auto kCellNames = [] {
  std::array<std::array<char, 8>, kClassicCells> names{};
  for (int cell = 0; cell < kClassicCells; ++cell) {
    names[cell] = {'r', static_cast<char>('1' + cell / 9), 'c', static_cast<char>('1' + cell % 9),
                   ','};
  }
  return names;
}();

BitSet<Cell, kClassicCells> DifferingCells(const PackedVerdict& packed) {
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr int kAtOnce = 16;
  const hn::FixedTag<uint8_t, kAtOnce> tag;
  const auto load = [&](const char& first) {
    return hn::LoadU(tag, reinterpret_cast<const uint8_t*>(&first));
  };
  std::array<uint64_t, 2> words = {};
  for (int cell = 0; cell + kAtOnce < kClassicCells; cell += kAtOnce)
    words[cell / 64] |= hn::BitsFromMask(tag, hn::Ne(load(packed.solution[cell]),
                                                     load(packed.other_solution[cell])))
                        << cell % 64;
  auto cells = std::bit_cast<BitSet<Cell, kClassicCells>>(words);
  cells.InsertIf(packed.solution.back() != packed.other_solution.back(), Cell(kClassicCells - 1));
  return cells;
}

// A whole line, built without a check of its length at each step.
class LineBuffer {
 public:
  std::string_view text() const { return {bytes_.data(), size_}; }

  void Add(std::string_view text) {
    std::memcpy(&bytes_[size_], text.data(), text.size());
    size_ += text.size();
  }

  void AddSolutions(const PackedVerdict& packed) {
    Add({packed.solution.data(), kClassicCells});
    Add(",");
    Add({packed.other_solution.data(), kClassicCells});
    Add(" differ=");
    char* end = &bytes_[size_];
    for (const Cell cell : DifferingCells(packed)) {
      std::memcpy(end, kCellNames[cell.index()].data(), sizeof(kCellNames[0]));
      end += kNameLength;
    }
    size_ = end - 1 - bytes_.data();
  }

 private:
  std::array<char, 1024> bytes_;
  size_t size_ = 0;
};

// The rarer verdicts take the usual way, through a record.
void AppendFault(std::string_view givens, v1::Verdict verdict, std::string& out) {
  v1::Puzzle puzzle;
  puzzle.set_givens(givens);
  puzzle.mutable_uniqueness()->set_verdict(verdict);
  if (verdict == v1::VERDICT_INVALID) puzzle = Check(puzzle).value();  // to name the clash
  out += givens;
  AppendVerdictColumns(puzzle, out);
  out += '\n';
}

void AppendLine(std::string_view givens, const PackedVerdict& packed, std::string& out) {
  if (packed.verdict == v1::VERDICT_UNIQUE) {
    out.append(givens).append("\tunique\t-\n");
  } else if (packed.verdict == v1::VERDICT_MULTIPLE) {
    LineBuffer line;
    line.Add(givens);
    line.Add("\tmultiple\tsolutions=");
    line.AddSolutions(packed);
    line.Add("\n");
    out += line.text();
  } else {
    AppendFault(givens, packed.verdict, out);
  }
}

}  // namespace

std::optional<ExitStatus> PackedCheck::Run(std::string_view givens, std::string_view solutions,
                                           const Context& context, Tally& tally, std::string& out) {
  verdicts_.resize(givens.size() / kClassicCells);
  if (const absl::Status status = CheckPacked(givens, verdicts_, context); !status.ok()) {
    return Fail(status);
  }
  for (size_t i = 0; i < solutions.size() / kClassicCells; ++i) {
    if (verdicts_[i].verdict != v1::VERDICT_UNIQUE ||
        !solutions.substr(i * kClassicCells)
             .starts_with({verdicts_[i].solution.data(), kClassicCells}))
      return std::nullopt;
  }
  ExitStatus status = ExitStatus::kSound;
  for (const PackedVerdict& packed : verdicts_) {
    AppendLine(givens.substr(0, kClassicCells), packed, out);
    givens.remove_prefix(kClassicCells);
    ++tally.by_verdict[packed.verdict];
    status = Worse(status, ExitStatusFor(packed.verdict));
  }
  tally.puzzles += verdicts_.size();
  return status;
}

}  // namespace nonet
