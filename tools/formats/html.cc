#include "tools/formats/html.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "libxml/HTMLparser.h"
#include "solver/model/types.h"
#include "tools/formats/parsing/text_parser.h"
#include "tools/formats/reader.h"
#include "tools/io/batch.h"
#include "tools/io/byte_source.h"
#include "tools/io/limits.h"
#include "tools/io/line_source.h"
#include "tools/io/text/plain_text.h"

namespace nonet {
namespace {

constexpr std::string_view kUnseenTags[] = {"title", "script", "style", "select", "button"};
constexpr std::string_view kInlineTags[] = {"a",    "b",    "i",  "u",     "em",  "strong", "span",
                                            "font", "code", "tt", "small", "big", "sup",    "sub"};

std::string_view TagOf(const xmlNode* node) {
  return node->type == XML_ELEMENT_NODE ? reinterpret_cast<const char*>(node->name) : "";
}

std::string Owned(xmlChar* text) {
  std::string copy = text != nullptr ? reinterpret_cast<const char*>(text) : "";
  // Naming the variable `xmlFree` would have the library loaded at the start.
  xmlFreeFunc release = nullptr;
  xmlMemGet(&release, nullptr, nullptr, nullptr);
  release(text);
  return copy;
}

// The nearest descendants that have one of the tags.
void Collect(const xmlNode* node, std::initializer_list<std::string_view> tags,
             std::vector<const xmlNode*>& found) {
  for (const xmlNode* child = node->children; child != nullptr; child = child->next)
    std::ranges::count(tags, TagOf(child)) > 0 ? found.push_back(child)
                                               : Collect(child, tags, found);
}

std::vector<const xmlNode*> Descendants(const xmlNode* node,
                                        std::initializer_list<std::string_view> tags) {
  std::vector<const xmlNode*> found;
  Collect(node, tags, found);
  return found;
}

struct TableRow {
  std::vector<std::string> cells;
  const xmlNode* node;
};
using TableRows = std::vector<TableRow>;

std::string TextOfCell(const xmlNode* cell) {
  std::string text = Owned(xmlNodeGetContent(cell));
  for (const xmlNode* const input : Descendants(cell, {"input"}))
    text += Owned(xmlGetProp(input, BAD_CAST "value"));
  text = absl::StrReplaceAll(text, {{"\u00A0", " "}, {"\t", " "}, {"\n", " "}, {"\r", " "}});
  absl::RemoveExtraAsciiWhitespace(&text);
  return text;
}

// A grid is often a table of boxes, each a table of its own. Nothing, for a table that lays out a
// page.
std::optional<TableRows> RowsOf(const xmlNode* table) {
  TableRows rows;
  for (const xmlNode* const row : Descendants(table, {"tr"})) {
    const size_t top = rows.size();
    const std::vector<const xmlNode*> cells = Descendants(row, {"td", "th"});
    for (const xmlNode* const cell : cells) {
      const std::vector<const xmlNode*> inner = Descendants(cell, {"table", "pre"});
      if (inner.size() > 1 ||
          (inner.size() == 1 && (TagOf(inner[0]) == "pre" || cells.size() == 1)))
        return std::nullopt;
      const std::optional<TableRows> part =
          inner.empty() ? TableRows{{{TextOfCell(cell)}, row}} : RowsOf(inner[0]);
      if (!part || (rows.size() > top && part->size() != rows.size() - top) ||
          part->size() > kMinSize + 1)
        return std::nullopt;
      rows.resize(top + part->size(), {{}, row});
      for (size_t i = 0; i < part->size(); ++i)
        std::ranges::copy((*part)[i].cells, std::back_inserter(rows[top + i].cells));
    }
  }
  return rows;
}

// A page as lines of text, each with the line of the page that it came from.
class PageText {
 public:
  const std::string& text() const { return text_; }
  int64_t SourceOf(int64_t line) const {
    return sources_.empty() ? 1
                            : sources_[std::clamp<int64_t>(line - 1, 0, std::ssize(sources_) - 1)];
  }

  void Add(const xmlNode* node) {
    const std::string_view tag = TagOf(node);
    if (node->type == XML_TEXT_NODE) Write(Owned(xmlNodeGetContent(node)), node);
    if (tag == "script") AddLinesWithDigits(Owned(xmlNodeGetContent(node)), node);
    if (tag == "a" && IsWords(Owned(xmlNodeGetContent(node))) &&
        AddLinesWithDigits(Owned(xmlGetProp(node, BAD_CAST "href")), node))
      return;
    if (std::ranges::count(kUnseenTags, tag) > 0 || (tag == "table" && AddTable(node))) return;
    const bool is_block = !tag.empty() && std::ranges::count(kInlineTags, tag) == 0;
    if (is_block && !text_.ends_with('\n')) Write("\n", node);
    for (const xmlNode* child = node->children; child != nullptr; child = child->next) Add(child);
    if (is_block && !text_.ends_with('\n')) Write("\n", node);
  }

 private:
  // What a page does not show may hold a puzzle too. Returns whether it does.
  bool AddLinesWithDigits(std::string_view hidden, const xmlNode* node) {
    const size_t before = text_.size();
    for (const std::string_view line : absl::StrSplit(hidden, '\n')) {
      const auto are_cells = [](char c, char /*any*/) {
        return absl::ascii_isdigit(c) || c == '.';
      };
      if (!std::ranges::search_n(line, kClassicCells, '.', are_cells).empty())
        Write(absl::StrCat("\n", line, "\n"), node);
    }
    return text_.size() > before;
  }

  bool AddTable(const xmlNode* table) {
    const std::optional<TableRows> rows = RowsOf(table);
    if (!rows) return false;
    if (!text_.ends_with('\n')) Write("\n", table);
    for (const auto& [cells, node] : *rows) Write(absl::StrJoin(cells, "\t") + "\n", node);
    Write("\n", table);
    return true;
  }

  void Write(std::string_view text, const xmlNode* node) {
    text_ += text;
    sources_.insert(sources_.end(), std::ranges::count(text, '\n'), xmlGetLineNo(node));
  }

  std::string text_;
  std::vector<int64_t> sources_;
};

bool StartsWithTag(std::string_view line, std::string_view tag) {
  return absl::StartsWithIgnoreCase(absl::StripLeadingAsciiWhitespace(line), tag);
}

int CountOf(std::string_view lower, std::string_view part) {
  const std::vector<std::string_view> pieces = absl::StrSplit(lower, part);
  return static_cast<int>(pieces.size()) - 1;
}

constexpr int kMostTags = 1'000'000;

int CountTagsAndAttributes(std::string_view html) {
  int count = 0;
  bool is_in_tag = false;
  for (const char symbol : html) {
    is_in_tag = symbol == '<' || (is_in_tag && symbol != '>');
    count += symbol == '<' || (is_in_tag && absl::ascii_isspace(symbol)) ? 1 : 0;
  }
  return count;
}

// A page goes to its closing tag or the end, and a lone table to its own.
absl::StatusOr<std::string> TakeHtml(LineSource& lines, bool is_page) {
  std::string html;
  int depth = 0;
  for (bool is_closed = false; !is_closed && lines.Peek() != nullptr; lines.Advance()) {
    const std::string lower = absl::AsciiStrToLower(lines.Peek()->whole);
    depth += CountOf(lower, "<table") - CountOf(lower, "</table");
    is_closed = is_page ? absl::StrContains(lower, "</html") : depth <= 0;
    if (html.size() <= kMaxRecordBytes) absl::StrAppend(&html, lines.Peek()->whole, "\n");
    if (lines.Peek()->is_too_long) html.resize(kMaxRecordBytes + 1);
  }
  if (CountTagsAndAttributes(html) > kMostTags)
    return absl::InvalidArgumentError(absl::StrCat(
        "the page has over ", kMostTags, " tags and attributes; save its puzzles as text"));
  if (html.size() <= kMaxRecordBytes) return html;
  return absl::InvalidArgumentError(absl::StrCat("the page is larger than ", kMaxRecordBytes >> 20,
                                                 " MB; save its puzzles as text"));
}

class HtmlParser final : public TextParser {
 public:
  explicit HtmlParser(ParseOptions options) : options_(std::move(options)) {}

  bool TryRead(LineSource& lines, Batch& batch) override {
    const std::string_view line = lines.Peek()->text;
    if (options_.is_within_page || !StartsWithTag(line, "<")) return false;
    const bool is_page = StartsWithTag(line, "<!doctype html") || StartsWithTag(line, "<html") ||
                         StartsWithTag(line, "<body");
    if (!is_page && !absl::StrContainsIgnoreCase(line, "<table")) return false;

    const int64_t first_line = lines.Peek()->number;
    const absl::StatusOr<std::string> html = TakeHtml(lines, is_page);
    html.ok() ? Read(*html, first_line, batch) : batch.Reject(first_line, html.status().message());
    return true;
  }

 private:
  void Read(const std::string& html, int64_t first_line, Batch& batch) const {
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
    constexpr int kOptions = HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                             HTML_PARSE_BIG_LINES | HTML_PARSE_HUGE;
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlCtxtReadMemory(parser.get(), html.data(), static_cast<int>(html.size()), nullptr,
                           "UTF-8", kOptions),
        xmlFreeDoc);
    if (const xmlError* const error = xmlCtxtGetLastError(parser.get());
        error != nullptr && error->level == XML_ERR_FATAL) {
      batch.Reject(first_line - 1 + error->line,
                   "the page's tags are nested too deeply, or damaged; save its puzzles as text");
      return;
    }
    PageText page;
    if (const xmlNode* const root = xmlDocGetRootElement(document.get())) page.Add(root);

    ReadOptions options = {.parsing = options_};
    options.parsing.is_within_page = true;
    Batch found;
    for (Reader reader(ByteSource::FromString(page.text()), "", options, /*needs_a_puzzle=*/false);
         reader.ReadSome(found);) {
    }
    const auto line_of = [&](const Place& place) {
      return first_line - 1 + page.SourceOf(place.number);
    };
    auto rejection = found.rejections().begin();
    for (size_t i = 0; i <= found.size(); ++i) {
      for (; rejection != found.rejections().end() && rejection->puzzles_before <= i; ++rejection)
        batch.Reject(line_of(rejection->place), rejection->cause);
      if (i < found.size()) batch.Add(line_of(found.PlaceOf(i))) = std::move(found.puzzles()[i]);
    }
  }

  ParseOptions options_;
};

}  // namespace

std::unique_ptr<TextParser> MakeHtmlParser(const ParseOptions& options) {
  return std::make_unique<HtmlParser>(options);
}

}  // namespace nonet
