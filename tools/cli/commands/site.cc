#include <algorithm>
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
#include "tools/draw/wording.h"
#include "tools/formats/input.h"
#include "tools/io/folder.h"
#include "tools/io/output.h"
#include "tools/io/text/printable.h"
#include "tools/web/site/site.h"

namespace nonet {
namespace {

constexpr size_t kMostInSite = 20'000;

// Each file of several puzzles is a book, and single puzzles make one more.
absl::StatusOr<std::vector<SiteBook>> ReadBooks(const InputFlags& input, const Context& context) {
  std::vector<SiteBook> books;
  SiteBook singles = {"More puzzles", {}};
  size_t count = 0;
  for (const std::string& argument :
       input.arguments.empty() ? std::vector<std::string>{"-"} : input.arguments) {
    NONET_ASSIGN_OR_RETURN(std::vector<v1::Puzzle> puzzles,
                           ReadAll(argument, input.options, context));
    count += puzzles.size();
    if (count > kMostInSite)
      return absl::InvalidArgumentError(
          absl::StrCat("a site has at most ", kMostInSite, " puzzles"));
    if (puzzles.size() == 1) {
      singles.puzzles.push_back(std::move(puzzles.front()));
      continue;
    }
    std::string heading = std::filesystem::path(argument).stem();
    if (std::ranges::count(books, heading, &SiteBook::heading) > 0)
      absl::StrAppend(&heading, " ", books.size() + 1);
    books.push_back({std::move(heading), std::move(puzzles)});
  }
  if (!singles.puzzles.empty()) books.push_back(std::move(singles));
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
    DeclareLanguage(flags, language_);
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
    NONET_ASSIGN_OR_RETURN(const std::vector<SiteBook> books, ReadBooks(input_, context));
    size_t count = 0;
    for (const SiteBook& book : books) count += book.puzzles.size();
    bool has_folder = false;  // A site that is refused leaves none.
    const auto save = [&](const SiteFile& file) -> absl::Status {
      const std::filesystem::path path = std::filesystem::path(folder_) / file.name;
      if (std::error_code error; file.is_alias && std::filesystem::exists(path, error))
        return absl::OkStatus();
      if (!std::exchange(has_folder, true)) NONET_RETURN_IF_ERROR(MakeFolder(folder_));
      NONET_ASSIGN_OR_RETURN(const auto output, Output::Open(path, file.bytes));
      return CommitSafely(*output, overwrites_);
    };
    NONET_ASSIGN_OR_RETURN(const Wording words, WordingFor(language_));
    NONET_RETURN_IF_ERROR(MakeSite(books, title_, words, save, context));
    if (!quiet_)
      Tell(Notice(absl::StrCat("wrote ", Plural(count, "puzzle"), "; open ", Printable(folder_),
                               "/index.html")));
    return absl::OkStatus();
  }

  InputFlags input_;
  std::string folder_;
  std::string title_ = "Sudoku";
  std::string language_ = "en";
  bool overwrites_ = false;
  bool quiet_ = false;
  WorkFlags work_;
};

}  // namespace

std::unique_ptr<Command> MakeSiteCommand() { return std::make_unique<SiteCommand>(); }

}  // namespace nonet
