#include "tools/formats/order_files.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "generator/rules/named_patterns.h"
#include "proto/puzzle.pb.h"
#include "solver/model/grid.h"
#include "solver/model/types.h"
#include "solver/record/conversion.h"
#include "solver/record/unread.h"
#include "solver/rulebook/rulebook.h"
#include "solver/status_macros.h"
#include "tools/formats/drawn/row.h"
#include "tools/formats/input.h"
#include "tools/io/byte_source.h"
#include "tools/io/line_source.h"
#include "tools/io/small_file.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// "# x # ." is a row, and "# Heart" a comment.
bool IsComment(const InputLine& line) {
  return line.is_comment() &&
         line.plain.find_first_not_of("#xX*.0-_| \t") != std::string_view::npos;
}

bool IsFrame(const InputLine& line) {
  return IsRuleLine(line.plain) && line.plain.find_first_not_of("*.| \t") != std::string_view::npos;
}

// "x" is a rule's name too, but one letter is a cell.
bool NamesARule(std::string_view line) {
  const std::string_view word = line.substr(0, line.find(' '));
  return word.size() > 1 && TheRulebook().FindKind(word) != nullptr;
}

std::string PatternOf(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (absl::StrContains(".0-_", c)) {
      pattern += '.';
    } else if (absl::ascii_isalnum(c) || absl::StrContains("*#@?", c)) {
      pattern += 'x';
    }
  }
  return pattern;
}

bool HasPatternShapes(const v1::GeneratorOptions& options) {
  return !options.pattern_cages().empty() || !options.pattern_constraints().empty() ||
         !options.pattern_regions().empty();
}

void AddDefinitions(const v1::Puzzle& puzzle, v1::GeneratorOptions& options) {
  for (const v1::RuleDefinition& definition : puzzle.definitions()) {
    const auto is_the_same = [&](const v1::RuleDefinition& other) {
      return other.SerializeAsString() == definition.SerializeAsString();
    };
    if (std::ranges::none_of(options.definitions(), is_the_same))
      *options.add_definitions() = definition;
  }
}

absl::Status AddShapes(const v1::Puzzle& puzzle, v1::GeneratorOptions& options) {
  if (!puzzle.grids().empty()) return absl::InvalidArgumentError("a pattern is for a single grid");
  if (!puzzle.unread().empty()) return absl::InvalidArgumentError(UnreadNotice(puzzle));
  if (puzzle.cages().empty() && puzzle.constraints().empty() && puzzle.regions().empty()) {
    if (puzzle.givens().empty())
      return absl::InvalidArgumentError("the pattern has neither givens nor shapes");
    options.set_pattern(PatternOf(puzzle.givens()));
    return absl::OkStatus();
  }
  for (const int rule : puzzle.rules()) {
    if (const Definition* const kind =
            TheRulebook().KindOf(Clue(static_cast<v1::Rule>(rule)), Rules()))
      options.add_kinds(kind->name);
  }
  *options.mutable_pattern_cages() = puzzle.cages();
  *options.mutable_pattern_constraints() = puzzle.constraints();
  *options.mutable_pattern_regions() = puzzle.regions();
  AddDefinitions(puzzle, options);
  return SetSize(SizeOf(puzzle), options);
}

}  // namespace

absl::Status SetSize(int size, v1::GeneratorOptions& options) {
  if (options.size() != 0 && options.size() != size && HasPatternShapes(options))
    return absl::InvalidArgumentError(absl::StrCat("the pattern and the size disagree: one is ",
                                                   options.size(), ", and the other ", size));
  options.set_size(size);
  return absl::OkStatus();
}

absl::Status AddRules(std::string_view path, v1::GeneratorOptions& options) {
  NONET_ASSIGN_OR_RETURN(const std::vector<v1::Puzzle> puzzles, ReadAll(std::string(path)));
  bool has_any = false;
  for (const v1::Puzzle& puzzle : puzzles) {
    AddDefinitions(puzzle, options);
    has_any |= !std::ranges::all_of(puzzle.definitions(), &v1::RuleDefinition::is_from_rulebook);
  }
  return has_any ? absl::OkStatus()
                 : absl::InvalidArgumentError(absl::StrCat(
                       path, " defines no rule; a definition starts with `rule NAME`"));
}

absl::Status AddPattern(std::string_view path, v1::GeneratorOptions& options) {
  std::error_code unknown;
  if (std::ranges::count(kNamedPatterns | std::views::keys, path) > 0 &&
      !std::filesystem::is_regular_file(path, unknown)) {
    options.set_pattern(path);
    return absl::OkStatus();
  }
  // A pipe can be read only once.
  constexpr size_t kMostBytes = 1 << 22;
  const absl::StatusOr<std::string> content = ReadSmallFile(std::string(path), kMostBytes);
  if (!content.ok()) return absl::InvalidArgumentError(content.status().message());
  const std::unique_ptr<ByteSource> bytes = ByteSource::FromString(*content);
  bytes->ReadAsText();
  LineSource lines(*bytes);
  std::string pattern;
  std::set<size_t> widths;
  bool is_picture = true;
  bool starts_with_a_rule = false;
  bool may_have_words = false;
  for (; lines.Peek() != nullptr && pattern.size() <= kMaxSize * kMaxSize; lines.Advance()) {
    const InputLine& line = *lines.Peek();
    if (IsComment(line) || IsFrame(line)) continue;
    const std::string row = PatternOf(line.plain);
    is_picture &= line.plain.find_first_of("{\"=\x12/") == std::string_view::npos;
    if (pattern.empty()) starts_with_a_rule = NamesARule(line.plain);
    may_have_words |= std::ranges::any_of(
        line.plain, [](char c) { return absl::ascii_isalpha(c) && absl::ascii_tolower(c) != 'x'; });
    if (!row.empty()) widths.insert(row.size());
    pattern += row;
  }
  // The words of the notation make rows of other lengths, or else one that starts with a rule's
  // name.
  const std::optional<int> size = SizeWithCells(pattern.size());
  const bool is_square = size && widths.size() == 1 && *widths.begin() % *size == 0;
  if (is_picture && size && (!may_have_words || (is_square && !starts_with_a_rule))) {
    options.set_pattern(pattern);
    return absl::OkStatus();
  }
  Input input(ByteSource::FromString(*content), {}, {}, path);
  const absl::StatusOr<std::vector<v1::Puzzle>> puzzles = ReadAll(input, {});
  if (puzzles.ok() && puzzles->size() == 1) return AddShapes(puzzles->front(), options);
  if (puzzles.ok() && !puzzles->empty())
    return absl::InvalidArgumentError(
        absl::StrCat(path, " has ", puzzles->size(), " puzzles, and a pattern is one"));
  if (!is_picture && !puzzles.ok()) return puzzles.status();
  return absl::InvalidArgumentError(
      absl::StrCat(path, " shows ", Plural(pattern.size(), "cell"),
                   ", which make no grid; write x for a clue and . for an empty cell"));
}

}  // namespace nonet
