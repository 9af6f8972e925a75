// A PDF as other programs see it.

#ifndef NONET_TESTS_TOOLS_BOOK_PDF_H_
#define NONET_TESTS_TOOLS_BOOK_PDF_H_

#include <string>
#include <string_view>
#include <vector>

#include "tools/draw/shapes/plane.h"

namespace nonet {

struct PdfWord {
  std::string text;
  Box box;
};

struct PdfPage {
  Size size;
  std::vector<PdfWord> words;

  // The words in reading order, joined by spaces.
  std::string Words() const;
};

class Pdf {
 public:
  explicit Pdf(std::string_view bytes);

  const std::vector<PdfPage>& pages() const { return pages_; }
  // For each page, the smallest box around all that is not white. It is empty for a blank page.
  std::vector<Box> InkedBoxes() const;
  // The rows of the table that pdffonts prints.
  std::vector<std::string> Fonts() const;
  // Likewise of pdfimages.
  std::vector<std::string> Images() const;
  // The whole file, with its streams unpacked by qpdf.
  std::string Unpacked() const;
  bool PassesQpdfCheck() const;
  // What ZXing reads on the first page.
  std::string Barcode() const;

 private:
  std::string path_;
  std::vector<PdfPage> pages_;
};

}  // namespace nonet

#endif  // NONET_TESTS_TOOLS_BOOK_PDF_H_
