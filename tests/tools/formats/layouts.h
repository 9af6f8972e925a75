// Two classic puzzles, and the ways that people lay one out.

#ifndef NONET_TESTS_TOOLS_FORMATS_LAYOUTS_H_
#define NONET_TESTS_TOOLS_FORMATS_LAYOUTS_H_

#include <string>
#include <string_view>
#include <vector>

#include "tools/formats/reader.h"

namespace nonet {

inline const std::string kFirst =
    ".451...2821......5........9...38.7...5.7.6.1...6.54...5........8......4249...256.";
inline const std::string kSecond =
    ".2...7.1...7......3..69....2....9.8.15.3..4...4..1.6...3.....9.7....63.4....4.8.7";

std::string With(std::string_view text, std::string_view from, std::string_view to);

struct RowLayout {
  std::string_view row;  // with a ? for each cell
  std::string_view empty = ".";
  std::string_view between_bands = {};
  std::string_view frame = {};
};

inline constexpr RowLayout kLayouts[] = {
    {.row = "?????????", .empty = "0"},
    {.row = "?????????", .empty = "-"},
    {.row = "?????????", .empty = "X"},
    {.row = "? ? ?  ? ? ?  ? ? ?", .empty = "_", .between_bands = "\n"},
    {.row = "???|???|???", .empty = "*", .between_bands = "# a remark\n"},
    {.row = "???|???|???", .empty = "-", .between_bands = "-----------\n"},
    {.row = "???|???|???", .empty = "-", .between_bands = "---|---|---\n"},
    {.row = "| ? ? ? | ? ? ? | ? ? ? |",
     .between_bands = ":-------+-------+-------:\n",
     .frame = ".-------.-------.-------.\n"},
    {.row = "┃ ? ? ? │ ? ? ? │ ? ? ? ┃",
     .empty = "·",
     .between_bands = "┠───────┼───────┼───────┨\n",
     .frame = "┣━━━━━━━━━━━━━━━━━━━━━━━┫\n"},
    {.row = "||? ? ? |? ? ? |? ? ? ||",
     .empty = " ",
     .between_bands = " ----------------------\n",
     .frame = " /--------------------\\\n"},
    {.row = "|???|???|???|", .empty = " ", .between_bands = "+---+---+---+\n"},
    {.row = "? ? ? | ? ? ? | ? ? ?", .empty = " ", .between_bands = "------+-------+------\n"},
    {.row = "| ? | ? | ? | ? | ? | ? | ? | ? | ? |", .empty = " "},
    {.row = "?,?,?,?,?,?,?,?,?", .empty = ""},
    {.row = "?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0", .empty = "0"},
    {.row = "?;?;?;?;?;?;?;?;?;", .empty = "", .frame = ";;;;;;;;;\n"},
    {.row = "\t?\t?\t?\t?\t?\t?\t?\t?\t?", .empty = "0"},
    {.row = R"("?","?","?","?","?","?","?","?","?")", .empty = ""},
    {.row = "  [?, ?, ?, ?, ?, ?, ?, ?, ?],", .empty = "0"},
};

std::string Drawn(std::string_view givens, const RowLayout& layout);

void ExpectReads(const std::string& text, const std::vector<std::string>& givens,
                 const ReadOptions& options = {});
// The damaged text stands between two sound puzzles, from line 3 on.
void ExpectRefused(const std::string& text, const std::string& cause);
// The givens and rules of the text's only puzzle are those of the record.
void ExpectProblem(const std::string& text, const std::string& record,
                   const ReadOptions& options = {});

}  // namespace nonet

#endif  // NONET_TESTS_TOOLS_FORMATS_LAYOUTS_H_
