#ifndef NONET_TOOLS_BOOK_OWN_OWN_PART_H_
#define NONET_TOOLS_BOOK_OWN_OWN_PART_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "tools/book/design/design.h"
#include "tools/book/own/markdown.h"
#include "tools/draw/paint/typesetter.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {

// One of the spec's `pages`, read and checked.
struct OwnPart {
  struct PdfPage {
    ForeignPage page;
    Size size;
  };

  v1::OwnPages spec;
  std::string name;  // for messages, such as "pages 2"
  std::string title = {};
  std::vector<MarkdownBlock> blocks = {};
  std::vector<PdfPage> pdf_pages = {};
};

// An error names the field and the remedy. What a printer may not like is added to `notices`.
absl::StatusOr<std::vector<OwnPart>> LoadOwnParts(const v1::BookSpec& spec, const Design& design,
                                                  const Typesetter& typesetter,
                                                  std::vector<std::string>& notices,
                                                  const Context& context);

// Whether a page is of the trim, perhaps with a bleed, and so goes in as it is.
bool IsOfTrim(Size page, const Design& design);

// Its own width, or else that of 300 dots an inch. It may need to be made smaller.
Size SizeOfPicture(const MarkdownBlock& block);

}  // namespace nonet

#endif  // NONET_TOOLS_BOOK_OWN_OWN_PART_H_
