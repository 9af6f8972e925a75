import io
import itertools
import random

import numpy as np
import pyarrow.parquet as pq
import pytest

import nonet

SOUND = "1..4.4.22.4.4..1"
SOLUTION = "1234341221434321"


def is_sudoku(grid):
    rows = [grid[4 * row : 4 * row + 4] for row in range(4)]
    boxes = [rows[r][c : c + 2] + rows[r + 1][c : c + 2] for r in (0, 2) for c in (0, 2)]
    return all(len(set(house)) == 4 for house in [*zip(*rows, strict=True), *boxes])


def test_outcomes_agree_with_a_list_of_all_grids():
    rows = ["".join(row) for row in itertools.permutations("1234")]
    grids = [
        grid
        for top in rows
        for rest in itertools.product(rows, repeat=3)
        if is_sudoku(grid := top + "".join(rest))
    ]
    assert len(grids) == 288

    def having(*parts):
        return [
            g for g in grids if all(s in (".", d) for p in parts for s, d in zip(p, g, strict=True))
        ]

    chance = random.Random(1)
    seen = set()
    for _ in range(400):
        grid = chance.choice(grids)
        givens, entries = (
            "".join(d if chance.random() < share else "." for d in grid)
            for share in (0.4, chance.choice([0.4, 1]))
        )
        entries = "".join(chance.choice("1234") if chance.random() < 0.05 else d for d in entries)
        result = nonet.verify(givens, entries)
        is_full = all(pair != (".", ".") for pair in zip(givens, entries, strict=True))
        assert result.outcome == (
            ("solved" if is_full else "sound") if having(givens, entries) else "mistaken"
        )
        wrong = "".join(
            d if i in result.verification.wrong_cells else "." for i, d in enumerate(entries)
        )
        assert bool(having(givens, wrong)) == (result.outcome != "mistaken")
        assert not result.solution
        seen.add((result.outcome, result.verification.verdict))
    assert len(seen) == 6


def test_the_rules_that_are_broken_are_named():
    result = nonet.verify(f"givens {SOUND}\nthermo r1c2 r1c3", "1334............")
    broken = [(clue.kind, clue.place) for clue in result.verification.broken]
    assert broken == [("row", "r1c1"), ("thermometer", "r1c2")]


def test_a_wrong_grid_as_the_solution_is_mistaken():
    answered = {"givens": SOUND, "solution": "1234341221434312"}
    with pytest.warns(match="stored solution is wrong"):
        checked = nonet.check(answered)
    for puzzle in answered, checked:
        assert nonet.verify(puzzle).verification.wrong_cells == [14, 15]
    assert nonet.verify({"givens": SOUND, "solution": SOLUTION}).outcome == "solved"


def test_the_answer_key_is_no_attempt():
    assert nonet.verify(nonet.check(SOUND)).outcome == "sound"
    claimed = {"givens": SOUND, "solution": SOLUTION}
    assert [p.outcome for p in nonet.verify([claimed] * 2, [None, ""])] == ["sound", "sound"]
    with pytest.raises(nonet.InputError, match="entries: they are a string or numbers"):
        nonet.verify(SOUND, nonet.check(SOUND))


@pytest.mark.parametrize(
    "answer",
    [
        SOLUTION + "\n",
        "1234 3412 2143 4321",
        "1 2|3 4\n3 4|1 2\n---+---\n2 1|4 3\n4 3|2 1",
        "[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]",
        [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]],
    ],
)
def test_an_answer_may_be_laid_out(answer):
    assert nonet.verify(SOUND, answer).outcome == "solved"


def test_overlapping_grids_may_be_answered_with_their_gaps():
    (puzzle,) = nonet.generate(variant="twin", seed=1)
    corners = [(grid.row, grid.column) for grid in puzzle.grids]
    height, width = (9 + max(part) for part in zip(*corners, strict=True))
    digits = iter(puzzle.solution)
    rows = [
        "".join(
            next(digits) if any(0 <= r - y < 9 and 0 <= c - x < 9 for y, x in corners) else "."
            for c in range(width)
        )
        for r in range(height)
    ]
    assert nonet.verify(puzzle, "\n".join(rows)).outcome == "solved"


def test_every_answer_of_a_batch_gets_a_score():
    with pytest.raises(nonet.InputError, match="entries: 3 cells"):
        nonet.verify(SOUND, "123")
    with pytest.warns(match=r"2 of the answers cannot be read.*puzzles\[1\]"):
        results = nonet.verify([SOUND] * 3, [SOLUTION, "123", "I give up"])
    assert [result.outcome for result in results] == ["solved", "mistaken", "mistaken"]
    made = nonet.generate_arrays(3, seed=1)
    answers = made.solutions.astype(int)
    answers[1, 0, 0], answers[2, 0, 0] = 10, -1
    assert list(nonet.verify(made.givens, answers).outcomes) == ["solved", "mistaken", "mistaken"]


def test_entries_are_in_the_puzzles_alphabet():
    table = f"puzzle,entries\n{SOUND},{SOLUTION}".translate(str.maketrans("1234", "ABCD"))
    assert nonet.verify(nonet.read(table.encode(), alphabet="ABCD"))[0].outcome == "solved"


@pytest.mark.parametrize("column", ["entries", "prediction", "any_name"])
def test_a_column_that_is_added_to_parquet_is_judged(column, tmp_path):
    puzzles = nonet.generate(2, variant="thermo", size=6, seed=1)
    table = pq.read_table(io.BytesIO(nonet.write(puzzles, format="parquet")))
    answers = [[puzzles[0].solution] * 2]
    pq.write_table(table.append_column(column, answers), tmp_path / "answers.parquet")
    results = nonet.verify(nonet.read(tmp_path / "answers.parquet"))
    assert [result.outcome for result in results] == ["solved", "mistaken"]
    assert [result.constraints for result in results] == [p.constraints for p in puzzles]


def test_an_outcome_does_not_outlive_its_entries():
    result = nonet.verify(SOUND, "13..............")
    result.progress.entries = "12.............."
    assert nonet.check(result).outcome == "sound"


def test_arrays_agree_with_records(lines):
    givens = np.array([[int(symbol) for symbol in line.replace(".", "0")] for line in lines])
    entries = nonet.check(nonet.repair(givens)).solutions
    entries[::3, 40] = entries[::3, 40] % 9 + 1
    entries[1::3, :30] = 0
    batch = nonet.verify(givens, entries)
    records = nonet.verify(lines, entries)
    assert list(batch.outcomes) == [record.outcome for record in records]
    assert set(batch.outcomes) == {"solved", "sound", "mistaken", "unjudged"}
    assert [list(np.flatnonzero(row)) for row in batch.is_wrong] == [
        record.verification.wrong_cells for record in records
    ]
    with pytest.raises(nonet.InputError, match="entries: there are 2 for 70"):
        nonet.verify(givens, entries[:2])


@pytest.mark.parametrize("column", ["entries", "answer", "response", "model_output"])
def test_an_answer_beside_the_solution_is_what_is_judged(column):
    rows = [f"puzzle,solution,{column}"]
    rows += [f"{SOUND},1234341221434321,{answer}" for answer in ("1234341221434312", "")]
    rows += [f"{SOUND},{SOLUTION}"]
    puzzles = nonet.read("\n".join(rows).encode())
    assert [puzzle.outcome for puzzle in nonet.verify(puzzles)] == ["mistaken", "sound", "sound"]
