#ifndef NONET_TESTS_TOOLS_FORMATS_READING_H_
#define NONET_TESTS_TOOLS_FORMATS_READING_H_

#include <string>
#include <string_view>
#include <vector>

#include "proto/puzzle.pb.h"
#include "tools/formats/reader.h"

namespace nonet {

struct Reading {
  std::vector<v1::Puzzle> puzzles;
  std::vector<std::string> givens;  // of each puzzle
  std::vector<std::string> errors;  // "input:3: cause"
};

Reading ReadBytes(std::string_view bytes, const ReadOptions& options = {});

}  // namespace nonet

#endif  // NONET_TESTS_TOOLS_FORMATS_READING_H_
