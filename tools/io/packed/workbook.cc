#include "tools/io/packed/workbook.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "tools/io/byte_source.h"
#include "tools/io/limits.h"
#include "tools/io/packed/archive.h"
#include "tools/io/text/csv_fields.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/xml.h"

namespace nonet {
namespace {

constexpr uint64_t kMaxSheetBytes = uint64_t{1}
                                    << 30;  // that are passed over on the way to another part
constexpr int kMostRows = 1 << 20;
constexpr int kMostColumns = 1 << 14;

// Turns a sheet's XML into CSV as it is read.
class SheetText {
 public:
  SheetText(std::unique_ptr<ByteSource> xml, std::span<const std::string> texts, Archive& archive)
      : xml_(std::move(xml)),
        texts_(texts),
        archive_(archive),
        reader_({.open = std::bind_front(&SheetText::Open, this),
                 .close = std::bind_front(&SheetText::Close, this)},
                kMaxNesting, kMaxRecordBytes) {}

  absl::StatusOr<size_t> Read(std::span<char> room) {
    while (given_ == csv_.size() && !reader_.is_closed()) {
      csv_.clear();
      given_ = 0;
      if (!xml_->Require(1))
        return xml_->status().ok() ? absl::InvalidArgumentError("the sheet is cut off")
                                   : xml_->status();
      // A little at a time, since a short reference may stand for a long text.
      const std::string_view piece = xml_->window().substr(0, 1024);
      NONET_RETURN_IF_ERROR(reader_.Feed(piece));
      xml_->Consume(piece.size());
    }
    const size_t count = csv_.copy(room.data(), room.size(), given_);
    given_ += count;
    return count;
  }

 private:
  absl::Status Open(std::string_view name, XmlAttributes attributes) {
    if (name == "dimension")
      columns_ = ColumnOf(attributes["ref"].substr(attributes["ref"].find(':') + 1));
    if (name == "row") {
      // A row that has nothing is left out, and may be a grid's.
      int number = 0;
      if (!absl::SimpleAtoi(attributes["r"], &number) || number > kMostRows) number = 0;
      while (rows_ + 1 < number) EndRow();
    }
    if (name == "c") {
      for (const int column = ColumnOf(attributes["r"]); std::ssize(fields_) + 1 < column;)
        fields_.emplace_back();
      fields_.emplace_back();
      type_ = attributes["t"];
    }
    return absl::OkStatus();
  }

  absl::Status Close(std::string_view name, std::string_view text) {
    if (name == "row") EndRow();
    if ((name != "v" && name != "t") || fields_.empty()) return absl::OkStatus();
    if (size_t index = 0; type_ == "s" && absl::SimpleAtoi(text, &index) && index < texts_.size())
      text = texts_[index];
    fields_.back() += text;
    row_bytes_ += text.size();
    if (!text.empty()) archive_.NoteUse();
    return row_bytes_ > kMaxLineBytes ? absl::InvalidArgumentError(absl::StrCat(
                                            "a row is longer than ", kMaxLineBytes >> 20, " MB"))
                                      : absl::OkStatus();
  }

  // From 1, for a name such as "AB12".
  static int ColumnOf(std::string_view name) {
    int column = 0;
    for (const char c : name)
      column = absl::ascii_isupper(c) ? std::min(26 * column + c - 'A' + 1, kMostColumns) : column;
    return column;
  }

  void EndRow() {
    constexpr int kWidestPadding = 100;
    fields_.resize(std::max<size_t>(fields_.size(), std::min(columns_, kWidestPadding)));
    absl::StrAppend(&csv_, absl::StrJoin(fields_, ",", AppendCsvField), "\n");
    fields_.clear();
    row_bytes_ = 0;
    ++rows_;
  }

  std::unique_ptr<ByteSource> xml_;
  std::span<const std::string> texts_;
  Archive& archive_;
  XmlReader reader_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<std::string> fields_;
  size_t row_bytes_ = 0;
  std::string type_;  // of the latest cell
  std::string csv_;
  size_t given_ = 0;
};

absl::Status TooLarge() {
  return absl::InvalidArgumentError(
      absl::StrCat("the workbook is larger than ", kMaxWorkbookBytes >> 20, " MB; save it as CSV"));
}

}  // namespace

bool IsOfficeDocument(ByteSource& bytes) {
  constexpr size_t kFirstName = 30;
  constexpr std::string_view kParts[] = {"[Content_Types].xml", "_rels/", "docProps/", "xl/",
                                         "mimetype"};
  if (!bytes.window().starts_with("PK") || !bytes.Require(2 * kFirstName)) return false;
  return std::ranges::any_of(kParts, [&](std::string_view part) {
    return bytes.window().substr(kFirstName).starts_with(part);
  });
}

absl::StatusOr<std::unique_ptr<Workbook>> Workbook::Open(ByteSource& bytes,
                                                         const Context& context) {
  if (bytes.Require(kMaxWorkbookBytes)) return TooLarge();
  NONET_RETURN_IF_ERROR(bytes.status());
  std::unique_ptr<Workbook> workbook(new Workbook(std::string(bytes.window()), context));
  NONET_RETURN_IF_ERROR(workbook->ListSheets());
  if (workbook->sheets_.empty())
    return absl::InvalidArgumentError(
        "it is an office document, but no Excel workbook; save it as .xlsx, CSV or text");
  NONET_RETURN_IF_ERROR(workbook->ListTexts());
  return workbook;
}

absl::StatusOr<std::optional<Archive::Member>> Workbook::Next() {
  if (sheets_.empty()) return std::nullopt;
  const Sheet sheet = std::move(sheets_.front());
  sheets_.pop_front();
  NONET_ASSIGN_OR_RETURN(std::unique_ptr<ByteSource> xml, OpenPart(sheet.part));
  if (xml == nullptr)
    return absl::InvalidArgumentError(
        absl::StrCat("the sheet ", Quoted(sheet.name), " is missing; save the workbook again"));
  const auto text = std::make_shared<SheetText>(std::move(xml), texts_, *archive_);
  return Archive::Member{sheet.name, ByteSource::FromSupply([text](std::span<char> room) {
                           return text->Read(room);
                         })};
}

absl::StatusOr<std::unique_ptr<ByteSource>> Workbook::OpenPart(std::string_view name) {
  const auto supply = [rest = std::string_view(packed_)](std::span<char> room) mutable {
    const size_t count = rest.copy(room.data(), room.size());
    rest.remove_prefix(count);
    return count;
  };
  archive_.emplace(ByteSource::FromSupply(supply), context_);
  while (true) {
    NONET_ASSIGN_OR_RETURN(std::optional<Archive::Member> member, archive_->Next());
    if (!member) return nullptr;
    if (member->name == name) return std::move(member->bytes);
    for (uint64_t passed = 0; passed < kMaxSheetBytes && member->bytes->Require(1);
         archive_->NoteUse()) {
      passed += member->bytes->window().size();
      member->bytes->Consume(member->bytes->window().size());
    }
    NONET_RETURN_IF_ERROR(member->bytes->status());
  }
}

absl::Status Workbook::ReadPart(std::string_view name, const XmlEvents& events) {
  NONET_ASSIGN_OR_RETURN(const std::unique_ptr<ByteSource> xml, OpenPart(name));
  if (xml == nullptr) return absl::OkStatus();
  XmlReader reader(events, kMaxNesting, kMaxRecordBytes);
  for (; xml->Require(1); xml->Consume(xml->window().size()))
    NONET_RETURN_IF_ERROR(reader.Feed(xml->window()));
  if (xml->status().ok() && !reader.is_closed()) return reader.Finish();
  return xml->status();
}

absl::Status Workbook::ListSheets() {
  std::map<std::string, std::string> parts;  // by id
  const auto note = [&](std::string_view name, XmlAttributes attributes) {
    const std::string& target = attributes["Target"];
    if (name == "Relationship")
      parts[attributes["Id"]] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
    if (name == "sheet") sheets_.push_back({attributes["name"], parts[attributes["id"]]});
    return absl::OkStatus();
  };
  NONET_RETURN_IF_ERROR(ReadPart("xl/_rels/workbook.xml.rels", {.open = note}));
  return ReadPart("xl/workbook.xml", {.open = note});
}

absl::Status Workbook::ListTexts() {
  size_t bytes = 0;
  bool is_phonetic = false;
  const auto open = [&](std::string_view name, const XmlAttributes& /*attributes*/) {
    if (name == "si") texts_.emplace_back();
    is_phonetic |= name == "rPh";
    return absl::OkStatus();
  };
  const auto close = [&](std::string_view name, std::string_view text) {
    if (name == "t" && !is_phonetic && !texts_.empty()) texts_.back() += text;
    is_phonetic &= name != "rPh";
    archive_->NoteUse();
    bytes += text.size() + sizeof(std::string);
    return bytes > kMaxWorkbookBytes ? TooLarge() : absl::OkStatus();
  };
  return ReadPart("xl/sharedStrings.xml", {.open = open, .close = close});
}

}  // namespace nonet
