#include "tools/book/own/own_part.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "proto/puzzle.pb.h"
#include "solver/status_macros.h"
#include "tools/book/design/design.h"
#include "tools/book/own/markdown.h"
#include "tools/draw/assets/pictures.h"
#include "tools/draw/paint/finish_pdf.h"
#include "tools/draw/paint/typesetter.h"
#include "tools/draw/shapes/length.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/polygons.h"
#include "tools/io/small_file.h"
#include "tools/io/text/encoding.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr size_t kLargestPdf = size_t{200} << 20;
constexpr size_t kLongestParagraph = 20'000;

absl::Status LoadPdf(const Design& design, OwnPart& part, std::vector<std::string>& notices) {
  const std::string file = Printable(part.spec.file());
  NONET_ASSIGN_OR_RETURN(std::string bytes, ReadSmallFile(part.spec.file(), kLargestPdf));
  const absl::StatusOr<PdfSurvey> survey = SurveyPdf(bytes);
  if (!survey.ok())
    return absl::InvalidArgumentError(absl::StrCat(file, ": ", survey.status().message()));
  const auto count = static_cast<int>(survey->pages.size());
  const int first = part.spec.first_page() != 0 ? part.spec.first_page() : 1;
  const int last = part.spec.last_page() != 0 ? part.spec.last_page() : count;
  if (first < 1 || first > last || last > count)
    return absl::InvalidArgumentError(absl::StrCat("first_page and last_page: ", file, " has ",
                                                   Plural(count, "page"), "; choose among them"));

  const auto pdf = std::make_shared<const std::string>(std::move(bytes));
  for (int index = first - 1; index < last; ++index)
    part.pdf_pages.push_back({{pdf, index}, survey->pages[index]});
  if (!std::ranges::all_of(part.pdf_pages, [&](const OwnPart::PdfPage& page) {
        return IsOfTrim(page.size, design);
      }))
    notices.push_back(absl::StrCat(
        part.name, ": ", file, " is not of the book's trim, so it is scaled to fit the margins"));
  const auto has_bleed = [&](const OwnPart::PdfPage& page) {
    return IsOfTrim(page.size, design) && page.size.width > design.page.width + 1;
  };
  if (std::ranges::any_of(part.pdf_pages, has_bleed))
    notices.push_back(absl::StrCat(
        part.name, ": ", file,
        " has a bleed, which is cut off; a book without bleed must have no ink in its margins"));
  if (!survey->flaws.empty())
    notices.push_back(absl::StrCat(part.name, ": ", file, " has ",
                                   absl::StrJoin(survey->flaws, " and "),
                                   ", which a printer may refuse"));
  return absl::OkStatus();
}

absl::Status LoadBlock(const std::filesystem::path& folder, const Typesetter& typesetter,
                       MarkdownBlock& block) {
  if (block.words.size() > kLongestParagraph)
    return absl::InvalidArgumentError("the paragraph is too long; part it with a blank line");
  if (block.kind != MarkdownBlock::Kind::kPicture) return typesetter.CheckSettable(block.words);
  if (!block.width.empty() && absl::ascii_isdigit(block.width.front()) &&
      !absl::StrContains(block.width, ' ') && !ParseLength(block.width, kInch).ok())
    return absl::InvalidArgumentError(
        absl::StrCat(Quoted(block.width), " is no width; write it like 2in or 50mm"));
  NONET_ASSIGN_OR_RETURN(
      block.picture,
      LoadPicture(folder / absl::StrReplaceAll(block.words, {{"%20", " "}}), Inking::kBlack));
  return absl::OkStatus();
}

absl::Status LoadMarkdown(const Design& design, const Typesetter& typesetter, OwnPart& part,
                          std::vector<std::string>& notices) {
  const v1::OwnPages& spec = part.spec;
  NONET_ASSIGN_OR_RETURN(const std::string text,
                         spec.has_file() ? ReadSmallText(spec.file()) : spec.text());
  const std::string source = spec.has_file() ? Printable(spec.file()) : "text";
  if (!IsUtf8(text))
    return absl::InvalidArgumentError(
        absl::StrCat(source, " is neither a PDF nor text in UTF-8; save it as one of those"));
  part.blocks = ParseMarkdown(
      text, spec.place() == v1::PAGE_PLACE_COPYRIGHT || spec.place() == v1::PAGE_PLACE_DEDICATION);
  if (part.blocks.empty()) return absl::InvalidArgumentError("it is empty; give a text or a file");

  const std::filesystem::path folder = spec.picture_folder().empty()
                                           ? std::filesystem::path(spec.file()).parent_path()
                                           : std::filesystem::path(spec.picture_folder());
  for (MarkdownBlock& block : part.blocks) {
    const std::string place = absl::StrCat(source, ":", block.line, ": ");
    if (const absl::Status status = LoadBlock(folder, typesetter, block); !status.ok())
      return absl::InvalidArgumentError(absl::StrCat(place, status.message()));
    if (block.picture == nullptr) continue;
    const Size size = SizeOfPicture(block);
    const Box box = size.width <= design.page.width
                        ? Box{0, 0, size.width, size.height}
                        : Within({0, 0, design.page.width, design.page.height}, size);
    if (const std::string coarse = CoarsenessOf({block.picture, box}); !coarse.empty())
      notices.push_back(absl::StrCat(part.name, ": ", place, Printable(block.words), ": ", coarse));
  }
  const MarkdownBlock& first = part.blocks.front();
  if (!spec.has_title() && first.kind == MarkdownBlock::Kind::kHeading && first.level == 1)
    part.title = first.words;
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<OwnPart>> LoadOwnParts(const v1::BookSpec& spec, const Design& design,
                                                  const Typesetter& typesetter,
                                                  std::vector<std::string>& notices) {
  std::vector<OwnPart> parts;
  for (const v1::OwnPages& pages : spec.pages()) {
    OwnPart& part = parts.emplace_back(OwnPart{
        .spec = pages, .name = absl::StrCat("pages ", parts.size() + 1), .title = pages.title()});
    if (!pages.has_before_puzzle() && pages.place() == v1::PAGE_PLACE_UNSPECIFIED)
      part.spec.set_place(v1::PAGE_PLACE_INTRODUCTION);
    absl::Status status = v1::PagePlace_IsValid(pages.place())
                              ? typesetter.CheckSettable(part.title)
                              : absl::InvalidArgumentError("its place is unknown");
    if (status.ok())
      status = absl::EndsWithIgnoreCase(pages.file(), ".pdf")
                   ? LoadPdf(design, part, notices)
                   : LoadMarkdown(design, typesetter, part, notices);
    if (!status.ok())
      return absl::InvalidArgumentError(absl::StrCat(part.name, ": ", status.message()));
  }
  return parts;
}

bool IsOfTrim(Size page, const Design& design) {
  const double most = 2 * design.printer.rules().bleed() * kInch + 1;
  const auto fits = [&](double excess) { return excess > -1 && excess < most; };
  return fits(page.width - design.page.width) && fits(page.height - design.page.height);
}

Size SizeOfPicture(const MarkdownBlock& block) {
  const double width = ParseLength(block.width, kInch).value_or(block.picture->width * kInch / 300);
  return {width, width * block.picture->height / block.picture->width};
}

}  // namespace nonet
