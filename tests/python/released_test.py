"""What release 1.1 promised to Python programs, with the answers that it gave."""

import inspect
import typing

import numpy as np
import pytest

import nonet
import nonet.dask

SMALL = "1..4.4.22.4.4..1"
TWO_WAYS = "..343412..434321"
SEVEN = ".....2364...76.........82.....92.4.8.3.6.4.9.8.9.75.....48.........36...6725....."
LIMITS = {"threads": 1, "budget": 10**9, "time_limit": 60}


@pytest.mark.parametrize(
    ("call", "keywords"),
    [
        (nonet.check, "count minimal"),
        (nonet.hint, "technique"),
        (nonet.write, "format overwrite"),
        (nonet.render, "format width solution marks theme symbols overwrite"),
        (nonet.dask.generate, "client format part_size progress"),
        (nonet.dask.check, "client format part_size budget progress"),
        (nonet.dask.grade, "client format part_size budget progress"),
    ],
)
def test_keywords_are_still_there(call, keywords):
    parameters = inspect.signature(call).parameters
    names = set(parameters)
    if "options" in parameters:
        names |= typing.get_args(parameters["options"].annotation)[0].__annotations__.keys()
    assert set(keywords.split()) <= names


def test_calls_on_one_puzzle():
    checked = nonet.check(TWO_WAYS, count=5, **LIMITS)
    assert (checked.verdict, checked.is_unique, checked.solution_count.count) == (
        "multiple",
        False,
        2,
    )
    assert nonet.solve(SMALL, **LIMITS) == "1234341221434321"
    assert nonet.candidates(TWO_WAYS, **LIMITS)[:3] == ["12", "12", "3"]
    graded = nonet.grade(SEVEN, **LIMITS)
    assert (graded.level, graded.grade.rating, graded.grade.effort) == ("easy", 1.5, 1.1)
    assert nonet.repair(TWO_WAYS, **LIMITS).givens == "1.343412..434321"
    assert nonet.hint(SMALL, **LIMITS).placements
    assert len(nonet.explain(SMALL, **LIMITS)) == 8
    with pytest.raises(nonet.InputError):
        nonet.solve(TWO_WAYS)
    assert issubclass(nonet.InputError, ValueError)
    assert issubclass(nonet.LimitError, Exception)


def test_generating_reading_and_writing():
    (made,) = nonet.generate(1, seed=7, generator_version=1)
    assert made.givens == SEVEN
    assert nonet.write(made) == SEVEN + "\n"
    options = {"format": "line", "alphabet": "1-9", "boxes": "3x3", "marks_as_clues": False}
    assert nonet.read(SEVEN.encode(), **options)[0].givens == SEVEN
    assert nonet.render(made).startswith(b"<?xml")


def test_batches():
    made = nonet.generate_arrays(2, grade="any", seed=7)
    checks, grades = nonet.check(made.givens), nonet.grade(made.givens)
    assert list(checks.verdicts) == ["unique", "unique"]
    assert checks.is_unique.all()
    assert np.array_equal(checks.solutions, made.solutions)
    assert (grades.levels[0], grades.ratings[0], grades.efforts[0]) == ("easy", 1.5, 1.1)
    assert (grades.guess_depths[0], grades.guesses[0], grades.is_lower_bound[0]) == (0, 0, False)
    assert nonet.candidates(made.givens).shape == (2, 9, 9, 9)
    assert np.array_equal(nonet.repair(made.givens), made.givens)
