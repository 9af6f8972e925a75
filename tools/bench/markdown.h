#ifndef NONET_TOOLS_BENCH_MARKDOWN_H_
#define NONET_TOOLS_BENCH_MARKDOWN_H_

#include <string>
#include <vector>

namespace nonet {

// To three significant digits, with commas between thousands.
std::string Figure(double value);

// These print the lines of a table, each as soon as it is known.
void PrintHeadings(const std::vector<std::string>& headings);
void PrintRow(const std::vector<std::string>& cells);

}  // namespace nonet

#endif  // NONET_TOOLS_BENCH_MARKDOWN_H_
