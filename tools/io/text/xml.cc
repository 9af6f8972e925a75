#include "tools/io/text/xml.h"

#include <expat.h>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

namespace nonet {
namespace {

std::string_view WithoutPrefix(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

XmlReader::XmlReader(XmlEvents events, int most_nesting, size_t most_bytes)
    : events_(std::move(events)),
      most_nesting_(most_nesting),
      most_bytes_(most_bytes),
      parser_(XML_ParserCreate("UTF-8")) {
  XML_SetUserData(parser_, this);
  XML_SetReparseDeferralEnabled(parser_, XML_FALSE);
  XML_SetElementHandler(
      parser_,
      [](void* self, const char* name, const char** attributes) {
        static_cast<XmlReader*>(self)->Open(WithoutPrefix(name), attributes);
      },
      [](void* self, const char* name) {
        static_cast<XmlReader*>(self)->Close(WithoutPrefix(name));
      });
  XML_SetCharacterDataHandler(parser_, [](void* self, const char* text, int length) {
    static_cast<XmlReader*>(self)->text_.append(text, length);
  });
  XML_SetEntityDeclHandler(parser_, [](void* self, auto... /*declaration*/) {
    static_cast<XmlReader*>(self)->StopIf(
        absl::InvalidArgumentError("the XML declares an entity, which no puzzle file does"));
  });
}

XmlReader::~XmlReader() { XML_ParserFree(parser_); }

absl::Status XmlReader::Feed(std::string_view piece) {
  bytes_in_element_ += piece.size();
  if (bytes_in_element_ > most_bytes_)
    return absl::InvalidArgumentError(
        absl::StrCat("the element is larger than ", most_bytes_ >> 20, " MB"));
  if (XML_Parse(parser_, piece.data(), static_cast<int>(piece.size()), 0) != XML_STATUS_OK)
    status_.Update(absl::InvalidArgumentError(
        absl::StrCat("damaged XML: ", XML_ErrorString(XML_GetErrorCode(parser_)))));
  return status_;
}

int64_t XmlReader::line() const { return static_cast<int64_t>(XML_GetCurrentLineNumber(parser_)); }

void XmlReader::Open(std::string_view name, const char** attributes) {
  text_.clear();
  bytes_in_element_ = 0;
  if (++depth_ > most_nesting_)
    StopIf(absl::InvalidArgumentError(
        absl::StrCat("elements are nested more than ", most_nesting_, " deep")));
  XmlAttributes all;
  for (; *attributes != nullptr; attributes += 2)
    all.emplace(WithoutPrefix(attributes[0]), attributes[1]);
  if (status_.ok() && events_.open) StopIf(events_.open(name, std::move(all)));
}

void XmlReader::Close(std::string_view name) {
  if (status_.ok() && events_.close) StopIf(events_.close(name, text_));
  text_.clear();
  is_closed_ = --depth_ == 0;
}

void XmlReader::StopIf(absl::Status status) {
  if (status.ok() || !status_.ok()) return;
  status_ = std::move(status);
  XML_StopParser(parser_, XML_FALSE);
}

}  // namespace nonet
