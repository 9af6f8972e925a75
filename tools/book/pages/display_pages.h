// The pages that hold a few lines of large or special type.

#ifndef NONET_TOOLS_BOOK_PAGES_DISPLAY_PAGES_H_
#define NONET_TOOLS_BOOK_PAGES_DISPLAY_PAGES_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "proto/book.pb.h"
#include "proto/puzzle.pb.h"
#include "tools/book/pages/binder.h"

namespace nonet {

// The title page, and the copyright page if the spec has one.
absl::Status AddTitlePages(const v1::BookSpec& spec, Binder& binder);

struct Opener {
  std::string title;
  std::string range;
  std::string_view remark = {};
  std::optional<v1::Level> level = std::nullopt;
};

// A right-hand page that opens a section.
absl::Status AddOpener(const Opener& opener, Binder& binder);

struct ContentsEntry {
  std::string title;
  std::string range;
  int page = 0;

  friend bool operator==(const ContentsEntry&, const ContentsEntry&) = default;
};

absl::Status AddContents(std::span<const ContentsEntry> entries, Binder& binder);

// A ruled page for the reader's notes.
void AddNotesPage(Binder& binder);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_PAGES_DISPLAY_PAGES_H_
