#ifndef NONET_TOOLS_DRAW_PDF_DOCUMENT_H_
#define NONET_TOOLS_DRAW_PDF_DOCUMENT_H_

#include <stdexcept>
#include <string>
#include <vector>

#include "qpdf/QPDF.hh"
#include "qpdf/QPDFObjectHandle.hh"

namespace nonet {

// What all the work on PDFs shares. qpdf reports errors as exceptions, and so does this folder,
// up to the functions that return a status.

using PdfObject = QPDFObjectHandle;

// Something that Nonet cannot print in black ink, such as "a mesh gradient".
struct Unprintable : std::runtime_error {
  using runtime_error::runtime_error;
};

// The bytes must outlast the document.
void OpenPdf(const std::string& bytes, QPDF& pdf);

std::string BytesOfPdf(QPDF& pdf);

// A stream's data without its filters.
std::string DataOf(PdfObject stream);

void SetData(PdfObject stream, const std::string& data);

// Empty unless it is an array.
std::vector<PdfObject> ItemsOf(const PdfObject& array);
std::vector<double> NumbersOf(const PdfObject& array);

// Null unless it is a dictionary, or a stream, that has the key.
PdfObject EntryOf(const PdfObject& object, const std::string& key);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_PDF_DOCUMENT_H_
