#include <cstdint>
#include <span>
#include <utility>
#include <vector>
#include "proto/constraint.pb.h"
#include "solver/model/geometry.h"
#include "solver/model/types.h"
#include "tools/draw/rules/kinds.h"
#include "tools/draw/rules/legend.h"
#include "tools/draw/rules/sketch.h"
#include "tools/draw/rules/sketcher.h"
#include "tools/draw/shapes/plane.h"
#include "tools/draw/shapes/sheet.h"

namespace nonet {
namespace {

constexpr Legend kRowIndexerLegend = {
    .in_print = {{
        {"Row Indexer",
         "A cell with a small upright bar names the row in which its column holds the number of "
         "its own row."},
        {"Zeilenzeiger",
         "Ein Feld mit einem kleinen senkrechten Strich nennt die Zeile, in der seine Spalte die "
         "Nummer seiner eigenen Zeile enthält."},
        {"Index de ligne",
         "Une case marquée d’un petit trait vertical désigne la ligne où sa colonne contient le "
         "numéro de sa propre ligne."},
        {"Índice de fila",
         "Una casilla con una rayita vertical indica la fila en la que su columna contiene el "
         "número de su propia fila."},
        {"Indice di riga",
         "Una casella con un trattino verticale indica la riga in cui la sua colonna contiene il "
         "numero della sua stessa riga."},
        {"Índice de linha",
         "Uma casa com um tracinho vertical indica a linha em que a sua coluna contém o número da "
         "sua própria linha."},
    }},
    .in_terminal =
        "Row indexer: if one of these, in row r, holds v, then row v of its column holds r.",
};

constexpr Legend kColumnIndexerLegend = {
    .in_print = {{
        {"Column Indexer",
         "A cell with a small level bar names the column in which its row holds the number of its "
         "own column."},
        {"Spaltenzeiger",
         "Ein Feld mit einem kleinen waagerechten Strich nennt die Spalte, in der seine Zeile die "
         "Nummer seiner eigenen Spalte enthält."},
        {"Index de colonne",
         "Une case marquée d’un petit trait horizontal désigne la colonne où sa ligne contient le "
         "numéro de sa propre colonne."},
        {"Índice de columna",
         "Una casilla con una rayita horizontal indica la columna en la que su fila contiene el "
         "número de su propia columna."},
        {"Indice di colonna",
         "Una casella con un trattino orizzontale indica la colonna in cui la sua riga contiene il "
         "numero della sua stessa colonna."},
        {"Índice de coluna",
         "Uma casa com um tracinho horizontal indica a coluna em que a sua linha contém o número "
         "da sua própria coluna."},
    }},
    .in_terminal =
        "Column indexer: if one of these, in column c, holds v, then column v of its row holds c.",
};

constexpr Legend kBoxIndexerLegend = {
    .in_print = {{
        {"Box Indexer",
         "A cell with a small square names the place in its box that holds the number of its own "
         "place. Places count in reading order."},
        {"Blockzeiger",
         "Ein Feld mit einem kleinen Quadrat nennt den Platz in seinem Block, der die Nummer "
         "seines eigenen Platzes enthält. Gezählt wird in Leserichtung."},
        {"Index de bloc",
         "Une case marquée d’un petit carré désigne la place de son bloc qui contient le numéro de "
         "sa propre place, dans l’ordre de lecture."},
        {"Índice de bloque",
         "Una casilla con un cuadradito indica el lugar de su bloque que contiene el número de su "
         "propio lugar, en orden de lectura."},
        {"Indice di riquadro",
         "Una casella con un quadratino indica il posto del suo riquadro che contiene il numero "
         "del suo stesso posto, in ordine di lettura."},
        {"Índice de bloco",
         "Uma casa com um quadradinho indica o lugar do seu bloco que contém o número do seu "
         "próprio lugar, na ordem de leitura."},
    }},
    .in_terminal =
        "Box indexer: if one of these, the i-th of its box, holds v, then the box's v-th holds i.",
};

void DrawIndexers(std::span<const int32_t> numbers, const std::vector<Point>& emblem,
                  Sketcher& sketcher) {
  const CellList cells = CellsNumbered(numbers);
  sketcher.Shade(cells);
  for (const Cell cell : cells) {
    const Point place = sketcher.PlaceIn(cell, Corner::kBottomRight);
    Path path = {emblem, kThread, Grey(0.75)};
    for (Point& point : path.points) point = point + place;
    sketcher.Add(Layer::kThreads, std::move(path));
    sketcher.List(sketcher.geometry().NameOf(cell));
  }
}

}  // namespace

void Draw(const v1::RowIndexer& indexer, Sketcher& sketcher) {
  sketcher.Explain(kRowIndexerLegend);
  DrawIndexers(indexer.cells(), {{0, -0.09}, {0, 0.09}}, sketcher);
}

void Draw(const v1::ColumnIndexer& indexer, Sketcher& sketcher) {
  sketcher.Explain(kColumnIndexerLegend);
  DrawIndexers(indexer.cells(), {{-0.09, 0}, {0.09, 0}}, sketcher);
}

void Draw(const v1::BoxIndexer& indexer, Sketcher& sketcher) {
  sketcher.Explain(kBoxIndexerLegend);
  DrawIndexers(indexer.cells(), SquareAround({}, 0.14), sketcher);
}

}  // namespace nonet
