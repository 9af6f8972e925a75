// The translations are model-written, and no native speaker has reviewed them.

#include "tools/draw/wording.h"

#include <array>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "tools/io/text/printable.h"

namespace nonet {
namespace {

constexpr Wording kEnglish = {
    .code = "en",
    .subtitle = "$0 puzzles with answers",
    .guarantee = "Every puzzle in this book has exactly one solution.",
    .contents = "Contents",
    .how_to_play = "How to Play",
    .answers = "Answers",
    .answers_note = "The given digits are in bold.",
    .notes = "Notes",
    .one_puzzle = "Puzzle $0",
    .puzzle_range = "Puzzles $0–$1",
    .answer_page = "Answer p. $0",
    .puzzle_page = "p. $0",
    .combinations = "Cage Combinations",
    .cell_count = "$0 cells",
    .levels = {{{"Easy", "Look for the only place where a digit can go."},
                {"Moderate", "Look also at what each cell can still hold."},
                {"Hard", "Pencil marks help: look for pairs, triples and other patterns."},
                {"Very Hard", "Follow chains of consequences from cell to cell."},
                {"Evil", "You may have to try a digit and see where it leads."}}},
    .basic_rule =
        "Fill the grid so that every row, every column and every box with a heavy border holds "
        "each digit exactly once.",
    .symbols = "A $0×$0 grid uses $1.",
    .letter_values = "Letters are digits too: A is 10, B is 11, and so on.",
    .killer = {"Killer",
               "Dashed lines mark cages. The digits in a cage add up to the small number in its "
               "corner, and no digit repeats in a cage."},
    .jigsaw = {"Jigsaw",
               "Irregular regions with heavy borders take the place of the boxes. Each holds every "
               "digit once."},
    .diagonals = {"Diagonal", "Each marked diagonal also holds every digit once."},
    .windows = {"Windoku", "Each shaded window also holds every digit once."},
    .anti_knight = {"Anti-Knight",
                    "Two cells that are a chess knight’s move apart never hold the same digit."},
    .anti_king = {"Anti-King",
                  "Two cells that touch, even at a corner, never hold the same digit."},
};

constexpr Wording kGerman = {
    .code = "de",
    .subtitle = "$0 Rätsel mit Lösungen",
    .guarantee = "Jedes Rätsel in diesem Buch hat genau eine Lösung.",
    .contents = "Inhalt",
    .how_to_play = "Spielregeln",
    .answers = "Lösungen",
    .answers_note = "Die vorgegebenen Ziffern sind fett gedruckt.",
    .notes = "Notizen",
    .one_puzzle = "Rätsel $0",
    .puzzle_range = "Rätsel $0–$1",
    .answer_page = "Lösung S. $0",
    .puzzle_page = "S. $0",
    .combinations = "Käfigkombinationen",
    .cell_count = "$0 Felder",
    .levels = {{{"Leicht", "Suchen Sie den einzigen Platz, an den eine Ziffer passt."},
                {"Mittel", "Achten Sie auch darauf, was in jedem Feld noch möglich ist."},
                {"Schwer", "Notizen helfen: Suchen Sie Paare, Drillinge und andere Muster."},
                {"Sehr schwer", "Verfolgen Sie Schlussketten von Feld zu Feld."},
                {"Teuflisch", "Manchmal müssen Sie eine Ziffer ausprobieren."}}},
    .basic_rule =
        "Füllen Sie das Gitter so, dass jede Zeile, jede Spalte und jeder fett umrandete Block "
        "jede Ziffer genau einmal enthält.",
    .symbols = "Ein $0×$0-Gitter verwendet $1.",
    .letter_values = "Auch Buchstaben sind Ziffern: A ist 10, B ist 11 und so weiter.",
    .killer = {"Killer",
               "Gestrichelte Linien umschließen Käfige. Die Ziffern eines Käfigs ergeben die "
               "kleine Zahl in seiner Ecke, und keine Ziffer kommt in einem Käfig doppelt vor."},
    .jigsaw = {"Freiform",
               "Unregelmäßige, fett umrandete Gebiete ersetzen die Blöcke. Jedes enthält jede "
               "Ziffer einmal."},
    .diagonals = {"Diagonal", "Auch jede markierte Diagonale enthält jede Ziffer einmal."},
    .windows = {"Windoku", "Auch jedes graue Fenster enthält jede Ziffer einmal."},
    .anti_knight =
        {"Anti-Springer",
         "Zwei Felder, die einen Springerzug auseinanderliegen, enthalten nie dieselbe Ziffer."},
    .anti_king =
        {"Anti-König",
         "Zwei Felder, die sich berühren, auch nur an einer Ecke, enthalten nie dieselbe Ziffer."},
};

constexpr Wording kFrench = {
    .code = "fr",
    .subtitle = "$0 grilles avec solutions",
    .guarantee = "Chaque grille de ce livre a une solution unique.",
    .contents = "Sommaire",
    .how_to_play = "Règles du jeu",
    .answers = "Solutions",
    .answers_note = "Les chiffres de départ sont en gras.",
    .notes = "Notes",
    .one_puzzle = "Grille $0",
    .puzzle_range = "Grilles $0–$1",
    .answer_page = "Solution p. $0",
    .puzzle_page = "p. $0",
    .combinations = "Combinaisons des cages",
    .cell_count = "$0 cases",
    .levels = {{{"Facile", "Cherchez la seule place possible pour un chiffre."},
                {"Moyen", "Regardez aussi ce que chaque case peut encore contenir."},
                {"Difficile", "Notez les candidats et cherchez paires, triplets et autres motifs."},
                {"Très difficile", "Suivez des chaînes de déductions de case en case."},
                {"Diabolique", "Il faudra parfois essayer un chiffre et voir où il mène."}}},
    .basic_rule =
        "Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc entouré d’un "
        "trait épais contienne chaque chiffre une seule fois.",
    .symbols = "Une grille $0×$0 utilise $1.",
    .letter_values =
        "Les lettres sont aussi des chiffres. A vaut 10, B vaut 11, et ainsi de suite.",
    .killer = {"Killer",
               "Les pointillés délimitent des cages. La somme des chiffres d’une cage est le petit "
               "nombre inscrit dans son coin, et aucun chiffre ne s’y répète."},
    .jigsaw = {"Irrégulier",
               "Des régions irrégulières au trait épais remplacent les blocs. Chacune contient "
               "chaque chiffre une fois."},
    .diagonals = {"Diagonal", "Chaque diagonale marquée contient aussi chaque chiffre une fois."},
    .windows = {"Windoku", "Chaque fenêtre grisée contient aussi chaque chiffre une fois."},
    .anti_knight =
        {"Anti-cavalier",
         "Deux cases séparées par un saut de cavalier ne contiennent jamais le même chiffre."},
    .anti_king =
        {"Anti-roi",
         "Deux cases qui se touchent, même par un coin, ne contiennent jamais le même chiffre."},
};

constexpr Wording kSpanish = {
    .code = "es",
    .subtitle = "$0 sudokus con soluciones",
    .guarantee = "Cada sudoku de este libro tiene una única solución.",
    .contents = "Índice",
    .how_to_play = "Cómo se juega",
    .answers = "Soluciones",
    .answers_note = "Las cifras iniciales están en negrita.",
    .notes = "Notas",
    .one_puzzle = "Sudoku $0",
    .puzzle_range = "Sudokus $0–$1",
    .answer_page = "Solución pág. $0",
    .puzzle_page = "pág. $0",
    .combinations = "Combinaciones de las jaulas",
    .cell_count = "$0 casillas",
    .levels = {{{"Fácil", "Busque el único lugar donde cabe una cifra."},
                {"Medio", "Fíjese también en lo que aún cabe en cada casilla."},
                {"Difícil", "Anote los candidatos y busque parejas, tríos y otros patrones."},
                {"Muy difícil", "Siga cadenas de deducciones de casilla en casilla."},
                {"Diabólico", "A veces tendrá que probar una cifra y ver adónde lleva."}}},
    .basic_rule =
        "Complete la cuadrícula de modo que cada fila, cada columna y cada bloque de borde grueso "
        "contenga cada cifra una sola vez.",
    .symbols = "Una cuadrícula de $0×$0 usa $1.",
    .letter_values = "Las letras también son cifras: A vale 10, B vale 11, y así sucesivamente.",
    .killer = {"Killer",
               "Las líneas discontinuas forman jaulas. Las cifras de una jaula suman el número "
               "pequeño de su esquina, y ninguna se repite en una jaula."},
    .jigsaw = {"Irregular",
               "Regiones irregulares de borde grueso sustituyen a los bloques. Cada una contiene "
               "cada cifra una vez."},
    .diagonals = {"Diagonal", "Cada diagonal marcada también contiene cada cifra una vez."},
    .windows = {"Windoku", "Cada ventana sombreada también contiene cada cifra una vez."},
    .anti_knight =
        {"Anticaballo",
         "Dos casillas a un salto de caballo de ajedrez nunca contienen la misma cifra."},
    .anti_king =
        {"Antirrey",
         "Dos casillas que se tocan, aunque sea por una esquina, nunca contienen la misma cifra."},
};

constexpr Wording kItalian = {
    .code = "it",
    .subtitle = "$0 schemi con soluzioni",
    .guarantee = "Ogni schema di questo libro ha una sola soluzione.",
    .contents = "Indice",
    .how_to_play = "Come si gioca",
    .answers = "Soluzioni",
    .answers_note = "Le cifre iniziali sono in grassetto.",
    .notes = "Appunti",
    .one_puzzle = "Schema $0",
    .puzzle_range = "Schemi $0–$1",
    .answer_page = "Soluzione pag. $0",
    .puzzle_page = "pag. $0",
    .combinations = "Combinazioni delle gabbie",
    .cell_count = "$0 caselle",
    .levels = {{{"Facile", "Cerca l’unico posto in cui può stare una cifra."},
                {"Medio", "Guarda anche che cosa può ancora contenere ogni casella."},
                {"Difficile", "Annota i candidati e cerca coppie, terzine e altre figure."},
                {"Molto difficile", "Segui catene di deduzioni da una casella all’altra."},
                {"Diabolico", "A volte dovrai provare una cifra e vedere dove porta."}}},
    .basic_rule =
        "Riempi la griglia in modo che ogni riga, ogni colonna e ogni riquadro dal bordo spesso "
        "contenga ogni cifra una sola volta.",
    .symbols = "Una griglia $0×$0 usa $1.",
    .letter_values = "Anche le lettere sono cifre: A vale 10, B vale 11 e così via.",
    .killer = {"Killer",
               "Le linee tratteggiate delimitano le gabbie. La somma delle cifre di una gabbia è "
               "il numerino nel suo angolo, e nessuna cifra si ripete in una gabbia."},
    .jigsaw = {"Irregolare",
               "Regioni irregolari dal bordo spesso sostituiscono i riquadri. Ognuna contiene ogni "
               "cifra una volta."},
    .diagonals = {"Diagonale", "Anche ogni diagonale evidenziata contiene ogni cifra una volta."},
    .windows = {"Windoku", "Anche ogni finestra grigia contiene ogni cifra una volta."},
    .anti_knight =
        {"Anti-cavallo",
         "Due caselle a una mossa di cavallo di distanza non contengono mai la stessa cifra."},
    .anti_king = {"Anti-re",
                  "Due caselle che si toccano, anche solo in un angolo, non contengono mai la "
                  "stessa cifra."},
};

constexpr Wording kPortuguese = {
    .code = "pt",
    .subtitle = "$0 jogos com soluções",
    .guarantee = "Cada jogo deste livro tem uma única solução.",
    .contents = "Índice",
    .how_to_play = "Como jogar",
    .answers = "Soluções",
    .answers_note = "Os algarismos iniciais estão em negrito.",
    .notes = "Notas",
    .one_puzzle = "Jogo $0",
    .puzzle_range = "Jogos $0–$1",
    .answer_page = "Solução p. $0",
    .puzzle_page = "p. $0",
    .combinations = "Combinações das gaiolas",
    .cell_count = "$0 casas",
    .levels = {{{"Fácil", "Procure o único lugar onde um algarismo cabe."},
                {"Médio", "Veja também o que ainda cabe em cada casa."},
                {"Difícil", "Anote os candidatos e procure pares, trios e outros padrões."},
                {"Muito difícil", "Siga cadeias de deduções de casa em casa."},
                {"Diabólico", "Às vezes será preciso testar um algarismo e ver aonde ele leva."}}},
    .basic_rule =
        "Preencha o diagrama de modo que cada linha, cada coluna e cada bloco de contorno grosso "
        "contenha cada algarismo uma única vez.",
    .symbols = "Um diagrama $0×$0 usa $1.",
    .letter_values = "As letras também são algarismos: A vale 10, B vale 11, e assim por diante.",
    .killer = {"Killer",
               "As linhas tracejadas formam gaiolas. Os algarismos de uma gaiola somam o número "
               "pequeno no seu canto, e nenhum se repete numa gaiola."},
    .jigsaw = {"Irregular",
               "Regiões irregulares de contorno grosso substituem os blocos. Cada uma contém cada "
               "algarismo uma vez."},
    .diagonals = {"Diagonal", "Cada diagonal marcada também contém cada algarismo uma vez."},
    .windows = {"Windoku", "Cada janela sombreada também contém cada algarismo uma vez."},
    .anti_knight = {"Anticavalo",
                    "Duas casas a um salto de cavalo de xadrez nunca contêm o mesmo algarismo."},
    .anti_king =
        {"Antirrei",
         "Duas casas que se tocam, mesmo que por um canto, nunca contêm o mesmo algarismo."},
};

constexpr std::array kLanguages = {&kEnglish, &kGerman,  &kFrench,
                                   &kSpanish, &kItalian, &kPortuguese};

}  // namespace

const Wording& English() { return kEnglish; }

absl::StatusOr<const Wording*> WordingFor(std::string_view code) {
  std::vector<std::string_view> codes;
  for (const Wording* wording : kLanguages) {
    if (absl::EqualsIgnoreCase(code, wording->code)) return wording;
    codes.push_back(wording->code);
  }
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(code), " is not one of the languages ", absl::StrJoin(codes, ", ")));
}

}  // namespace nonet
