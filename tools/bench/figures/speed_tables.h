// What the tables of speed in docs/performance.md measure.

#ifndef NONET_TOOLS_BENCH_FIGURES_SPEED_TABLES_H_
#define NONET_TOOLS_BENCH_FIGURES_SPEED_TABLES_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tools/bench/benchmark.h"

namespace nonet {

enum class Unit : uint8_t { kPerSecond, kThousandsPerSecond, kSeconds };

struct SpeedColumn {
  std::string heading;
  std::string arguments = {};
  std::string program = "nonet";  // or "one_at_a_time", or the name of a peer
};

// Some puzzles of the corpus.
struct Selection {
  std::string file = {};
  size_t first = 0;  // line
  size_t count = 0;  // of lines, or 0 for the whole file
  int givens_removed = 0;
  std::string added_lines = {};  // of the notation
};

struct SpeedRow {
  std::string label;
  Selection puzzles = {};
  uint64_t count_limit = 2;
  std::string arguments = {};       // for {args} in a command
  std::string peer_arguments = {};  // for {peer-args}
};

struct SpeedTable {
  std::string name;
  std::string heading;  // of its rows
  Job job;
  Unit unit;
  std::vector<SpeedColumn> columns;
  std::vector<SpeedRow> rows;
  size_t compared_column = 0;  // with the fastest peer
  bool is_charted = false;
};

std::vector<SpeedTable> SpeedTables();

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_FIGURES_SPEED_TABLES_H_
