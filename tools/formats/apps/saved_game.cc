#include "tools/formats/apps/saved_game.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "proto/puzzle.pb.h"
#include "solver/model/types.h"
#include "tools/formats/drawn/passage.h"
#include "tools/formats/drawn/row.h"
#include "tools/formats/parsing/alphabet.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/batch.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"

namespace nonet {
namespace {

constexpr int kMostGridsAtOnce = 1000;

// "[State]" gives "state".
std::string SectionOf(const InputLine& line) {
  std::string_view name = absl::StripAsciiWhitespace(line.plain);
  if (!absl::ConsumePrefix(&name, "[") || !absl::ConsumeSuffix(&name, "]") ||
      !std::ranges::all_of(name, absl::ascii_isalpha))
    return "";
  return absl::AsciiStrToLower(name);
}

bool IsSimpleSudokuFrame(const InputLine& line) {
  const std::string_view text = absl::StripAsciiWhitespace(line.plain);
  return text.starts_with("*--") && text.ends_with("--*") && IsRuleLine(text);
}

const InputLine* NextWithText(LineSource& lines) {
  while (lines.Peek() != nullptr && lines.Peek()->is_blank()) lines.Advance();
  return lines.Peek();
}

// Takes the state's further digits as entries, if it keeps all the givens.
bool AdoptState(const v1::Puzzle& state, v1::Puzzle& puzzle) {
  const auto keeps = [](char given, char digit) { return given == '.' || given == digit; };
  if (!std::ranges::equal(puzzle.givens(), state.givens(), keeps)) return false;
  if (state.has_progress()) *puzzle.mutable_progress()->mutable_marks() = state.progress().marks();
  std::string entries = state.givens();
  for (size_t cell = 0; cell < entries.size(); ++cell)
    entries[cell] = puzzle.givens()[cell] == '.' ? entries[cell] : '.';
  if (entries.find_first_not_of('.') != std::string::npos)
    puzzle.mutable_progress()->set_entries(entries);
  return true;
}

class SavedGameParser final : public TextParser {
 public:
  explicit SavedGameParser(Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

  bool TryRead(LineSource& lines, Batch& batch) override {
    if (IsSimpleSudokuFrame(*lines.Peek())) return ReadFramed(lines, batch);
    if (SectionOf(*lines.Peek()) != "puzzle") return false;
    lines.Advance();
    const size_t first = batch.size();
    if (!ReadBoard(lines, batch)) return true;
    while (NextWithText(lines) != nullptr && ReadSection(lines, first, batch)) {
    }
    return true;
  }

  bool takes_titles() const override { return true; }

 private:
  // As a grid, or as a bare line.
  bool ReadBoard(LineSource& lines, Batch& batch) const {
    if (NextWithText(lines) == nullptr) return false;
    const std::string_view text = absl::StripAsciiWhitespace(lines.Peek()->plain);
    if (text.size() != kClassicCells || !std::ranges::all_of(text, IsCellSymbol))
      return IsWords(text) && ReadGrids(lines, alphabet_, batch);
    AddSymbols(text, "", alphabet_, lines.Peek()->number, batch);
    lines.Advance();
    return true;
  }

  bool ReadFramed(LineSource& lines, Batch& batch) const {
    const size_t first = batch.size();
    for (int count = 0; count < kMostGridsAtOnce && NextWithText(lines) != nullptr &&
                        IsSimpleSudokuFrame(*lines.Peek());
         ++count) {
      const size_t before = batch.size();
      if (!ReadGrids(lines, alphabet_, batch)) return count > 0;
      const bool follows_puzzle =
          before > first &&
          batch.puzzles()[before - 1].givens().find_first_not_of('.') != std::string::npos;
      if (follows_puzzle && batch.size() == before + 1 &&
          AdoptState(batch.puzzles()[before], batch.puzzles()[before - 1]))
        batch.TakeBackLatest();
    }
    return true;
  }

  // The puzzle is at `index`, if it could be read.
  bool ReadSection(LineSource& lines, size_t index, Batch& batch) const {
    const std::string section = SectionOf(*lines.Peek());
    if (section == "pencilmarks" || section == "colours" || section == "colors") {
      do {
        lines.Advance();
      } while (lines.Peek() != nullptr && !lines.Peek()->is_blank() &&
               SectionOf(*lines.Peek()).empty() && absl::StrContains(lines.Peek()->plain, ','));
      return true;
    }
    if (section != "state" && section != "solution") return false;
    lines.Advance();
    const int64_t number = lines.next_number();
    const size_t before = batch.size();
    if (!ReadBoard(lines, batch) || batch.size() != before + 1) return true;
    const v1::Puzzle other = batch.puzzles()[before];
    batch.TakeBackLatest();
    if (before != index + 1) return true;
    if (section == "solution") {
      batch.puzzles()[index].set_solution(other.givens());
    } else if (!AdoptState(other, batch.puzzles()[index])) {
      batch.Reject(number,
                   "the game's state lacks some of its puzzle's givens, and is not read; remove "
                   "it, or give it a file of its own");
    }
    return true;
  }

  Alphabet alphabet_;
};

}  // namespace

std::unique_ptr<TextParser> MakeSavedGameParser(const ParseOptions& options) {
  return std::make_unique<SavedGameParser>(options.alphabet);
}

}  // namespace nonet
