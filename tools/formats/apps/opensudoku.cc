#include "tools/formats/apps/opensudoku.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "expat.h"
#include "proto/puzzle.pb.h"
#include "solver/model/problem.h"
#include "solver/status_macros.h"
#include "tools/formats/parsing/capacity.h"
#include "tools/formats/parsing/cells.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/io/batch.h"
#include "tools/io/limits.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

// One XML document, fed a line at a time.
class Document {
 public:
  explicit Document(int64_t first_line) : first_line_(first_line) {
    XML_SetUserData(parser_.get(), this);
    XML_SetReparseDeferralEnabled(parser_.get(), XML_FALSE);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) {
          static_cast<Document*>(self)->Open(name, attributes);
        },
        [](void* self, const char* /*name*/) { static_cast<Document*>(self)->Close(); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int length) {
      static_cast<Document*>(self)->text_.append(text, length);
    });
    XML_SetEntityDeclHandler(parser_.get(), [](void* self, auto... /*declaration*/) {
      static_cast<Document*>(self)->Stop("the XML declares an entity, which OpenSudoku never does");
    });
  }

  // Returns whether the document goes on.
  bool Feed(std::string_view line, Batch& batch) {
    batch_ = &batch;
    const std::string text = absl::StrCat(line, "\n");
    bytes_in_element_ += text.size();
    if (bytes_in_element_ > kMaxRecordBytes) {
      fault_ = absl::StrCat("the element is larger than ", kMaxRecordBytes >> 20, " MB");
    } else if (XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), 0) ==
               XML_STATUS_OK) {
      return !is_closed_;
    } else if (fault_.empty()) {
      fault_ = absl::StrCat("damaged XML: ", XML_ErrorString(XML_GetErrorCode(parser_.get())));
    }
    batch.Reject(line_number(), fault_);
    return false;
  }

 private:
  int64_t line_number() const {
    return first_line_ + static_cast<int64_t>(XML_GetCurrentLineNumber(parser_.get())) - 1;
  }

  void Stop(std::string fault) {
    fault_ = std::move(fault);
    XML_StopParser(parser_.get(), XML_FALSE);
  }

  void Open(std::string_view name, const char** list) {
    if (path_.empty() && name != "opensudoku")
      Stop(absl::StrCat("the XML's root is ", Quoted(name), ", not 'opensudoku'"));
    if (path_.size() == kMaxNesting)
      Stop(absl::StrCat("elements are nested more than ", kMaxNesting, " deep"));
    path_.emplace_back(name);
    text_.clear();
    bytes_in_element_ = 0;
    if (name != "game" || !fault_.empty()) return;
    std::map<std::string, std::string> fields = header_;
    for (; *list != nullptr; list += 2) fields[list[0]] = list[1];
    v1::Puzzle* const puzzle = AddSymbols(PlainText(absl::StripAsciiWhitespace(fields["data"])), "",
                                          {}, line_number(), *batch_);
    if (puzzle == nullptr) return;
    puzzle->set_title(fields["name"]);
    puzzle->set_author(fields["author"]);
    puzzle->set_source(fields["source"]);
  }

  void Close() {
    // Every game gets a copy, so the header is kept short.
    constexpr size_t kLongestHeader = 1000;
    const std::string& name = path_.back();
    if ((name == "name" || name == "author" || name == "source") &&
        text_.size() <= kLongestHeader) {
      header_[name] = absl::StripAsciiWhitespace(text_);
    }
    path_.pop_back();
    is_closed_ = path_.empty();
  }

  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"),
                                                                       XML_ParserFree};
  int64_t first_line_;
  Batch* batch_ = nullptr;
  std::vector<std::string> path_;
  std::map<std::string, std::string> header_;
  std::string text_;
  size_t bytes_in_element_ = 0;
  std::string fault_;
  bool is_closed_ = false;
};

class OpenSudokuParser final : public TextParser {
 public:
  bool reads_comments() const override { return document_.has_value(); }

  bool TryRead(LineSource& lines, Batch& batch) override {
    const InputLine* line = lines.Peek();
    std::string_view text = line->text;
    if (!document_) {
      text = absl::StripLeadingAsciiWhitespace(text);
      if (!text.starts_with("<?xml") && !text.starts_with("<opensudoku")) return false;
      document_.emplace(line->number);
    }
    // One call takes one line, so that a large collection streams.
    bool goes_on = document_->Feed(text, batch);
    for (lines.Advance(); goes_on && (line = lines.Peek()) != nullptr && line->is_blank();
         lines.Advance()) {
      goes_on = document_->Feed("", batch);
    }
    if (goes_on && line == nullptr) batch.Reject(lines.next_number() - 1, "the XML is cut off");
    if (!goes_on) document_.reset();
    return true;
  }

 private:
  std::optional<Document> document_;
};

void AppendAttribute(std::string_view name, std::string text, std::string& out) {
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');  // XML cannot hold them.
  absl::StrAppend(&out, " ", name, "=\"",
                  absl::StrReplaceAll(text, {{"&", "&amp;"},
                                             {"<", "&lt;"},
                                             {">", "&gt;"},
                                             {"\"", "&quot;"},
                                             {"\uFFFE", "?"},
                                             {"\uFFFF", "?"}}),
                  "\"");
}

}  // namespace

std::unique_ptr<TextParser> MakeOpenSudokuParser(const ParseOptions& /*options*/) {
  return std::make_unique<OpenSudokuParser>();
}

absl::Status AppendOpenSudoku(const v1::Puzzle& puzzle, std::string& out) {
  NONET_ASSIGN_OR_RETURN(const Problem problem, ProblemWithin({.format = "opensudoku"}, puzzle));
  std::string givens = problem.givens.Symbols();
  std::ranges::replace(givens, '.', '0');
  out += "  <game";
  AppendAttribute("data", givens, out);
  AppendAttribute("name", puzzle.title(), out);  // Even an empty one overrides the collection's.
  if (!puzzle.author().empty()) AppendAttribute("author", puzzle.author(), out);
  if (!puzzle.source().empty()) AppendAttribute("source", puzzle.source(), out);
  out += " />\n";
  return absl::OkStatus();
}

}  // namespace nonet
