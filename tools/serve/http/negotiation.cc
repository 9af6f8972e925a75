#include "tools/serve/http/negotiation.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"

namespace nonet {
namespace {

std::string WithoutParameters(std::string_view media_type) {
  return absl::AsciiStrToLower(
      absl::StripAsciiWhitespace(media_type.substr(0, media_type.find(';'))));
}

double WeightOf(std::string_view range) {
  for (std::string_view parameter : absl::StrSplit(range, ';')) {
    parameter = absl::StripAsciiWhitespace(parameter);
    if (double weight = 0; absl::StartsWithIgnoreCase(parameter, "q=") &&
                           absl::SimpleAtod(parameter.substr(2), &weight))
      return weight;
  }
  return 1;
}

struct Preference {
  double weight = 0;
  bool is_named = false;  // and not just within a wildcard
};

// Protobuf goes by many subtypes, so any that contains `name` counts.
Preference PreferenceFor(std::string_view name, std::string_view accept) {
  std::pair<int, double> best = {0, 0};  // The most precise range has the say.
  for (const std::string_view range : absl::StrSplit(accept, ',')) {
    const std::string type = WithoutParameters(range);
    if (type == "*/*") best = std::max(best, {1, WeightOf(range)});
    if (type == "application/*") best = std::max(best, {2, WeightOf(range)});
    if (absl::StrContains(type, name)) best = std::max(best, {3, WeightOf(range)});
  }
  return {.weight = best.second, .is_named = best.first == 3};
}

}  // namespace

bool IsProtobuf(std::string_view content_type) {
  return absl::StrContains(WithoutParameters(content_type), "protobuf");
}

bool PrefersProtobuf(std::string_view accept, std::string_view content_type) {
  const Preference protobuf = PreferenceFor("protobuf", accept);
  const Preference json = PreferenceFor("json", accept);
  if (protobuf.weight != json.weight) return protobuf.weight > json.weight;
  if (protobuf.is_named) return protobuf.weight > 0;
  return IsProtobuf(content_type) && (!json.is_named || json.weight == 0);
}

}  // namespace nonet
