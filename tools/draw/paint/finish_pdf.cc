#include "tools/draw/paint/finish_pdf.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "qpdf/Pl_Flate.hh"
#include "qpdf/Pl_String.hh"
#include "qpdf/QPDF.hh"
#include "qpdf/QPDFMatrix.hh"
#include "qpdf/QPDFPageDocumentHelper.hh"
#include "qpdf/QPDFWriter.hh"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

using PdfObject = QPDFObjectHandle;

// Of red, green and blue, or of cyan, magenta, yellow and black. The weights are those of the PDF
// standard.
double GreyOf(std::span<const double> parts) {
  const double mix = 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2];
  return parts.size() == 3 ? mix : 1 - std::min(1.0, mix + parts[3]);
}

// Rewrites the operators that set a colour.
class Greying final : public PdfObject::TokenFilter {
 public:
  explicit Greying(Inking ink) : ink_(ink) {}

  void handleToken(const QPDFTokenizer::Token& token) override {
    const QPDFTokenizer::token_type_e type = token.getType();
    if (type == QPDFTokenizer::tt_integer || type == QPDFTokenizer::tt_real ||
        type == QPDFTokenizer::tt_space) {
      out_ += token.getRawValue();
      return;
    }
    const std::string& word = token.getRawValue();
    if (type != QPDFTokenizer::tt_word || !SetsColour(word) ||
        !RewriteColour(absl::ascii_isupper(word.front())))
      out_ += word;
    operands_ = out_.size();
  }

  std::string Take() { return std::move(out_); }

 private:
  static bool SetsColour(std::string_view word) {
    return word.size() <= 3 &&
           std::ranges::any_of(std::array{"rg", "k", "sc", "scn"}, [&](std::string_view name) {
             return absl::EqualsIgnoreCase(word, name);
           });
  }

  bool RewriteColour(bool is_stroke) {
    std::vector<double> parts;
    for (const std::string_view number :
         absl::StrSplit(std::string_view(out_).substr(operands_), absl::ByAsciiWhitespace(),
                        absl::SkipEmpty())) {
      if (!absl::SimpleAtod(number, &parts.emplace_back())) return false;
    }
    if ((parts.size() != 3 && parts.size() != 4) ||
        (ink_ == Inking::kColour && (parts[0] != parts[1] || parts[1] != parts[2])))
      return false;
    out_.resize(operands_);
    absl::StrAppendFormat(&out_, "\n%.3f %s", GreyOf(parts), is_stroke ? "G" : "g");
    return true;
  }

  Inking ink_;
  std::string out_;
  size_t operands_ = 0;  // where the latest run of numbers starts
};

std::string Greyed(QPDFPageObjectHelper page, Inking ink) {
  Greying greying(ink);
  page.filterContents(&greying);
  return greying.Take();
}

// A byte for each part of each pixel. Empty, if the image is stored in any other way.
std::string SamplesOf(PdfObject image) {
  const PdfObject keys = image.getDict();
  const PdfObject bits = keys.getKey("/BitsPerComponent");
  const PdfObject space = keys.getKey("/ColorSpace");
  const bool is_direct =
      space.isName() || (space.isArray() && space.getArrayItem(0).isNameAndEquals("/ICCBased"));
  std::string samples;
  Pl_String sink("samples", nullptr, samples);
  if (!is_direct || !bits.isInteger() || bits.getIntValue() != 8 || keys.hasKey("/Decode") ||
      !image.pipeStreamData(nullptr, 0, qpdf_dl_all))
    return "";
  image.pipeStreamData(&sink, 0, qpdf_dl_all);
  return samples;
}

size_t PixelsOf(const PdfObject& image) {
  return image.getDict().getKey("/Width").getUIntValue() *
         image.getDict().getKey("/Height").getUIntValue();
}

// Makes it grey, and opaque on white. Returns whether it now is.
bool GreyImage(PdfObject image) {
  PdfObject keys = image.getDict();
  const PdfObject mask = keys.getKey("/SMask");
  if (!mask.isStream() &&
      (keys.getKey("/ColorSpace").isNameAndEquals("/DeviceGray") || !keys.hasKey("/ColorSpace")))
    return true;
  const std::string samples = SamplesOf(image);
  const std::string opacity = mask.isStream() ? SamplesOf(mask) : "";
  const size_t pixels = PixelsOf(image);
  if (pixels == 0 || (samples.size() != pixels && samples.size() != 3 * pixels) ||
      (mask.isStream() && opacity.size() != pixels))
    return false;
  const auto byte = [](char c) { return static_cast<double>(static_cast<uint8_t>(c)); };
  std::string greys(pixels, '\0');
  for (size_t i = 0; i < pixels; ++i) {
    const double grey = samples.size() == pixels
                            ? byte(samples[i])
                            : GreyOf(std::array{byte(samples[3 * i]), byte(samples[3 * i + 1]),
                                                byte(samples[3 * i + 2])});
    greys[i] = static_cast<char>(
        std::lround(opacity.empty() ? grey : std::lerp(255.0, grey, byte(opacity[i]) / 255)));
  }
  keys.removeKey("/SMask");
  keys.replaceKey("/ColorSpace", PdfObject::newName("/DeviceGray"));
  image.replaceStreamData(greys, PdfObject::newNull(), PdfObject::newNull());
  return true;
}

void Open(const std::string& bytes, QPDF& pdf) {
  pdf.setSuppressWarnings(true);
  pdf.setAttemptRecovery(false);
  pdf.processMemoryFile("", bytes.data(), bytes.size());
}

// What its annotations would print becomes part of its pages.
void OpenForeign(const std::string& bytes, QPDF& pdf) {
  Open(bytes, pdf);
  QPDFPageDocumentHelper(pdf).flattenAnnotations(an_print);
}

void Insert(QPDFPageObjectHelper foreign, Box box, Size size, QPDF& pdf,
            QPDFPageObjectHelper& page) {
  PdfObject form = pdf.copyForeignObject(foreign.getFormXObjectForPage());
  form.getDict().removeKey("/Group");
  PdfObject resources = page.getAttribute("/Resources", true).shallowCopy();
  resources.replaceKey("/XObject", PdfObject::newDictionary({{"/Own", form}}));
  page.getObjectHandle().replaceKey("/Resources", resources);
  const std::string placing = page.placeFormXObject(
      form, "/Own", {box.left, size.height - box.bottom(), box.right(), size.height - box.top},
      true, true, true);
  page.addPageContents(pdf.newStream(placing), /*first=*/true);
}

std::string FinishOrThrow(const std::string& bytes, std::span<const Sheet> sheets, Inking ink) {
  std::map<const std::string*, QPDF> sources;
  QPDF pdf;
  Open(bytes, pdf);
  std::vector<QPDFPageObjectHelper> pages = QPDFPageDocumentHelper(pdf).getAllPages();
  for (size_t i = 0; i < pages.size(); ++i) {
    // Cairo declares every page a transparency group, although nothing is transparent.
    pages[i].getObjectHandle().removeKey("/Group");
    pages[i]
        .getObjectHandle()
        .getKey("/Contents")
        .replaceStreamData(Greyed(pages[i], ink), PdfObject::newNull(), PdfObject::newNull());
    if (const std::optional<ForeignPage>& foreign = sheets[i].foreign_page) {
      const auto [source, is_new] = sources.try_emplace(foreign->pdf.get());
      if (is_new) OpenForeign(*foreign->pdf, source->second);
      Insert(source->second.getAllPages().at(foreign->index), foreign->box, sheets[i].size, pdf,
             pages[i]);
    }
  }
  for (PdfObject object : pdf.getAllObjects()) {
    if (object.isImage() && ink == Inking::kBlack) GreyImage(object);
    if (!object.isFormXObject() && !(object.isStream() && object.getDict().hasKey("/PatternType")))
      continue;
    Greying greying(ink);
    object.filterAsContents(&greying);
    object.replaceStreamData(greying.Take(), PdfObject::newNull(), PdfObject::newNull());
  }
  std::string finished;
  Pl_String sink("pdf", nullptr, finished);
  // Harder work would make the file a tenth smaller, and a book that much slower.
  Pl_Flate::setCompressionLevel(2);
  QPDFWriter writer(pdf);
  writer.setOutputPipeline(&sink);
  writer.setDeterministicID(true);
  writer.setDecodeLevel(qpdf_dl_none);
  writer.write();
  return finished;
}

void NoteFlaws(const PdfObject& object, std::set<std::string>& flaws) {
  if (object.isImage() && !GreyImage(object)) flaws.insert("a picture that cannot be made grey");
  if (object.isNameAndEquals("/Separation") || object.isNameAndEquals("/DeviceN"))
    flaws.insert("a spot colour");
  for (const PdfObject& item :
       object.isArray() ? object.getArrayAsVector() : std::vector<PdfObject>()) {
    if (!item.isIndirect()) NoteFlaws(item, flaws);
  }
  const PdfObject keys = object.isStream() ? object.getDict() : object;
  if (!keys.isDictionary()) return;
  if (keys.hasKey("/ShadingType")) flaws.insert("a gradient, which keeps its colours");
  const PdfObject descriptor = keys.getKey("/FontDescriptor");
  const bool is_embedded = descriptor.isDictionary() &&
                           (descriptor.hasKey("/FontFile") || descriptor.hasKey("/FontFile2") ||
                            descriptor.hasKey("/FontFile3"));
  if (keys.hasKey("/BaseFont") && !keys.hasKey("/DescendantFonts") && !is_embedded)
    flaws.insert("a font that is not embedded");
  const PdfObject blend = keys.getKey("/BM");
  if (keys.getKey("/SMask").isDictionary() || (blend.isName() && blend.getName() != "/Normal"))
    flaws.insert("transparency");
  for (const char* const key : {"/ca", "/CA"}) {
    if (keys.getKey(key).isNumber() && keys.getKey(key).getNumericValue() < 1)
      flaws.insert("transparency");
  }
  // Resources may lie within the page itself.
  for (const auto& [key, value] : keys.getDictAsMap()) {
    if (!value.isIndirect()) NoteFlaws(value, flaws);
  }
}

}  // namespace

absl::StatusOr<std::string> FinishPdf(const std::string& pdf, std::span<const Sheet> sheets,
                                      Inking ink) {
  try {
    return FinishOrThrow(pdf, sheets, ink);
  } catch (const std::exception& error) {
    return absl::InvalidArgumentError(
        absl::StrCat("cannot finish the PDF: ", Printable(error.what())));
  }
}

absl::StatusOr<PdfSurvey> SurveyPdf(const std::string& pdf) {
  try {
    QPDF document;
    OpenForeign(pdf, document);
    PdfSurvey survey;
    for (QPDFPageObjectHelper& page : QPDFPageDocumentHelper(document).getAllPages()) {
      if (absl::StrContains(Greyed(page, Inking::kBlack), "/CS /RGB"))
        survey.flaws.insert("a picture that cannot be made grey");
      const PdfObject keys = page.getFormXObjectForPage().getDict();
      const QPDFMatrix turn = keys.hasKey("/Matrix")
                                  ? QPDFMatrix(keys.getKey("/Matrix").getArrayAsMatrix())
                                  : QPDFMatrix();
      const PdfObject::Rectangle box =
          turn.transformRectangle(keys.getKey("/BBox").getArrayAsRectangle());
      survey.pages.push_back({box.urx - box.llx, box.ury - box.lly});
    }
    for (const PdfObject& object : document.getAllObjects()) NoteFlaws(object, survey.flaws);
    if (!survey.pages.empty() && std::ranges::all_of(survey.pages, [](Size size) {
          return std::min(size.width, size.height) > 0;
        }))
      return survey;
    return absl::InvalidArgumentError("it has no pages, or one without a size");
  } catch (const std::exception& error) {
    return absl::InvalidArgumentError(absl::StrCat("it is damaged or locked (",
                                                   Printable(error.what()),
                                                   "); export it again, without a password"));
  }
}

}  // namespace nonet
