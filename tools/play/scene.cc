#include "tools/play/scene.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "proto/game.pb.h"
#include "proto/puzzle.pb.h"
#include "solver/model/bit_set.h"
#include "solver/model/grid.h"
#include "solver/model/topology.h"
#include "solver/model/types.h"
#include "solver/record/position.h"
#include "solver/sums/cages.h"
#include "tools/draw/characters/board_view.h"
#include "tools/draw/characters/canvas.h"
#include "tools/draw/characters/drawing.h"
#include "tools/draw/characters/faces.h"
#include "tools/draw/kind_names.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/wording.h"
#include "tools/io/text/tokens.h"
#include "tools/play/controls.h"
#include "tools/play/game.h"

namespace nonet {
namespace {

constexpr int kPanelWidth = 22;
constexpr int kGap = 1;

struct PanelLine {
  std::string text;
  Ink ink = Ink::kPlain;
};

// The roomiest cells that leave space for the panel and the message.
CellShape ChooseShape(const Controls& controls, Spot window) {
  const Topology& topology = controls.game().position().topology();
  const int message_rows = static_cast<int>(Wrap(controls.message(), window.x).size());
  const CellShape shapes[] = {CellShape::Roomy(topology.size()),
                              {.width = 7},
                              {.width = 5},
                              {.width = 3},
                              {.width = 3, .has_thin_rules = false}};
  for (const CellShape shape : shapes) {
    const BoardView view(topology, shape, {.unicode = true});
    const int spare_columns = window.x - view.width() - kGap;
    if (spare_columns < kPanelWidth || view.height() > window.y) continue;
    const bool has_room_for_message =
        view.height() + message_rows <= window.y || shape.width == 3 ||
        std::ssize(Wrap(controls.message(), spare_columns)) + 4 <= window.y;
    if (has_room_for_message) return shape;
  }
  return {.width = SketchOf(topology).outlines.empty() ? 2 : 3, .has_thin_rules = false};
}

Faces FacesFor(const Controls& controls) {
  const Game& game = controls.game();
  const Position& position = game.position();
  Faces faces = FacesOf(position, /*shows_candidates=*/false);
  if (controls.is_paused()) {
    std::ranges::fill(faces, Face());
    return faces;
  }
  if (const std::optional<Digit> digit = position.digits[game.cursor()];
      digit && game.Has(v1::AID_MATCHES) && !game.is_solved()) {
    for (Face& face : faces) {
      if (face.digit == digit) face.style.ink = Ink::kMatch;
      if (face.marks.contains(*digit)) face.marks[*digit].ink = Ink::kMatch;
    }
  }
  for (const std::vector<Cell>& cells :
       {game.Has(v1::AID_CONFLICTS) ? game.Conflicts() : std::vector<Cell>(),
        controls.known_wrong()}) {
    for (const Cell cell : cells)
      faces[cell].style = {Ink::kWrong, position.problem.givens[cell] ? ' ' : '!'};
  }
  if (const std::optional<v1::Step> hint = controls.hint()) Highlight(*hint, position, faces);
  faces[game.cursor()].is_cursor = !game.is_solved();
  return faces;
}

std::string Symbols(DigitSet digits) {
  std::string symbols;
  for (const Digit digit : digits) symbols += SymbolOf(digit);
  return symbols;
}

std::vector<PanelLine> StatusLines(const Controls& controls, int width) {
  const Game& game = controls.game();
  const Position& position = game.position();
  std::string title = absl::StrReplaceAll(KindName(position.topology(), English()), {{"×", "x"}});
  if (title.empty()) title = "Sudoku";
  if (game.puzzle().has_grade())
    absl::StrAppend(&title, ", ", TokenOf(game.puzzle().grade().level()));
  std::vector<PanelLine> lines;
  for (const std::string& line : Wrap(title, width)) lines.push_back({line, Ink::kStrong});
  if (controls.is_paused()) {
    lines.push_back({ClockText(game.elapsed()) + "  PAUSED", Ink::kPattern});
    return lines;
  }
  lines.push_back({ClockText(game.elapsed()) + (game.is_pencil() ? "  PENCIL" : "  pen"),
                   game.is_pencil() ? Ink::kPattern : Ink::kPlain});
  lines.push_back({absl::StrCat(position.topology().geometry().NameOf(game.cursor()), "  ",
                                Symbols(position.marks[game.cursor()]))});
  return lines;
}

std::string CageText(const Controls& controls) {
  const Game& game = controls.game();
  const std::optional<CageHelp> help = game.HelpWithCage();
  if (!help || !game.Has(v1::AID_COMBINATIONS)) return "";
  std::string text = absl::StrCat("Cage needs ", help->sum, ":",
                                  help->combinations.empty() ? " nothing fits" : "");
  for (const DigitSet digits : help->combinations) absl::StrAppend(&text, " ", Symbols(digits));
  return text;
}

std::vector<PanelLine> KeyLines(const Game& game) {
  const int size = game.position().size();
  const std::string digits =
      size <= 9 ? absl::StrCat("1-", size)
                : absl::StrCat("1-9 A-", std::string(1, SymbolOf(DigitFromNumber(size))));
  std::vector<PanelLine> lines = {{""},
                                  {"arrows hjkl mouse"},
                                  {digits + " enter"},
                                  {"0 x Del clear"},
                                  {"p pencil  m fill marks"},
                                  {"u undo    ^R redo"},
                                  {"? hint    Enter check"},
                                  {"q quit    Space pause"}};
  if (!game.position().topology().rules().clues.empty()) lines.push_back({"r rules"});
  lines.push_back({""});
  const auto add_aid = [&](std::string_view label, v1::Aid aid) {
    lines.push_back({absl::StrFormat("%-18s%s", label, game.Has(aid) ? "on" : "off")});
  };
  add_aid("w warn of clashes", v1::AID_CONFLICTS);
  add_aid("s same digits", v1::AID_MATCHES);
  add_aid("t tidy marks", v1::AID_CLEANING);
  if (!SketchOf(game.position().topology()).outlines.empty())
    add_aid("z cage sums", v1::AID_COMBINATIONS);
  return lines;
}

// Keeps `focus` in the middle of the room, as far as the ends allow.
int ScrollFor(int focus, int length, int room) {
  return std::clamp(focus - room / 2, 0, std::max(0, length - room));
}

}  // namespace

Scene::Scene(const Controls& controls, Spot window, bool unicode)
    : canvas_(window.x, window.y),
      board_(controls.game().position().topology(), ChooseShape(controls, window),
             {.unicode = unicode}) {
  const Game& game = controls.game();
  Canvas room(std::min(board_.width(), std::max(window.x - kPanelWidth - kGap, window.x / 2)),
              std::min(board_.height(), window.y));
  const Spot focus = board_.CornerOf(game.cursor());
  scroll_ = {ScrollFor(focus.x, board_.width(), room.width()),
             ScrollFor(focus.y, board_.height(), room.height())};
  room.Paste({-scroll_.x, -scroll_.y}, board_.Draw(FacesFor(controls)));
  canvas_.Paste({0, 0}, room);

  const int panel_left = room.width() + kGap;
  const int panel_width = window.x - panel_left;
  std::vector<PanelLine> panel = StatusLines(controls, panel_width);
  std::vector<std::string> below;
  // Text goes under the board if it fits there, and otherwise before the keys.
  std::vector<std::string> texts = {"Space goes on."};
  if (!controls.is_paused()) {
    texts = DescribeCluesAt(game.cursor(), game.position().topology());
    texts.insert(texts.begin(), {controls.message(), CageText(controls)});
  }
  for (const std::string& text : texts) {
    const std::vector<std::string> wide = Wrap(text, window.x);
    if (room.height() + std::ssize(below) + std::ssize(wide) <= window.y) {
      below.insert(below.end(), wide.begin(), wide.end());
    } else {
      for (const std::string& line : Wrap(text, panel_width)) panel.push_back({line, Ink::kEntry});
    }
  }
  std::ranges::move(KeyLines(game), std::back_inserter(panel));
  const int panel_height = below.empty() ? window.y : room.height();
  for (int y = 0; y < panel_height && y < std::ssize(panel); ++y)
    canvas_.Write({panel_left, y}, panel[y].text, panel[y].ink);
  for (int y = room.height(); const std::string& line : below) canvas_.Write({0, y++}, line);
}

}  // namespace nonet
