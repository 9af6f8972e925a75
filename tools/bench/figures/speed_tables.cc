#include "tools/bench/figures/speed_tables.h"

#include <initializer_list>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "tools/bench/benchmark.h"

namespace nonet {
namespace {

constexpr int kAllGivens = 81;

SpeedColumn PeerColumn(const std::string& name) { return {.heading = name, .program = name}; }

SpeedColumn AtLevel(const std::string& level, const std::string& program = "nonet") {
  return {absl::StrCat("`", level, "`", program == "nonet" ? "" : " in " + program),
          absl::StrCat("generate --threads 1 --seed 1 -n {n} {args} --grade ", level), program};
}

SpeedRow Ordering(const std::string& label, const std::string& arguments,
                  const std::string& peer_arguments = "") {
  return {.label = label, .arguments = arguments, .peer_arguments = peer_arguments};
}

std::vector<SpeedRow> OfVariants(std::initializer_list<std::string> names) {
  std::vector<SpeedRow> rows;
  for (const std::string& name : names)
    rows.push_back(Ordering(name, name == "classic" ? "" : "--variant " + name));
  return rows;
}

SpeedTable ClassicChecks() {
  SpeedTable table = {.name = "check",
                      .heading = "Set",
                      .job = Job::kCheck,
                      .unit = Unit::kThousandsPerSecond,
                      .columns = {{"Nonet", "check --threads 1 {in}"},
                                  {"Two threads", "check --threads 2 {in}"},
                                  {"One at a time", "", "one_at_a_time"},
                                  PeerColumn("tdoku"),
                                  PeerColumn("Schoku"),
                                  PeerColumn("gzSudoku")},
                      .rows = {},
                      .is_charted = true};
  for (const std::string set :
       {"easy", "minimal", "17_clue", "serg", "top1465", "hardest_11plus", "hardest_1106"})
    table.rows.push_back({set, {"classic/" + set + ".txt"}});
  return table;
}

SpeedTable VariantChecks() {
  return {"check-variants",
          "Variants",
          Job::kCheck,
          Unit::kSeconds,
          {{"Nonet", "check --threads 1 {in}"}, PeerColumn("ISS")},
          {{"setters", {"setters/unique.fpuzzles.jsonl"}},
           {"killer", {"variants/killer.jsonl"}},
           {"killer_hardest", {"variants/killer_hardest.jsonl"}},
           {"ISS's examples", {"iss/examples.tsv"}},
           {"\"Compression\", of the catalogue", {"catalogue/links.txt", 189, 1}}}};
}

std::vector<SpeedColumn> CountingBeside(const std::string& peer) {
  return {{"Nonet", "solve --count --limit {limit} --threads 1 {in}"},
          {"Two threads", "solve --count --limit {limit} --threads 2 {in}"},
          PeerColumn(peer)};
}

SpeedTable ClassicCounts() {
  const std::string set = "classic/17_clue.txt";
  return {"count",
          "Counting",
          Job::kCount,
          Unit::kSeconds,
          CountingBeside("tdoku"),
          {{"The first of 17_clue, less two givens", {set, 0, 1, 2}, 10'000'000},
           {"The same, less four, to 10,000,000", {set, 0, 1, 4}, 10'000'000},
           {"The first 30 of 17_clue, each less one", {set, 0, 30, 1}, 10'000'000},
           {"The empty grid, to 5,000,000", {set, 0, 1, kAllGivens}, 5'000'000}}};
}

SpeedTable VariantCounts() {
  return {"count-variants",
          "Counting variants",
          Job::kCount,
          Unit::kSeconds,
          CountingBeside("ISS"),
          {{"The first of 17_clue, less four givens, with a thermometer, to 1,000,000",
            {"classic/17_clue.txt", 0, 1, 4, "thermo r5c4 r5c5 r5c6"},
            1'000'000},
           {"setters/loosened, to 100,000", {"setters/loosened.fpuzzles.jsonl"}, 100'000}}};
}

SpeedTable MinimalPuzzles() {
  return {.name = "generate",
          .heading = "Generating",
          .job = Job::kGenerate,
          .unit = Unit::kPerSecond,
          .columns = {{"Nonet", "generate --threads 1 --symmetry none -n {n}"},
                      {"Two threads", "generate --threads 2 --symmetry none -n {n}"},
                      {"tdoku", "", "tdoku-generator"},
                      PeerColumn("qqwing")},
          .rows = {{"minimal"}},
          .is_charted = true};
}

SpeedTable Levels() {
  return {"levels",
          "Kind",
          Job::kGenerate,
          Unit::kPerSecond,
          {AtLevel("easy"), AtLevel("moderate"), AtLevel("hard"), AtLevel("very-hard"),
           AtLevel("evil")},
          OfVariants({"classic", "x", "jigsaw"})};
}

SpeedTable VariantLevels() {
  return {
      .name = "variant-levels",
      .heading = "Variant",
      .job = Job::kGenerate,
      .unit = Unit::kPerSecond,
      .columns = {AtLevel("easy"), AtLevel("moderate"), AtLevel("hard"), AtLevel("hard", "1.1")},
      .rows =
          OfVariants({"killer", "thermo", "arrow", "kropki", "xv", "non-consecutive", "whispers",
                      "renban", "little-killer", "sandwich", "region-sum", "samurai"}),
      .compared_column = 2};
}

SpeedTable LatinPuzzles() {
  return {"tatham",
          "Order",
          Job::kGenerate,
          Unit::kPerSecond,
          {{"Nonet", "generate --threads 1 --seed 1 -n {n} {args}"}, PeerColumn("Tatham")},
          {Ordering("Killer, `moderate`; Solo `3x3kdb`", "--variant killer --grade moderate",
                    "solo 3x3kdb"),
           Ordering("Calcudoku 6x6, `moderate`; Keen `6dh`",
                    "--variant calcudoku --size 6 --grade moderate", "keen 6dh"),
           Ordering("Calcudoku 9x9, `moderate`; Keen `9dh`", "--variant calcudoku --grade moderate",
                    "keen 9dh"),
           Ordering("Futoshiki 6x6, `moderate`; Unequal `6de`",
                    "--variant futoshiki --size 6 --grade moderate", "unequal 6de"),
           Ordering("Futoshiki 9x9, `hard`; Unequal `9dk`", "--variant futoshiki --grade hard",
                    "unequal 9dk"),
           Ordering("Towers 6x6, `hard`; Towers `6dh`", "--variant towers --size 6 --grade hard",
                    "towers 6dh")}};
}

SpeedTable Grades() {
  return {.name = "grade",
          .heading = "Grading",
          .job = Job::kGrade,
          .unit = Unit::kPerSecond,
          .columns = {{"Nonet", "grade --threads 1 {in}"},
                      {"Two threads", "grade --threads 2 {in}"},
                      PeerColumn("skfr")},
          .rows = {{"minimal", {"rated/natural.tsv"}}},
          .is_charted = true};
}

SpeedTable OtherJobs() {
  const std::string book = " --threads 1 --seed 1 --overwrite -o {folder}/book.pdf";
  const std::string setters = " --threads 1 --as-read {corpus}/setters/unique.fpuzzles.jsonl";
  return {
      "jobs",
      "Job",
      Job::kAny,
      Unit::kSeconds,
      {{"Seconds", "{args}"}},
      {Ordering("Starting the program", "--version"),
       Ordering("Checking the 28 large, sparse or impossible grids of hard",
                "check --threads 1 {corpus}/hard.jsonl"),
       Ordering("Estimating the solutions of the empty 9x9",
                R"(solve --estimate --threads 1 '{"size": 9}')"),
       Ordering("Grading the 495 of setters", "grade" + setters),
       Ordering("Explaining them", "explain" + setters),
       Ordering("Dropping repeats from the 49,158 of 17_clue",
                "dedupe --threads 1 {corpus}/classic/17_clue.txt"),
       Ordering("Generating 100 minimal 16x16s", "generate --threads 1 --seed 1 -n 100 --size 16"),
       Ordering("Generating ten that need a Swordfish",
                "generate --threads 1 --seed 1 -n 10 --requires swordfish"),
       Ordering("Generating ten rated 9.0 or more",
                "generate --threads 1 --seed 1 -n 10 --rating 9.0-12"),
       Ordering("Generating ten with 20 givens", "generate --threads 1 --seed 1 -n 10 --clues 20"),
       Ordering("The default book of 100 puzzles", "book" + book),
       Ordering("A book of 1,000 easy puzzles", "book --section easy:1000" + book)}};
}

}  // namespace

std::vector<SpeedTable> SpeedTables() {
  return {ClassicChecks(), VariantChecks(), ClassicCounts(), VariantCounts(), MinimalPuzzles(),
          Levels(),        VariantLevels(), LatinPuzzles(),  Grades(),        OtherJobs()};
}

}  // namespace nonet
