#ifndef NONET_TOOLS_FORMATS_INPUT_H_
#define NONET_TOOLS_FORMATS_INPUT_H_

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/formats/reader.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/packed/unpacker.h"

namespace nonet {

// The puzzles of a command's arguments, in order. Each is a file, perhaps packed, "-" for
// standard input, or a puzzle typed in place. With none, it is standard input.
class Input {
 public:
  Input(std::vector<std::string> arguments, ReadOptions options, const Context& context);

  // Of these bytes alone. It opens no file.
  Input(std::unique_ptr<ByteSource> bytes, ReadOptions options, const Context& context,
        std::string_view name = "input");

  // Refills the batch with about `capacity` classic puzzles, or with fewer
  // that are larger, or with as many as a quiet pipe has sent. Returns false if
  // nothing is left. Plain lines may come packed. The batch's places are valid while this object
  // lives.
  bool Fill(Batch& batch, size_t capacity);

  // Whether puzzles may have been left unread, because the caller or the context stopped.
  bool was_cut_short() const { return was_cancelled_ || !is_finished(); }

  // Whether the latest batch took all that there was for now.
  bool is_drained() const { return is_drained_; }

  bool is_finished() const { return !unpacker_ && next_argument_ == arguments_.size(); }

 private:
  void OpenArgument(Batch& batch);
  void OpenNext(Batch& batch);
  void NoteFinds(const Batch& batch, size_t puzzles_before, size_t rejections_before);

  std::vector<std::string> arguments_;
  std::deque<std::string> names_;  // of all that was opened
  std::string_view argument_name_;
  ReadOptions options_;
  Context context_;
  size_t next_argument_ = 0;
  bool was_cancelled_ = false;
  bool is_drained_ = false;
  std::optional<Unpacker> unpacker_;
  bool is_whole_input_ = false;      // is what the reader reads
  bool has_found_anything_ = false;  // in its argument
  std::optional<Reader> reader_;
};

// The next puzzles, until there are `enough`, or they are bulky, or the input ends; or the first
// thing wrong.
absl::StatusOr<std::vector<v1::Puzzle>> ReadSome(Input& input, size_t enough,
                                                 const Context& context);

// All the puzzles, up to `kMaxHeldBytes`, or the first thing wrong with them.
absl::StatusOr<std::vector<v1::Puzzle>> ReadAll(Input& input, const Context& context);
absl::StatusOr<std::vector<v1::Puzzle>> ReadAll(const std::string& argument,
                                                const ReadOptions& options = {},
                                                const Context& context = {});

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_INPUT_H_
