#ifndef NONET_TOOLS_DRAW_PDF_LAYERS_H_
#define NONET_TOOLS_DRAW_PDF_LAYERS_H_

#include <set>

#include "tools/draw/pdf/document.h"

namespace nonet {

// Which of a document's layers would not be printed (ISO 32000, 8.11).
class Layers {
 public:
  // Takes the document's catalogue. Without one, nothing is hidden.
  explicit Layers(const PdfObject& root = PdfObject::newNull());

  // Takes a layer, or a dictionary that makes content depend on several.
  bool Hides(const PdfObject& membership) const;

 private:
  bool Holds(const PdfObject& expression, int depth) const;

  std::set<QPDFObjGen> hidden_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_PDF_LAYERS_H_
