import os
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import remote_files
from distributed import Client

import nonet
import nonet.dask


@pytest.fixture(scope="module", autouse=True)
def client():
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        yield client


@pytest.mark.parametrize("format", ["parquet", "pb"])
@pytest.mark.parametrize(
    ("count", "order"),
    [
        (50, {"grade": "easy,moderate,hard"}),
        # These have many repeats.
        (80, {"size": 4}),
        (30, {"size": 6, "grade": "easy,hard", "variant": "x"}),
    ],
)
def test_an_order_gives_the_puzzles_of_one_process(count, order, format, tmp_path):
    nonet.dask.generate(count, tmp_path, format=format, part_size=16, seed=5, **order)
    assert list(nonet.dask.read(tmp_path)) == nonet.generate(count, seed=5, **order)


def test_a_rerun_makes_only_what_is_missing(tmp_path, capsys):
    parts = nonet.dask.generate(60, tmp_path, size=4, part_size=10)
    assert "6 of 6" in capsys.readouterr().err
    before = list(nonet.dask.read(tmp_path))
    parts[2].unlink()
    with pytest.raises(nonet.InputError, match="run its job again"):
        nonet.dask.read(tmp_path)
    nonet.dask.generate(60, tmp_path, size=4, part_size=10)
    assert list(nonet.dask.read(tmp_path)) == before
    with pytest.raises(nonet.InputError, match="another job"):
        nonet.dask.generate(61, tmp_path, size=4, part_size=10)


def test_a_killed_worker_changes_nothing(client, tmp_path):
    victim = next(iter(client.run(os.getpid).values()))
    with ThreadPoolExecutor() as pool:
        job = pool.submit(
            nonet.dask.generate, 8000, tmp_path, client=client, grade="any", seed=1, part_size=200
        )
        while not job.done() and len(list(tmp_path.glob("part-*"))) < 10:
            time.sleep(0.01)
        os.kill(victim, signal.SIGKILL)
        job.result()
    assert list(nonet.dask.read(tmp_path)) == nonet.generate(8000, grade="any", seed=1)


def test_files_are_checked_and_graded_as_by_the_command(command, lines, tmp_path):
    source = tmp_path / "lines.txt"
    source.write_text("\n".join(lines))
    parts = nonet.dask.check(source, tmp_path / "checked", part_size=30)
    checked = command("check", str(source))
    assert pa.concat_tables(map(pq.read_table, parts))["verdict"].to_pylist() == [
        p.verdict for p in checked
    ]

    stamps = [part.stat().st_ino for part in parts]
    nonet.dask.check(source, tmp_path / "checked", part_size=30)
    assert [part.stat().st_ino for part in parts] == stamps
    for other in lines[1:], lines[:60]:
        source.write_text("\n".join(other))
        with pytest.raises(nonet.InputError, match="other input"):
            nonet.dask.check(source, tmp_path / "checked", part_size=30)

    assert list(nonet.dask.read(tmp_path / "checked")) == checked

    pq.write_table(pa.table({"givens": lines}), tmp_path / "table.parquet")
    parts = nonet.dask.grade(
        tmp_path / "table.parquet", tmp_path / "graded", format="pb", part_size=30
    )
    assert command("convert", *map(str, parts)) == nonet.grade(lines)


def test_a_table_keeps_its_ids_and_rules(tmp_path):
    (puzzle,) = nonet.generate(variant="x", seed=1)
    table = pa.table({"id": ["a"], "givens": [puzzle.givens], "variant": ["diagonal"]})
    pq.write_table(table, tmp_path / "table.parquet")
    nonet.dask.check(tmp_path / "table.parquet", tmp_path / "out")
    assert [(p.id, p.verdict) for p in nonet.dask.read(tmp_path / "out")] == [("a", "unique")]


def test_a_bad_puzzle_is_named(lines, tmp_path):
    pq.write_table(pa.table({"givens": [*lines[:12], "123"]}), tmp_path / "table.parquet")
    with pytest.raises(nonet.InputError, match=r"row 1 as line 2.*:14"):
        nonet.dask.check(tmp_path / "table.parquet", tmp_path / "out", part_size=10)
    with pytest.raises(nonet.InputError, match="no finished job"):
        nonet.dask.read(tmp_path / "out")


def test_a_job_of_release_1_1_goes_on(tmp_path):
    shutil.unpack_archive("tests/samples/v1.1.job.tar.gz", tmp_path, filter="data")
    stamp = (tmp_path / "part-000000.parquet").stat().st_ino
    nonet.dask.generate(4, tmp_path, grade="easy", part_size=2)
    assert (tmp_path / "part-000000.parquet").stat().st_ino == stamp
    assert [p.givens for p in nonet.dask.read(tmp_path)] == [
        p.givens for p in nonet.generate(4, grade="easy", seed=1)
    ]


def test_a_job_of_release_2_0_opens_with_its_paths(tmp_path):
    shutil.unpack_archive("tests/samples/v2.job.tar.gz", tmp_path, filter="data")
    stored = list(nonet.dask.read(tmp_path))
    assert [p.givens for p in stored] == ["1..4.4.22.4.4..1", "...2421..4313..."]
    assert [len(p.steps) for p in stored] == [8, 8]
    assert [p.solution for p in nonet.read(tmp_path)] == [nonet.solve(p.givens) for p in stored]


def test_part_of_a_job_is_never_read_as_the_whole(tmp_path):
    parts = nonet.dask.generate(6, tmp_path / "all" / "made", seed=1, part_size=3)
    parts[0].unlink()
    for folder in tmp_path / "all" / "made", tmp_path / "all":
        with pytest.raises(nonet.InputError, match="made has 1 of its 2 parts"):
            nonet.read(folder)
        with pytest.raises(nonet.InputError, match="made has 1 of its 2 parts"):
            nonet.dask.check(folder, tmp_path / "checked")


def test_workers_need_no_shared_folder(lines, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with remote_files.Server(("127.0.0.1", 0), b"key") as server:
        remote = {"storage_options": {"port": server.address[1]}}
        parts = nonet.dask.generate(40, "remote://b/made", size=4, seed=1, part_size=16, **remote)
        assert parts[0] == "remote://b/made/part-000000.parquet"
        made = list(nonet.dask.read("remote://b/made", **remote))
        assert made == nonet.generate(40, size=4, seed=1)

        server.files()["b/in.txt"] = "\n".join(lines).encode()
        inputs = ["remote://b/made", "remote://b/in.txt"]
        nonet.dask.grade(inputs, "remote://b/graded", part_size=30, **remote)
        assert list(nonet.dask.read("remote://b/graded", **remote)) == nonet.grade([*made, *lines])
        server.files()["b/in.txt"] += b"\n123"
        with pytest.raises(nonet.InputError, match=r"remote://b/in\.txt:71"):
            nonet.dask.check("remote://b/in.txt", "remote://b/checked", **remote)
    assert not os.listdir()


def test_a_place_that_the_workers_cannot_share_is_refused():
    with pytest.raises(nonet.InputError, match="must all reach"):
        nonet.dask.generate(1, "memory://b/x")
    with pytest.raises(nonet.InputError, match="nowhere://b"):
        nonet.dask.generate(1, "nowhere://b/x")


def test_a_folder_of_tables_with_lists_of_numbers_is_explained(tmp_path):
    made = nonet.generate_arrays(4, grade="hard", seed=1)
    (tmp_path / "in" / "day=2").mkdir(parents=True)
    (tmp_path / "in" / "_SUCCESS").touch()
    pq.write_table(
        pa.table({"puzzle": made.givens[:2].reshape(2, 81).tolist()}), tmp_path / "in" / "a.parquet"
    )
    pq.write_table(
        pa.table({"puzzle": made.givens[2:].tolist()}), tmp_path / "in" / "day=2" / "b.parquet"
    )
    puzzles = nonet.read(tmp_path / "in")
    assert [p.givens for p in puzzles] == [
        p.givens for p in nonet.generate(4, grade="hard", seed=1)
    ]

    (part,) = nonet.dask.explain(tmp_path / "in", tmp_path / "out")
    columns = subprocess.check_output(["nonet", "grade", *(p.givens for p in puzzles)], text=True)
    for row, steps, line in zip(
        pq.read_table(part).to_pylist(), nonet.explain(puzzles), columns.splitlines(), strict=True
    ):
        assert [step["move"] for step in row["steps"]] == [step.move for step in steps]
        assert (row["kind"], row["hardest_technique"]) == ("Classic", line.split()[-1])


def test_an_edited_column_counts_and_a_damaged_part_is_named(tmp_path):
    (part,) = nonet.dask.generate(2, tmp_path, grade="hard", seed=1)
    table = pq.read_table(part)
    givens = ["." + table["solution"][0].as_py()[1:], table["givens"][1].as_py()]
    pq.write_table(table.set_column(1, "givens", pa.array(givens)), part)
    for puzzles in list(nonet.dask.read(tmp_path)), nonet.read(part), nonet.read(tmp_path):
        assert [(p.givens, p.level) for p in puzzles] == list(
            zip(givens, ["easy", "hard"], strict=True)
        )
    part.write_bytes(part.read_bytes()[:-9])
    with pytest.raises(nonet.InputError, match="part-000000"):
        list(nonet.dask.read(tmp_path))


def test_a_rule_of_ones_own_survives_parquet(own_rule, tmp_path):
    (tmp_path / "mine.nonet").write_text(own_rule)
    nonet.dask.check(tmp_path / "mine.nonet", tmp_path / "checked")
    nonet.dask.grade(tmp_path / "checked" / "part-000000.parquet", tmp_path / "graded")
    assert list(nonet.dask.read(tmp_path / "graded")) == [nonet.grade(own_rule)]
