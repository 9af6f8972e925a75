#include "tools/play/terminal.h"

#include <algorithm>
#include <csignal>
#include <memory>
#include <optional>
#include <thread>
#include <utility>

#include <ftxui/component/component.hpp>
#include <ftxui/component/event.hpp>
#include <ftxui/component/screen_interactive.hpp>
#include <ftxui/dom/node.hpp>
#include <ftxui/screen/screen.hpp>
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "solver/model/types.h"
#include "tools/draw/characters/drawing.h"
#include "tools/play/controls.h"
#include "tools/play/scene.h"

namespace nonet {
namespace {

constexpr absl::Duration kTick = absl::Milliseconds(250);

// Lays the scene out for the room that it is given, and keeps it for the mouse.
class SceneNode final : public ftxui::Node {
 public:
  SceneNode(const Controls& controls, TextStyle style, std::optional<Scene>& scene)
      : controls_(controls), style_(style), scene_(scene) {}

  void Render(ftxui::Screen& screen) override {
    const Canvas& canvas =
        scene_.emplace(controls_, Spot{screen.dimx(), screen.dimy()}, style_.unicode).canvas();
    for (int y = 0; y < canvas.height(); ++y) {
      for (int x = 0; x < canvas.width(); ++x) {
        const Glyph& glyph = canvas.at({x, y});
        const Look look = LookOf(glyph.ink);
        ftxui::Pixel& pixel = screen.PixelAt(x, y);
        pixel.character = glyph.text;
        pixel.inverted = glyph.is_inverted;
        pixel.bold = look.is_bold;
        pixel.dim = look.is_dim;
        pixel.underlined = look.is_underlined;
        if (style_.colour && look.colour >= 0)
          pixel.foreground_color = static_cast<ftxui::Color::Palette16>(look.colour);
      }
    }
  }

 private:
  const Controls& controls_;
  TextStyle style_;
  std::optional<Scene>& scene_;
};

std::optional<char> KeyOf(const ftxui::Event& event) {
  using ftxui::Event;
  const std::pair<const Event&, char> named[] = {{Event::ArrowLeft, 'h'}, {Event::ArrowDown, 'j'},
                                                 {Event::ArrowUp, 'k'},   {Event::ArrowRight, 'l'},
                                                 {Event::Delete, 'x'},    {Event::Backspace, 'x'},
                                                 {Event::CtrlC, 'q'}};
  for (const auto& [known, key] : named) {
    if (event == known) return key;
  }
  return event.input().size() == 1 ? std::optional(event.input().front()) : std::nullopt;
}

// Holds back the signals that end a process, so that the game can end in good order.
class EndingSignals {
 public:
  EndingSignals() {
    sigemptyset(&signals_);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&signals_, signal);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  }

  bool ArriveWithin(absl::Duration time) const {
    const timespec limit = absl::ToTimespec(time);
    return sigtimedwait(&signals_, nullptr, &limit) > 0;
  }

 private:
  sigset_t signals_{};
};

}  // namespace

void PlayInTerminal(Controls& controls, TextStyle style) {
  const EndingSignals signals;
  ftxui::ScreenInteractive screen = ftxui::ScreenInteractive::Fullscreen();
  screen.ForceHandleCtrlC(false);
  std::optional<Scene> scene;
  absl::Time counted_until = absl::Now();

  const auto on_event = [&](ftxui::Event event) {
    // A longer gap means that the process or the machine was asleep.
    const absl::Duration gap = absl::Trunc(absl::Now() - counted_until, absl::Milliseconds(1));
    controls.Wait(std::clamp(gap, absl::ZeroDuration(), 8 * kTick));
    counted_until += gap;
    if (event == ftxui::Event::CtrlZ) return false;
    if (const std::optional<char> key = KeyOf(event)) controls.Press(*key);
    if (scene && event.is_mouse() && event.mouse().button == ftxui::Mouse::Left) {
      if (const std::optional<Cell> cell = scene->CellAt({event.mouse().x, event.mouse().y}))
        controls.Click(*cell);
    }
    if (controls.has_quit()) screen.Exit();
    return true;
  };
  const std::jthread clock([&](const std::stop_token& stop) {
    while (!stop.stop_requested())
      screen.PostEvent(signals.ArriveWithin(kTick) ? ftxui::Event::Character('q')
                                                   : ftxui::Event::Custom);
  });
  const auto draw = [&]() -> ftxui::Element {
    return std::make_shared<SceneNode>(controls, style, scene);
  };
  screen.Loop(ftxui::CatchEvent(ftxui::Renderer(draw), on_event));
}

}  // namespace nonet
