#include "tools/io/text/loose_json.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace nonet {
namespace {

constexpr std::pair<std::string_view, std::string_view> kOtherWords[] = {
    {"None", "null"},   {"nil", "null"},       {"nan", "null"},  {"NaN", "null"},
    {"np.nan", "null"}, {"undefined", "null"}, {"NULL", "null"}, {"_", "null"},
    {"--", "null"},     {"NA", "null"},        {"<NA>", "null"}, {".", "null"},
    {"True", "true"},   {"False", "false"}};

class Respelling {
 public:
  explicit Respelling(std::string_view text) : rest_(text) {}

  std::string Run() && {
    while (SkipSpace()) {
      const char c = rest_.front();
      if (c == '"' || c == '\'') {
        StartValue();
        json_ += TakeQuoted(rest_);
      } else if (absl::StrContains("[({", c)) {
        Open();
      } else if (absl::StrContains("])}", c)) {
        Close();
      } else if (absl::StrContains(",;:", c)) {
        AddSeparator();
      } else {
        AddWord();
      }
    }
    return std::move(json_);
  }

 private:
  // Returns whether anything is left.
  bool SkipSpace() {
    while (!rest_.empty()) {
      size_t length = absl::ascii_isspace(rest_.front()) ? 1 : 0;
      if (rest_.starts_with('#') || rest_.starts_with("//")) length = rest_.find('\n');
      if (rest_.starts_with("/*")) length = std::min(rest_.find("*/"), rest_.size()) + 2;
      if (length == 0) return true;
      json_.append(std::ranges::count(Take(length), '\n'), '\n');
    }
    return false;
  }

  std::string_view Take(size_t length) { return TakePrefix(rest_, length); }

  bool IsBefore(std::string_view characters) const {
    const std::string_view next = absl::StripLeadingAsciiWhitespace(rest_);
    return !next.empty() && absl::StrContains(characters, next.front());
  }

  void StartValue() {
    if (follows_value_ && (has_comma_ || (!closers_.empty() && closers_.back() == ']')))
      json_ += ',';
    follows_value_ = true;
    has_comma_ = false;
  }

  void AddSeparator() {
    const bool is_colon = Take(1) == ":";
    // Two commas in a row would hide a lost value.
    if (is_colon || has_comma_ || !follows_value_) json_ += is_colon ? ':' : ',';
    has_comma_ = !is_colon;
    follows_value_ &= !is_colon;
  }

  void Open() {
    StartValue();
    const bool is_brace = Take(1) == "{";
    const std::string_view start = rest_.substr(0, is_brace ? rest_.find_first_of(",{[") : 0);
    const bool is_object = is_brace && (IsBefore("}") || absl::StrContains(start, ':'));
    json_ += is_object ? '{' : '[';
    closers_ += is_object ? '}' : ']';
    follows_value_ = false;
  }

  void Close() {
    Take(1);
    json_ += closers_.empty() ? ']' : closers_.back();
    if (!closers_.empty()) closers_.pop_back();
    follows_value_ = true;
    has_comma_ = false;
  }

  // Such as `dtype="int8"`, which says nothing of the cells.
  void SkipArgument() {
    rest_ = absl::StripLeadingAsciiWhitespace(rest_.substr(rest_.find('=') + 1));
    IsBefore("\"'") ? void(TakeQuoted(rest_)) : void(Take(rest_.find_first_of(",)\n")));
    has_comma_ = false;
  }

  // Such as `Some(5)` or `np.int64(5)`, from the bracket on. Empty for anything else.
  std::string_view TakeWrappedNumber() {
    const size_t end = rest_.substr(0, 5).find_first_not_of("-0123456789", 1);
    return rest_.starts_with('(') && end != std::string_view::npos && end > 1 && rest_[end] == ')'
               ? Take(end + 1).substr(1, end - 1)
               : "";
  }

  void AddWord() {
    std::string_view word = Take(std::max<size_t>(1, rest_.find_first_of(" \t\r\n,;:()[]{}\"'#=")));
    if (word == "...") return;
    if (IsBefore("=") && closers_.size() == 1) {
      SkipArgument();
      return;
    }
    if (const std::string_view number = TakeWrappedNumber(); !number.empty()) word = number;
    if (IsBefore(":")) {
      StartValue();
      absl::StrAppend(&json_, "\"", word, "\"");
      return;
    }
    if (const auto* const other =
            std::ranges::find(kOtherWords, word, [](const auto& pair) { return pair.first; });
        other != std::end(kOtherWords)) {
      word = other->second;
    } else if (word == "new" || (absl::ascii_isalpha(word.front()) &&
                                 rest_.substr(0, 1).find_first_of("([{") == 0)) {
      while (absl::ConsumePrefix(&rest_, "[]")) {
      }
      return;
    }
    StartValue();
    const bool is_run_of_cells = word.size() >= kFewestCells &&
                                 word.find_first_not_of(".0123456789") == std::string_view::npos &&
                                 (word.front() == '0' || std::ranges::count(word, '.') > 1) &&
                                 !word.starts_with("0.0");
    is_run_of_cells ? absl::StrAppend(&json_, "\"", word, "\"")
                    : absl::StrAppend(&json_, absl::StripSuffix(word, "."));
  }

  static constexpr size_t kFewestCells = 4;

  std::string_view rest_;
  std::string json_;
  std::string closers_;
  bool follows_value_ = false;
  bool has_comma_ = false;  // which is written once a value follows
};

}  // namespace

std::string_view TakePrefix(std::string_view& text, size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

std::string TakeQuoted(std::string_view& text) {
  const std::string_view quote = TakePrefix(text, 1);
  std::string quoted = "\"";
  while (!text.empty() && !text.starts_with(quote) && text.front() != '\n') {
    const std::string_view character = TakePrefix(text, text.front() == '\\' ? 2 : 1);
    if (character == "\"") quoted += '\\';
    quoted += character == "\\'" ? "'" : character;
  }
  return absl::ConsumePrefix(&text, quote) ? quoted + '"' : quoted;
}

std::string RespeltAsJson(std::string_view text) { return Respelling(text).Run(); }

}  // namespace nonet
