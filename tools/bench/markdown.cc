#include "tools/bench/markdown.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace nonet {

std::string Figure(double value) {
  if (value <= 0) return "0";
  const int decimals = 2 - static_cast<int>(std::floor(std::log10(value)));
  const double scale = std::pow(10, decimals);
  std::string text =
      absl::StrFormat("%.*f", std::max(decimals, 0), std::round(value * scale) / scale);
  if (decimals > 0) return text;
  for (auto comma = std::ssize(text) - 3; comma > 0; comma -= 3) text.insert(comma, ",");
  return text;
}

void PrintHeadings(const std::vector<std::string>& headings) {
  std::cout << '\n';
  PrintRow(headings);
  PrintRow(std::vector<std::string>(headings.size(), "---"));
}

void PrintRow(const std::vector<std::string>& cells) {
  std::cout << "| " << absl::StrJoin(cells, " | ") << " |\n" << std::flush;
}

}  // namespace nonet
