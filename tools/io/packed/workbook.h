#ifndef NONET_TOOLS_IO_PACKED_WORKBOOK_H_
#define NONET_TOOLS_IO_PACKED_WORKBOOK_H_

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "solver/context.h"
#include "tools/io/byte_source.h"
#include "tools/io/packed/archive.h"
#include "tools/io/text/xml.h"

namespace nonet {

// Whether a zip file, going by its first entry, is an office document such as an .xlsx.
bool IsOfficeDocument(ByteSource& bytes);

// The sheets of an .xlsx as CSV, a line for each row, in the order of their tabs.
class Workbook {
 public:
  static absl::StatusOr<std::unique_ptr<Workbook>> Open(ByteSource& bytes, const Context& context);

  // As for `Archive`.
  absl::StatusOr<std::optional<Archive::Member>> Next();

 private:
  struct Sheet {
    std::string name;
    std::string part;
  };

  Workbook(std::string packed, const Context& context)
      : packed_(std::move(packed)), context_(context) {}

  // Null if there is no such part. It can be read until another is opened.
  absl::StatusOr<std::unique_ptr<ByteSource>> OpenPart(std::string_view name);
  absl::Status ReadPart(std::string_view name, const XmlEvents& events);
  absl::Status ListSheets();
  absl::Status ListTexts();

  std::string packed_;  // Its parts refer to each other in any order.
  Context context_;
  std::optional<Archive> archive_;
  std::deque<Sheet> sheets_;
  std::vector<std::string> texts_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_IO_PACKED_WORKBOOK_H_
