#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "generator/generator.h"
#include "proto/book.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/context.h"
#include "solver/status_macros.h"
#include "tools/book/book.h"
#include "tools/book/design/design.h"
#include "tools/book/publish.h"
#include "tools/book/spec_file.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/flags/common_flags.h"
#include "tools/cli/flags/flags.h"
#include "tools/cli/flags/handover.h"
#include "tools/cli/flags/open_ledger.h"
#include "tools/cli/flags/order_flags.h"
#include "tools/cli/flags/safe_commit.h"
#include "tools/cli/flags/values.h"
#include "tools/cli/terminal/console.h"
#include "tools/cli/terminal/exit_status.h"
#include "tools/cli/terminal/watcher.h"
#include "tools/io/text/encoding.h"
#include "tools/io/text/printable.h"
#include "tools/io/text/tokens.h"
#include "tools/ledger/ledger.h"

namespace nonet {
namespace {

absl::StatusOr<v1::BookSection> ParseSection(std::string_view text) {
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits(':', 1));
  v1::BookSection section;
  if (parts.first != "any") {
    NONET_ASSIGN_OR_RETURN(const v1::Level level, ParseToken<v1::Level>(parts.first));
    section.set_level(level);
  }
  if (absl::StrContains(text, ':')) {
    NONET_ASSIGN_OR_RETURN(const uint64_t count,
                           (NumberParser{.lowest = 1, .highest = 20'000}(parts.second)));
    section.set_count(static_cast<int>(count));
  }
  return section;
}

class BookCommand final : public Command {
 public:
  Help help() const override {
    return {.name = "book", .summary = std::string(kBookSummary), .details = R"(
With no other flags: 100 puzzles in five levels, on 6x9 inch pages, for Amazon KDP.
Flags override the spec. Beside NAME.pdf go its puzzles, NAME.pb, and NAME.txtpb,
a spec that makes the same book again.

Examples:
  nonet book -o book.pdf --cover cover.pdf
  nonet book --section easy:40 --section hard:20 --title "Train Sudoku" -o train.pdf
  nonet book examples/large_print.txtpb --ledger printed.db -o volume2.pdf)"};
  }

  void Declare(Flags& flags) override {
    flags.Arguments("SPEC", "A file with a BookSpec in protobuf's text form", spec_paths_);
    flags.Option("-o,--output", "FILE", "The PDF to write", paths_.pdf, ParsePath);
    flags.Option("--cover", "FILE", "Also write a wrap-around cover", paths_.cover, ParsePath);
    flags.Option("--section", "LEVEL:COUNT", "A section, such as hard:20; repeat it for more",
                 Setting(ParseSection, [&](const v1::BookSection& section) {
                   *flagged_.add_sections() = section;
                 }));
    flags.Option(
        "--input", "FILE", "Take the puzzles from a file, and generate none",
        [&](std::string_view path) {
          if (!input_.empty())
            return absl::InvalidArgumentError("there can be only one; `nonet convert` joins files");
          return Setting(ParsePath, [&](const std::string& parsed) { input_ = parsed; })(path);
        });
    DeclareKind(flags, kind_);
    DeclareTexts(flags);
    DeclareLayout(flags);
    flags.Option("--seed", "S", "A number that fixes the puzzles (default: drawn and reported)",
                 Setting(NumberParser(), [&](uint64_t seed) { flagged_.set_seed(seed); }));
    DeclareGeneratorVersion(flags, [&](int version) { flagged_.set_generator_version(version); });
    flags.Option("--ledger", "FILE", "Skip the puzzles recorded there, and record the book's",
                 ledger_path_, ParsePath);
    DeclareOverwrite(flags, paths_.overwrites);
    flags.Switch("-q,--quiet", "Show no progress or summary", quiet_);
    work_.Declare(flags, "");
  }

  ExitStatus Run() override {
    const Context context = work_.Start();
    const absl::Status status = MakeAndPublish(context);
    if (status.ok()) return ExitStatus::kSound;
    if (was_made_) return Fail(status);
    if (absl::IsDeadlineExceeded(status)) {
      Tell(Notice(absl::StrCat(StopCause(context), " stopped the run; nothing was written")));
      return ExitStatus::kLimitReached;
    }
    const ExitStatus error = Fail(status);
    if (absl::IsResourceExhausted(status)) return ExitStatus::kLimitReached;
    return absl::IsAborted(status) ? ExitStatus::kFaultyPuzzle : error;
  }

 private:
  void DeclareTexts(Flags& flags) {
    const auto text = [&](const std::string& name, const std::string& help, auto field) {
      flags.Option(name, "TEXT", help, [this, field](std::string_view value) {
        if (!IsUtf8(value)) return absl::InvalidArgumentError("it is not UTF-8");
        *(flagged_.*field)() = value;
        return absl::OkStatus();
      });
    };
    text("--title", "The title (default Sudoku)", &v1::BookSpec::mutable_title);
    text("--subtitle", "The subtitle (default: the number of puzzles)",
         &v1::BookSpec::mutable_subtitle);
    text("--author", "The author", &v1::BookSpec::mutable_author);
    text("--copyright", "The text of a copyright page", &v1::BookSpec::mutable_copyright);
    text("--language", "Of the fixed words: en (default), de, fr, es, it or pt",
         &v1::BookSpec::mutable_language);
    text("--trim", "The page: 6x9 (default), another size in inches, a4, a5 or letter",
         &v1::BookSpec::mutable_trim);
    flags.Option("--font", "FILE", "A font for characters that IBM Plex Sans lacks",
                 Setting(ParsePath, [&](const std::string& path) { flagged_.add_fonts(path); }));
  }

  void DeclareLayout(Flags& flags) {
    constexpr NumberParser kCount = {.lowest = 1, .highest = 12};
    flags.Option("--printer", "NAME", "kdp (default), lulu or home",
                 Setting(ParseToken<v1::Printer>,
                         [&](v1::Printer printer) { flagged_.set_printer(printer); }));
    flags.Option(
        "--paper", "NAME", "white (default) or cream, which is thicker",
        Setting(ParseToken<v1::Paper>, [&](v1::Paper paper) { flagged_.set_paper(paper); }));
    flags.Option(
        "--per-page", "N", "Puzzles on a page: 1, 2, 4 or 6 (default: what suits the page)",
        Setting(kCount, [&](uint64_t count) { flagged_.set_per_page(static_cast<int>(count)); }));
    flags.Option("--answers-per-page", "N", "1, 2, 4, 6, 9 or 12 (default: what suits the page)",
                 Setting(kCount, [&](uint64_t count) {
                   flagged_.set_answers_per_page(static_cast<int>(count));
                 }));
    flags.Switch("--large-print", "No type under 18 points", is_large_print_);
  }

  absl::StatusOr<v1::BookSpec> SpecWithFlags() {
    if (spec_paths_.size() > 1)
      return absl::InvalidArgumentError("a book has one spec; quote a title that has spaces");
    v1::BookSpec spec;
    if (!spec_paths_.empty()) {
      NONET_ASSIGN_OR_RETURN(spec, ReadSpec(spec_paths_.front()));
    }
    if (!flagged_.sections().empty()) spec.clear_sections();
    spec.MergeFrom(flagged_);
    if (is_large_print_) spec.set_large_print(true);
    if (!input_.empty() && spec.sections().empty()) spec.add_sections();
    has_default_sections_ = spec.sections().empty();
    if (has_default_sections_) AddDefaultSections(kind_, spec);
    if (spec.sections().empty())
      return absl::InvalidArgumentError(
          "puzzles of this kind and size are too slow to make for a default book; to try, give "
          "--section");
    for (v1::BookSection& section : *spec.mutable_sections()) {
      if (!input_.empty()) section.set_input(input_);
      if (kind_.size() != 0) section.set_size(kind_.size());
      if (!kind_.variants().empty()) *section.mutable_variants() = kind_.variants();
      if (flagged_.per_page() != 0) section.clear_per_page();
      if (flagged_.answers_per_page() != 0) section.clear_answers_per_page();
    }
    return spec;
  }

  absl::StatusOr<Book> MakeWatched(const v1::BookSpec& spec, Ledger* ledger,
                                   const Context& context) const {
    GenerateProgress progress;
    const Watcher watcher(quiet_, [&] {
      return absl::StrCat("making the book: ", Plural(progress.hits, "puzzle"), " found");
    });
    return MakeBook(spec,
                    {.with_cover = !paths_.cover.empty(),
                     .gathering = {ledger, &progress, has_default_sections_}},
                    context);
  }

  absl::Status MakeAndPublish(const Context& context) {
    if (paths_.pdf.empty())
      return absl::InvalidArgumentError("name the PDF to write, as in -o book.pdf");
    NONET_ASSIGN_OR_RETURN(const v1::BookSpec spec, SpecWithFlags());
    NONET_ASSIGN_OR_RETURN(Publisher publisher, Publisher::Open(paths_));
    std::unique_ptr<Ledger> ledger;
    for (const std::string& path :
         {paths_.pdf, paths_.cover, publisher.manifest_path(), publisher.spec_path()})
      NONET_RETURN_IF_ERROR(OpenLedger(ledger_path_, path, context, ledger));

    NONET_ASSIGN_OR_RETURN(Book book, MakeWatched(spec, ledger.get(), context));
    if (context.ShouldStop()) return absl::DeadlineExceededError("");
    was_made_ = true;
    const absl::Status published = publisher.Publish(book, ledger.get());
    for (const std::string& notice : book.notices) Tell(Notice(notice));
    NONET_RETURN_IF_ERROR(published);
    if (!quiet_) {
      Tell(Notice(absl::StrCat(
          "wrote ", paths_.pdf, ": ", Plural(book.puzzles.size(), "puzzle"), " on ",
          Plural(book.pages, "page"), " of ", book.resolved.trim(),
          book.resolved.has_seed() ? absl::StrCat(", seed ", book.resolved.seed()) : "")));
    }
    return absl::OkStatus();
  }

  std::vector<std::string> spec_paths_;
  v1::BookSpec flagged_;
  v1::GeneratorOptions kind_;
  std::string input_;
  bool is_large_print_ = false;
  BookPaths paths_;
  std::string ledger_path_;
  bool quiet_ = false;
  WorkFlags work_;
  bool has_default_sections_ = false;
  bool was_made_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeBookCommand() { return std::make_unique<BookCommand>(); }

}  // namespace nonet
