#include "tools/io/text/url.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/ascii.h"
#include "tools/io/text/encoding.h"
#include "uriparser/Uri.h"

namespace nonet {

namespace {

// An escape may stand for any byte, and a record's text must be UTF-8.
std::string WithoutBrokenBytes(std::string text) {
  if (IsUtf8(text)) return text;
  std::string mended;
  for (const char32_t character : CharactersOf(text))
    mended += Utf8Of(character < kBrokenByte ? character : U'\uFFFD');
  return mended;
}

}  // namespace

std::optional<Url> ParseUrl(std::string_view text) {
  UriUriA uri;
  if (uriParseSingleUriExA(&uri, text.data(), text.data() + text.size(), nullptr) != URI_SUCCESS)
    return std::nullopt;
  const absl::Cleanup free_uri = [&] { uriFreeUriMembersA(&uri); };
  const auto lower = [](UriTextRangeA range) {
    return absl::AsciiStrToLower(std::string_view(range.first, range.afterLast));
  };
  return Url{.scheme = lower(uri.scheme),
             .host = lower(uri.hostText),
             .has_query_or_fragment = uri.query.first != nullptr || uri.fragment.first != nullptr};
}

std::vector<std::pair<std::string, std::string>> ParseQuery(std::string_view query) {
  UriQueryListA* list = nullptr;
  if (uriDissectQueryMallocExA(&list, nullptr, query.data(), query.data() + query.size(),
                               /*plusToSpace=*/URI_FALSE, URI_BR_DONT_TOUCH) != URI_SUCCESS)
    return {};
  const absl::Cleanup free_list = [&] { uriFreeQueryListA(list); };
  std::vector<std::pair<std::string, std::string>> parameters;
  for (const UriQueryListA* item = list; item != nullptr; item = item->next) {
    if (item->value != nullptr)
      parameters.emplace_back(WithoutBrokenBytes(item->key), WithoutBrokenBytes(item->value));
  }
  return parameters;
}

std::string PercentDecoded(std::string_view text) {
  std::string decoded(text);
  decoded.resize(uriUnescapeInPlaceA(decoded.data()) - decoded.data());
  return WithoutBrokenBytes(std::move(decoded));
}

}  // namespace nonet
