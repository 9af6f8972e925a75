#include "tests/support/puzzles.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "generator/generator.h"
#include "generator/grids/random.h"
#include "google/protobuf/json/json.h"
#include "google/protobuf/text_format.h"
#include "gtest/gtest.h"
#include "proto/puzzle.pb.h"
#include "solver/record/conversion.h"

namespace nonet {
namespace {

std::vector<int> ShuffledLines(Random& random) {
  std::array bands = {0, 1, 2};
  random.Shuffle(bands);
  std::vector<int> lines;
  for (const int band : bands) {
    std::array within = {0, 1, 2};
    random.Shuffle(within);
    for (const int line : within) lines.push_back(3 * band + line);
  }
  return lines;
}

std::vector<std::vector<std::string>> RowsOf(const std::string& path) {
  std::vector<std::vector<std::string>> rows;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("puzzle")) rows.push_back(absl::StrSplit(line, '\t'));
  }
  EXPECT_FALSE(rows.empty()) << "there is no " << path;
  return rows;
}

}  // namespace

v1::Puzzle PuzzleOf(std::string_view givens) {
  v1::Puzzle puzzle;
  puzzle.set_givens(givens);
  return puzzle;
}

v1::Puzzle PuzzleFromJson(std::string_view json) {
  v1::Puzzle puzzle;
  EXPECT_TRUE(google::protobuf::json::JsonStringToMessage(json, &puzzle).ok()) << json;
  return puzzle;
}

v1::Order SeededOrder(int count, uint64_t seed, std::string_view options) {
  v1::Order order;
  order.set_count(count);
  order.set_seed(seed);
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(options, order.mutable_options()))
      << options;
  return order;
}

SolvedProblem SolvedProblemOf(const v1::Puzzle& puzzle) {
  SolvedProblem solved;
  EXPECT_TRUE(ToProblem(puzzle, solved.problem).ok());
  EXPECT_TRUE(solved.solution.Parse(puzzle.solution(), solved.problem.topology->geometry()).ok());
  return solved;
}

std::vector<v1::Puzzle> MinimalPuzzles(int count, uint64_t seed) {
  return Generate(SeededOrder(count, seed, "symmetry: SYMMETRY_NONE")).value();
}

std::vector<v1::Puzzle> MixedPuzzles(int count, uint64_t seed) {
  Random random(seed, 0);
  std::vector<v1::Puzzle> puzzles;
  for (const v1::Puzzle& minimal : MinimalPuzzles(count, seed)) {
    std::string givens = minimal.givens();
    for (int changes = random.Below(4); changes > 0; --changes) {
      const int cell = random.Below(81);
      givens[cell] = givens[cell] == '.' ? static_cast<char>('1' + random.Below(9)) : '.';
    }
    puzzles.push_back(PuzzleOf(givens));
  }
  return puzzles;
}

std::string Disguise(std::string_view givens, Random& random) {
  const std::vector<int> rows = ShuffledLines(random);
  const std::vector<int> columns = ShuffledLines(random);
  const bool transposes = random.Below(2) == 1;
  std::string labels = "123456789";
  random.Shuffle(labels);
  std::string disguised;
  for (const int row : rows) {
    for (const int column : columns) {
      const char symbol = givens[transposes ? 9 * column + row : 9 * row + column];
      disguised += symbol == '.' ? '.' : labels[symbol - '1'];
    }
  }
  return disguised;
}

v1::Puzzle Moved(const v1::Puzzle& puzzle, CellMove move) {
  const int size = puzzle.size();
  const auto image = [&](int cell) {
    const auto [row, column] = move(cell / size, cell % size);
    return row * size + column;
  };
  v1::Puzzle moved = puzzle;
  for (int cell = 0; cell < size * size; ++cell) {
    (*moved.mutable_givens())[image(cell)] = puzzle.givens()[cell];
    if (!puzzle.regions().empty()) moved.set_regions(image(cell), size - 1 - puzzle.regions(cell));
  }
  for (v1::Cage& cage : *moved.mutable_cages())
    std::ranges::transform(cage.cells(), cage.mutable_cells()->begin(), image);
  std::ranges::reverse(*moved.mutable_cages());
  return moved;
}

std::vector<v1::Variant> KindsWithLaidClues() {
  std::vector<v1::Variant> kinds;
  for (int kind = v1::VARIANT_THERMO; kind <= v1::Variant_MAX; ++kind)
    kinds.push_back(static_cast<v1::Variant>(kind));
  return kinds;
}

std::string CorpusFolder() {
  const char* const folder = std::getenv("NONET_CORPUS");
  return folder == nullptr ? "" : folder;
}

std::vector<std::vector<std::string>> CorpusRows(std::string_view path) {
  return RowsOf(absl::StrCat(CorpusFolder(), "/", path));
}

std::vector<std::vector<std::string>> FixtureRows(std::string_view name) {
  return RowsOf(absl::StrCat("tests/fixtures/", name));
}

std::vector<v1::Puzzle> PuzzlesOf(const std::vector<std::vector<std::string>>& rows) {
  std::vector<v1::Puzzle> puzzles;
  puzzles.reserve(rows.size());
  for (const std::vector<std::string>& row : rows) {
    puzzles.push_back(row[0].starts_with('{') ? PuzzleFromJson(row[0]) : PuzzleOf(row[0]));
  }
  return puzzles;
}

}  // namespace nonet
