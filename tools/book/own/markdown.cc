#include "tools/book/own/markdown.h"

#include <cmark-gfm.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace nonet {
namespace {

std::string_view OrEmpty(const char* text) { return text != nullptr ? text : ""; }

class BlockCollector {
 public:
  explicit BlockCollector(bool keeps_lines) : keeps_lines_(keeps_lines) {}

  void Enter(cmark_node* node) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_ITEM:
        EnterItem(node);
        break;
      case CMARK_NODE_BLOCK_QUOTE:
        ++indent_;
        ++quotations_;
        break;
      case CMARK_NODE_PARAGRAPH:
        Start(Kind::kParagraph, node);
        break;
      case CMARK_NODE_HEADING:
        Start(Kind::kHeading, node).level = cmark_node_get_heading_level(node);
        break;
      case CMARK_NODE_THEMATIC_BREAK:
        Start(Kind::kRule, node);
        break;
      case CMARK_NODE_CODE_BLOCK:
      case CMARK_NODE_HTML_BLOCK:
        Start(Kind::kParagraph, node).words =
            absl::StripTrailingAsciiWhitespace(OrEmpty(cmark_node_get_literal(node)));
        break;
      case CMARK_NODE_IMAGE:
        Start(Kind::kPicture, node).words = OrEmpty(cmark_node_get_url(node));
        blocks_.back().width = OrEmpty(cmark_node_get_title(node));
        Start(Kind::kParagraph, node);
        break;
      case CMARK_NODE_EMPH:
      case CMARK_NODE_STRONG:
      case CMARK_NODE_LINK:
        starts_.push_back(blocks_.back().words.size());
        break;
      case CMARK_NODE_SOFTBREAK:
      case CMARK_NODE_LINEBREAK:
        blocks_.back().words +=
            keeps_lines_ || cmark_node_get_type(node) == CMARK_NODE_LINEBREAK ? '\n' : ' ';
        break;
      default:
        if (!blocks_.empty()) blocks_.back().words += OrEmpty(cmark_node_get_literal(node));
    }
  }

  void Leave(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_ITEM || type == CMARK_NODE_BLOCK_QUOTE) --indent_;
    if (type == CMARK_NODE_BLOCK_QUOTE) --quotations_;
    if (type == CMARK_NODE_LIST) is_tight_ = false;
    if (type != CMARK_NODE_EMPH && type != CMARK_NODE_STRONG && type != CMARK_NODE_LINK) return;
    MarkdownBlock& block = blocks_.back();
    const size_t start = std::min(starts_.back(), block.words.size());
    starts_.pop_back();
    if (type != CMARK_NODE_LINK) {
      block.stresses.push_back({start, block.words.size(), type == CMARK_NODE_STRONG});
      return;
    }
    const std::string_view address = OrEmpty(cmark_node_get_url(node));
    const std::string words = block.words.substr(start);
    const bool is_said =
        address == words || address.ends_with("//" + words) || address == "mailto:" + words;
    if (!is_said) absl::StrAppend(&block.words, words.empty() ? "" : " ", "(", address, ")");
  }

  std::vector<MarkdownBlock> Finish() && {
    for (MarkdownBlock& block : blocks_) std::ranges::replace(block.words, '\t', ' ');
    std::erase_if(blocks_, [](const MarkdownBlock& block) {
      return block.kind == Kind::kParagraph && absl::StripAsciiWhitespace(block.words).empty();
    });
    return std::move(blocks_);
  }

 private:
  using Kind = MarkdownBlock::Kind;

  void EnterItem(cmark_node* item) {
    cmark_node* const list = cmark_node_parent(item);
    int& count = items_in_[list];
    marker_ = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST
                  ? absl::StrCat(cmark_node_get_list_start(list) + count++, ".")
                  : "•";
    is_tight_ = cmark_node_get_list_tight(list) != 0 && cmark_node_next(item) != nullptr;
    ++indent_;
  }

  MarkdownBlock& Start(Kind kind, cmark_node* node) {
    blocks_.push_back({.kind = kind,
                       .indent = indent_,
                       .marker = std::exchange(marker_, ""),
                       .is_tight = is_tight_,
                       .is_quoted = quotations_ > 0,
                       .line = cmark_node_get_start_line(node)});
    return blocks_.back();
  }

  bool keeps_lines_;
  std::vector<MarkdownBlock> blocks_;
  std::vector<size_t> starts_;  // of the stresses and links that are open
  std::map<cmark_node*, int> items_in_;
  std::string marker_;
  bool is_tight_ = false;
  int indent_ = 0;
  int quotations_ = 0;
};

}  // namespace

std::vector<MarkdownBlock> ParseMarkdown(std::string_view text, bool keeps_lines) {
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                     cmark_iter_free);
  BlockCollector collector(keeps_lines);
  for (cmark_event_type event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE;
       event = cmark_iter_next(walk.get())) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    event == CMARK_EVENT_ENTER ? collector.Enter(node) : collector.Leave(node);
    // What a picture holds only describes it.
    if (cmark_node_get_type(node) == CMARK_NODE_IMAGE && event == CMARK_EVENT_ENTER)
      cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
  }
  return std::move(collector).Finish();
}

}  // namespace nonet
