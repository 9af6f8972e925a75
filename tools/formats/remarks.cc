#include "tools/formats/remarks.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/match.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"

namespace nonet {
namespace {

std::string_view Trimmed(std::string_view text) {
  constexpr std::string_view kPadding = " \t,;\"%";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kPadding)));
  return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

}  // namespace

bool Remarks::PassOver(const InputLine& line) {
  const std::string_view words = Trimmed(line.plain);
  has_seen_words_ |= !words.empty();
  if (words.empty() || (line.is_comment() && !line.plain.starts_with('%'))) return true;
  if (!line.is_comment()) {
    if (!IsWords(words)) return false;
    const std::string_view first_word = words.substr(0, words.find_first_of(" \t,;0123456789"));
    // As in "Hard:", "Difficulty: easy", or "Puzzle 2" after "Puzzle 1".
    const bool is_label = words.ends_with(':') || absl::StrContains(words, ": ") ||
                          (!first_word.empty() && first_word == first_word_);
    if (line.number == end_of_list_ + 1 && !is_label) return false;
    first_word_ = first_word;
  }
  title_ = words.ends_with(':') || words.starts_with('[') ? "" : Trimmed(line.text);
  title_line_ = line.number;
  return true;
}

}  // namespace nonet
