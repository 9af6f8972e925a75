#include "tests/tools/formats/reading.h"

#include <string>
#include <string_view>

#include "proto/puzzle.pb.h"
#include "tools/formats/reader.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"

namespace nonet {

Reading ReadBytes(std::string_view bytes, const ReadOptions& options) {
  Reader reader(ByteSource::FromString(std::string(bytes)), "input", options);
  Batch batch;
  while (reader.ReadSome(batch)) {
  }
  Reading reading;
  for (const v1::Puzzle& puzzle : batch.puzzles()) {
    reading.puzzles.push_back(puzzle);
    reading.givens.push_back(puzzle.givens());
  }
  for (const Batch::Rejection& rejection : batch.rejections()) {
    reading.errors.push_back(rejection.place.ToString() + ": " + rejection.cause);
  }
  return reading;
}

}  // namespace nonet
