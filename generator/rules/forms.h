#ifndef NONET_GENERATOR_RULES_FORMS_H_
#define NONET_GENERATOR_RULES_FORMS_H_

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "generator/grids/random.h"
#include "proto/puzzle.pb.h"
#include "solver/model/geometry.h"

namespace nonet {

// Where a clue lies. A clue outside the grid has its own square and then the cell that it faces.
using Footprint = std::vector<Square>;

// How a kind of clue lies on the canvas.
enum class Form : uint8_t {
  kLine,
  kSlantedLine,  // which keeps out of its own rows and columns
  kEdge,
  kCorner,
  kCell,
  kLoneCell,  // with none like it beside it
  kCage,
  kArea,
  kTwinAreas,  // one after the other
  kMargin,
  kWholeMargin,  // the same from either end of its line
  kSlantedMargin,
};

// What is still free on a canvas, so that clues neither cross nor crowd.
class Room {
 public:
  explicit Room(const Geometry& geometry) : geometry_(geometry) {}

  // A random place for a clue of `cells` cells, away from the others. It is empty if the attempt
  // led nowhere.
  Footprint Propose(Form form, int cells, Random& random) const;

  // The footprint and its images, each once. It is empty unless all are free, and apart.
  std::vector<Footprint> OrbitOf(Form form, Footprint footprint, v1::Symmetry symmetry) const;

  void Take(Form form, const Footprint& footprint);

 private:
  // Things in one layer exclude each other.
  enum class Layer : uint8_t { kInk, kShade, kAroundCorners, kAroundCells, kWholeLines };
  // The sum of two squares stands for the point between them.
  using Spot = std::pair<Layer, Square>;

  static std::set<Spot> SpotsOf(Form form, const Footprint& footprint);
  bool IsFree(Layer layer, Square square) const;
  Square RoomyCell(Layer layer, Random& random) const;
  Footprint Line(int cells, bool is_slanted, Random& random) const;
  Footprint Area(Layer layer, int cells, Random& random) const;
  Footprint TwinAreas(int cells, Random& random) const;
  Footprint Margin(Form form, Random& random) const;

  const Geometry& geometry_;
  std::set<Spot> taken_;
};

}  // namespace nonet

#endif  // NONET_GENERATOR_RULES_FORMS_H_
