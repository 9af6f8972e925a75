#ifndef NONET_TOOLS_FORMATS_REMARKS_H_
#define NONET_TOOLS_FORMATS_REMARKS_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "tools/io/line_source.h"

namespace nonet {

// Decides about the lines of words among puzzles: headings, titles and captions.
class Remarks {
 public:
  // Notes that puzzles, one to a line, have been read as far as this line.
  void NoteList(int64_t last_line) { end_of_list_ = last_line; }

  // Whether a line that no format claims can be passed over. Words in the midst of
  // a list cannot, since they stand where a puzzle should.
  bool PassOver(const InputLine& line);

  // The words that head a grid which starts on this line, or nothing.
  std::string_view TitleAbove(int64_t line) const {
    return title_line_ + 1 == line ? std::string_view(title_) : "";
  }

  bool has_seen_words() const { return has_seen_words_; }

 private:
  int64_t end_of_list_ = -1;
  int64_t title_line_ = -1;
  std::string title_;
  std::string first_word_;
  bool has_seen_words_ = false;
};

}  // namespace nonet

#endif  // NONET_TOOLS_FORMATS_REMARKS_H_
