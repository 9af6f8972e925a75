#include "tests/tools/formats/layouts.h"

#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/puzzles.h"
#include "tests/tools/formats/reading.h"
#include "tests/tools/formats/round_trip.h"
#include "tools/formats/reader.h"

namespace nonet {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string With(std::string_view text, std::string_view from, std::string_view to) {
  return absl::StrReplaceAll(text, {{from, to}});
}

std::string Drawn(std::string_view givens, const RowLayout& layout) {
  std::string text(layout.frame);
  for (int row = 0; row < 9; ++row) {
    if (row == 3 || row == 6) text += layout.between_bands;
    for (int column = 0; const char c : layout.row) {
      const std::string_view cell =
          c == '?' ? givens.substr(9 * row + column++, 1) : std::string_view(&c, 1);
      text += c == '?' && cell == "." ? layout.empty : cell;
    }
    text += '\n';
  }
  return text.append(layout.frame);
}

void ExpectReads(const std::string& text, const std::vector<std::string>& givens,
                 const ReadOptions& options) {
  const Reading reading = ReadBytes(text, options);
  EXPECT_EQ(reading.givens, givens) << text;
  EXPECT_THAT(reading.errors, IsEmpty()) << text;
}

void ExpectRefused(const std::string& text, const std::string& cause) {
  const Reading reading = ReadBytes(absl::StrCat(kFirst, "\n\n", text, "\n", kSecond, "\n"));
  EXPECT_THAT(reading.givens, ElementsAre(kFirst, kSecond)) << text.substr(0, 1000);
  EXPECT_THAT(reading.errors, ElementsAre(HasSubstr(cause))) << text.substr(0, 1000);
}

void ExpectProblem(const std::string& text, const std::string& record, const ReadOptions& options) {
  const Reading reading = ReadBytes(text, options);
  ASSERT_THAT(reading.errors, IsEmpty()) << text;
  ASSERT_EQ(reading.puzzles.size(), 1) << text;
  ASSERT_NE(ProblemText(PuzzleFromJson(record)), "") << record;
  EXPECT_EQ(ProblemText(reading.puzzles[0]), ProblemText(PuzzleFromJson(record))) << text;
}

}  // namespace nonet
