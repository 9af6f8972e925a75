import re

import pytest

import nonet

LANGUAGES = ["en", "de", "fr", "es", "it", "pt"]
# A clue for each form that the notation has.
CLUES = {
    "NUMBER": "5",
    "DIGITS": "1 2",
    "CELLS > CELLS": "r5c4 > r5c5 r6c5",
    "CELLS = CELLS ...": "r5c4 r5c5 = r7c1 r7c2",
    "CELL DIRECTION": "r1c4 down",
    "CELLS = CELLS": "r5c4 r5c5 = r7c1 r7c2",
    "CELL CELL": "r5c4 r5c5",
    "CELLS": "r5c4 r5c5 r6c5",
    "CELL": "r5c4",
}
SPECIAL = {
    "little-killer": "little-killer 20 r1c4 down-right",
    "magic-square": "magic-square " + " ".join(f"r{r}c{c}" for r in "456" for c in "456"),
    **{name: f"{name} 2 r5c4 r5c5" for name in ("difference-cage", "quotient-cage")},
    "battenburg": "battenburg r5c4 r5c5 r6c4 r6c5",
    "anti-diagonal": "anti-diagonal r1c1 down-right",
}


def statement_of(kind):
    form = re.sub(r"\[.*?\]", "", kind.form)
    for placeholder, text in CLUES.items():
        form = form.replace(placeholder, text)
    return SPECIAL.get(kind.name, form)


@pytest.mark.parametrize("kind", nonet.rules(), ids=lambda kind: kind.name)
def test_every_kind_is_described_with_its_cells_and_numbers(kind):
    statement = statement_of(kind)
    texts = [nonet.describe(f"size 9\n{statement}", language=code) for code in LANGUAGES]
    assert len(set(texts)) == len(LANGUAGES)
    for text in texts:
        rules = text.splitlines()[3:-1]
        assert rules
        assert not re.search(r"[${}]", text)
        assert set(re.findall(r"\b(?:r\dc\d|\d+)\b", statement)) <= set(
            re.findall(r"\w+", " ".join(rules))
        )


def test_a_whole_description():
    puzzle = (
        "title Small\nsize 4\nregions none\ngiven 4 r1c4\ngreater-than r2c1 r2c2\nthermo r3c3 r3c2"
    )
    assert nonet.describe(puzzle).splitlines() == [
        "Small",
        "Fill the grid so that every row and every column holds each digit exactly once. "
        "A 4×4 grid uses 1–4.",  # noqa: RUF001
        "Rows are numbered from the top, and columns from the left: "
        "r2c3 is the cell in row 2 and column 3.",
        "Latin Square: There are no boxes: only the rows and columns count.",
        "Greater Than: Each sign between two cells points at the smaller digit.",
        "- From r2c1, pointing at r2c2.",
        "Thermo: Digits rise along each thermometer, starting from its bulb.",
        "- Bulb in r3c3, and then r3c2.",
        "The given digits, row by row:",
        "- r1c4 = 4.",
    ]


def test_it_gives_nothing_of_the_answer():
    (puzzle,) = nonet.generate(variant="killer", seed=1, grade="easy")
    bare = nonet.Puzzle(size=9, givens=puzzle.givens, cages=puzzle.cages)
    puzzle.progress.entries = puzzle.solution
    assert nonet.describe(puzzle) == nonet.describe(bare)


@pytest.mark.parametrize(
    ("clues", "words"),
    [
        ("maximum r1c1\nmaximum r1c2", "In r1c1, with arrowheads on the sides next to r2c1."),
        ("clone r1c1 = r2c3\nclone r4c4 = r3c2", "- Label B. Group 1, in this order: r4c4."),
        ("same-values r1c1 r1c2 = r3c3 r3c4", "- Group 1: r1c1, r1c2. Group 2: r3c3, r3c4."),
        ("arrow r1c2 r1c1 > r2c1 r3c1 r4c1", "This oval is an exception"),
        ("rule up\n shape line\n neighbours a < b\nup r1c1 r1c2", "a is an earlier digit"),
    ],
)
def test_what_a_picture_would_show_is_said(clues, words):
    assert words in nonet.describe(f"size 9\n{clues}")
