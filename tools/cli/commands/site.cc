#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/external_commands.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/safe_commit.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/formats/input.h"
#include "tools/io/folder.h"
#include "tools/io/output.h"
#include "tools/io/text/printable.h"
#include "tools/web/site/site.h"

namespace nonet {
namespace {

constexpr size_t kMostInSite = 20'000;

// A heading and arguments for each book. Each .pb file is one, and all other input makes one more.
std::vector<std::pair<std::string, std::vector<std::string>>> BooksAmong(
    const std::vector<std::string>& arguments) {
  std::vector<std::pair<std::string, std::vector<std::string>>> books;
  std::vector<std::string> others;
  for (const std::string& argument : arguments) {
    if (argument.ends_with(".pb")) {
      books.push_back({std::filesystem::path(argument).stem(), {argument}});
    } else {
      others.push_back(argument);
    }
  }
  if (books.empty() || !others.empty()) books.emplace_back("More puzzles", others);
  return books;
}

class SiteCommand final : public Command {
 public:
  Help help() const override {
    return {.name = "site", .summary = std::string(kSiteSummary), .details = R"(
Any static host serves the folder, under any path. A page's name depends only on its
puzzle, so the codes of `book --site-url` find it, and one run can take several books.

Examples:
  nonet site book.pb --title "Train Sudoku" -o site
  nonet book book.txtpb --site-url https://example.com/sudoku -o book.pdf)"};
  }

  void Declare(Flags& flags) override {
    input_.Declare(flags);
    flags.Option("-o,--output", "FOLDER", "Where to write the site", folder_, ParsePath);
    flags.Option("--title", "TEXT", "The site's title (default Sudoku)", title_, ParsePath);
    DeclareOverwrite(flags, overwrites_);
    flags.Switch("-q,--quiet", "Show no summary", quiet_);
    work_.Declare(flags, "");
  }

  ExitStatus Run() override {
    const Context context = work_.Start();
    const absl::Status status = Write(context);
    if (status.ok()) return ExitStatus::kSound;
    if (absl::IsDeadlineExceeded(status)) {
      Tell(Notice(
          absl::StrCat(StopCause(context), " stopped the run before the index was written")));
      return ExitStatus::kLimitReached;
    }
    const ExitStatus error = Fail(status);
    return absl::IsAborted(status) ? ExitStatus::kFaultyPuzzle : error;
  }

 private:
  absl::Status Write(const Context& context) const {
    if (folder_.empty())
      return absl::InvalidArgumentError("name the folder to write, as in -o site");
    size_t count = 0;
    std::vector<SiteBook> books;
    for (const auto& [heading, arguments] : BooksAmong(input_.arguments)) {
      Input input(arguments, input_.options, context);
      NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> puzzles, ReadAll(input, context));
      count += puzzles.size();
      if (count > kMostInSite)
        return absl::InvalidArgumentError(
            absl::StrCat("a site has at most ", kMostInSite, " puzzles"));
      books.push_back({heading, std::move(puzzles)});
    }
    bool has_folder = false;  // A site that is refused leaves none.
    const auto save = [&](const SiteFile& file) -> absl::Status {
      const std::filesystem::path path = std::filesystem::path(folder_) / file.name;
      if (std::error_code error; file.is_alias && std::filesystem::exists(path, error))
        return absl::OkStatus();
      if (!std::exchange(has_folder, true)) NONET_RETURN_IF_ERROR(MakeFolder(folder_));
      NONET_ASSIGN_OR_RETURN(const auto output, Output::Open(path, file.bytes));
      return CommitSafely(*output, overwrites_);
    };
    NONET_RETURN_IF_ERROR(MakeSite(books, title_, save, context));
    if (!quiet_)
      Tell(Notice(absl::StrCat("wrote ", Plural(count, "puzzle"), "; open ", Printable(folder_),
                               "/index.html")));
    return absl::OkStatus();
  }

  InputFlags input_;
  std::string folder_;
  std::string title_ = "Sudoku";
  bool overwrites_ = false;
  bool quiet_ = false;
  WorkFlags work_;
};

}  // namespace

std::unique_ptr<Command> MakeSiteCommand() { return std::make_unique<SiteCommand>(); }

}  // namespace nonet
