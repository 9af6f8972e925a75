#include "solver/model/geometry.h"
#include <algorithm>
#include "solver/model/rules.h"
#include "solver/model/types.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/outline.h"
#include "tools/draw/shapes/plane.h"

namespace nonet {
namespace {

constexpr Legend kJigsawLegend = {
    .in_print = {{
        {"Jigsaw",
         "Irregular regions with heavy borders take the place of the boxes. Each holds every digit "
         "once."},
        {"Freiform",
         "Unregelmäßige, fett umrandete Gebiete ersetzen die Blöcke. Jedes enthält jede Ziffer "
         "einmal."},
        {"Irrégulier",
         "Des régions irrégulières au trait épais remplacent les blocs. Chacune contient chaque "
         "chiffre une fois."},
        {"Irregular",
         "Regiones irregulares de borde grueso sustituyen a los bloques. Cada una contiene cada "
         "cifra una vez."},
        {"Irregolare",
         "Regioni irregolari dal bordo spesso sostituiscono i riquadri. Ognuna contiene ogni cifra "
         "una volta."},
        {"Irregular",
         "Regiões irregulares de contorno grosso substituem os blocos. Cada uma contém cada "
         "algarismo uma vez."},
    }},
    .in_terminal = "Jigsaw: each outlined region holds every digit once.",
};

constexpr Legend kBoxlessLegend = {
    .in_print = {{
        {"Boxless",
         "No digit repeats in a region with a heavy border all round. Cells with a small cross "
         "belong to no region."},
        {"Blockfrei",
         "In einem fett umrandeten Gebiet kommt keine Ziffer doppelt vor. Felder mit einem kleinen "
         "Kreuz gehören zu keinem Gebiet."},
        {"Sans blocs",
         "Aucun chiffre ne se répète dans une région au trait épais. Les cases marquées d’une "
         "petite croix n’appartiennent à aucune région."},
        {"Sin bloques",
         "Ninguna cifra se repite en una región de borde grueso. Las casillas con una crucecita no "
         "pertenecen a ninguna región."},
        {"Senza riquadri",
         "Nessuna cifra si ripete in una regione dal bordo spesso. Le caselle con una crocetta non "
         "appartengono ad alcuna regione."},
        {"Sem blocos",
         "Nenhum algarismo se repete numa região de contorno grosso. As casas com uma pequena cruz "
         "não pertencem a nenhuma região."},
    }},
    .in_terminal = "Boxless: no digit repeats in a region, but these cells are in none.",
};

constexpr Legend kLatinLegend = {
    .in_print = {{
        {"Latin Square", "There are no boxes: only the rows and columns count."},
        {"Lateinisches Quadrat", "Es gibt keine Blöcke: Nur Zeilen und Spalten zählen."},
        {"Carré latin", "Il n’y a pas de blocs. Seules les lignes et les colonnes comptent."},
        {"Cuadrado latino", "No hay bloques: solo cuentan las filas y las columnas."},
        {"Quadrato latino", "Non ci sono riquadri: contano solo le righe e le colonne."},
        {"Quadrado latino", "Não há blocos: só contam as linhas e as colunas."},
    }},
    .in_terminal = "Latin square: there are no boxes.",
};

constexpr Legend kOverlapLegend = {
    .in_print = {{
        {"Overlapping",
         "Each grid with an extra heavy border and black corners obeys the rules by itself. A cell "
         "that grids share has one digit for all of them."},
        {"Überlappend",
         "Jedes besonders fett umrandete Gitter mit schwarzen Ecken erfüllt die Regeln für sich. "
         "Ein gemeinsames Feld hat für alle Gitter dieselbe Ziffer."},
        {"Grilles imbriquées",
         "Chaque grille au trait très épais et aux coins noirs suit les règles pour elle-même. Une "
         "case commune porte le même chiffre pour toutes."},
        {"Superpuesto",
         "Cada cuadrícula de borde muy grueso y esquinas negras cumple las reglas por sí sola. Una "
         "casilla compartida tiene la misma cifra en todas."},
        {"Sovrapposto",
         "Ogni griglia dal bordo molto spesso e dagli angoli neri segue le regole per conto suo. "
         "Una casella in comune ha la stessa cifra per tutte."},
        {"Sobreposto",
         "Cada diagrama de contorno muito grosso e cantos pretos segue as regras por si só. Uma "
         "casa compartilhada tem o mesmo algarismo em todos."},
    }},
    .in_terminal =
        "Overlapping: each grid obeys the rules by itself. Their top left cells are these.",
};

}  // namespace

void ExplainRegions(Sketcher& sketcher) {
  const Rules& rules = sketcher.rules();
  const Geometry& geometry = sketcher.geometry();
  const auto adds_nothing = [&](const CellList& region) {
    return std::ranges::all_of(region, [&](Cell cell) {
      return geometry.SquareOf(cell).row == geometry.SquareOf(region.front()).row;
    });
  };
  if (std::ranges::all_of(geometry.regions(), adds_nothing)) {
    sketcher.Explain(kLatinLegend);
    return;
  }
  if (std::ranges::count(rules.regions, kNoRegion) == 0) {
    if (!rules.regions.empty() && rules.regions != BoxRegions(rules.size))
      sketcher.Explain(kJigsawLegend);
    return;
  }
  sketcher.Explain(kBoxlessLegend);
  // The borders of the regions around them would make them look like one more.
  for (const Cell cell : sketcher.geometry().cells()) {
    if (geometry.RegionOf(cell) != kNoRegion) continue;
    sketcher.Write({"×", sketcher.PlaceIn(cell, Corner::kBottomLeft), kSmallLabel, kThreadInk});
    sketcher.ListWithoutClue(sketcher.geometry().NameOf(cell));
  }
}

void ExplainOverlap(Sketcher& sketcher) {
  if (sketcher.geometry().is_single_grid()) return;
  sketcher.Explain(kOverlapLegend);
  const double half = sketcher.geometry().size() / 2.0;
  for (const Square corner : sketcher.geometry().grids()) {
    sketcher.ListWithoutClue(SquareName(corner));
    // Frames alone do not show the grids of a Butterfly or a Flower.
    for (const Point out : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
      const Point tip = VectorOf(corner) + Point{half, half} + half * out;
      sketcher.Add(Layer::kTokens,
                   {.points = {tip, tip - Point{0.36 * out.x, 0}, tip - Point{0, 0.36 * out.y}},
                    .is_solid = true});
    }
  }
}

}  // namespace nonet
