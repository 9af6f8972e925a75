#include "tools/cli/pipeline/packed_check.h"

#include <array>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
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
    size_t end = size_;
    for (int cell = 0; cell < kClassicCells; ++cell) {
      std::memcpy(&bytes_[end], kCellNames[cell].data(), kCellNames[cell].size());
      end += packed.solution[cell] != packed.other_solution[cell] ? kNameLength : 0;
    }
    size_ = end - 1;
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

ExitStatus PackedCheck::Run(std::string_view givens, const Context& context, Tally& tally,
                            std::string& out) {
  verdicts_.resize(givens.size() / kClassicCells);
  if (const absl::Status status = CheckPacked(givens, verdicts_, context); !status.ok()) {
    return Fail(status);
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
