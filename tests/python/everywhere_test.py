"""A partly read puzzle and a stale record, given to every command, route and Python call.

Each entry of a table answers with a text. None may pass the first puzzle off as faulty or as a
plain one, and none may repeat what the second says of the puzzle that it used to be.
"""

import base64
import json
import os
import pty
import re
import subprocess
import urllib.error
import urllib.request
import warnings
from pathlib import Path

import pytest
from distributed import Client
from google.protobuf.json_format import MessageToDict, MessageToJson

import nonet
import nonet.dask

WORDS = "Digits on the orange line are prime."
PARTLY_READ = {"givens": "..343412..434321", "ruleset": WORDS, "unread": ["1 drawn line"]}

# What an entry must do with the partly read puzzle.
JUDGED = r"partly.read"
KEPT = rf"(?s)(?=.*{WORDS})(?=.*1 drawn line)"
REFUSED = r"cannot (hold|draw|describe) .*1 drawn line"

COMMANDS = [
    *[
        (f"{name} IN", JUDGED)
        for name in ["check", "solve", "candidates", "grade", "hint", "explain", "repair"]
    ],
    ("verify IN", JUDGED),
    ("verify IN --to jsonl", KEPT),
    ("describe IN", REFUSED),
    ("check --minimal IN", JUDGED),
    ("solve --count IN", JUDGED),
    ("solve --all IN", JUDGED),
    *[
        (f"{name} IN --to jsonl", KEPT)
        for name in [
            "check",
            "solve",
            "candidates",
            "grade",
            "hint",
            "explain",
            "repair",
            "convert",
            "dedupe",
        ]
    ],
    *[(f"{name} IN --to csv", KEPT) for name in ["check", "grade", "repair", "convert", "dedupe"]],
    ("grade --level-only IN --to csv", KEPT),
    *[(f"convert IN --to {name}", KEPT) for name in ["line", "grid", "textproto"]],
    *[(f"convert IN --to {name}", REFUSED) for name in ["fpuzzles", "fpuzzles-url", "sudokupad"]],
    ("render IN -o out.svg", REFUSED),
    ("render IN --solution -o out.svg", JUDGED),
    ("site IN -o out", REFUSED),
    ("book --input IN --printer home --proof-report -o out.pdf", JUDGED),
    ("play IN", JUDGED),
]
COMMANDS_WITHOUT_PUZZLES = {"rules", "generate", "cage", "feed", "serve"}

BOOK = {"printer": "PRINTER_HOME", "sections": [{"input": "book.pb"}]}
ROUTES = [
    *[
        (name, lambda p: {"puzzle": p}, JUDGED)
        for name in ["check", "solve", "candidates", "grade", "hint", "explain", "repair"]
    ],
    ("verify", lambda p: {"puzzle": p}, JUDGED),
    ("check-batch", lambda p: {"puzzles": [p]}, JUDGED),
    ("dedupe", lambda p: {"puzzles": [p]}, KEPT),
    ("describe", lambda p: {"puzzle": p}, REFUSED),
    ("render", lambda p: {"puzzle": p}, REFUSED),
    ("render", lambda p: {"puzzle": p, "solution": True}, JUDGED),
    ("read", lambda p: {"content": base64.b64encode(json.dumps(p).encode()).decode()}, KEPT),
    ("write", lambda p: {"puzzles": [p], "format": "csv"}, KEPT),
    ("write", lambda p: {"puzzles": [p], "format": "sudokupad"}, REFUSED),
    ("book", lambda p: {"puzzles": [p], "spec": BOOK}, JUDGED),
]
# A board and a list of clues have only the clues that were read.
ROUTES_WITHOUT_RESULTS = {
    "generate",
    "cage",
    "rules",
    "board",
    "clues",
    "rooms/open",
    "rooms/join",
    "rooms/visit",
}


def on_a_cluster(job):
    def run(puzzle):
        Path("in.jsonl").write_text(json.dumps(puzzle))
        with Client(processes=False, n_workers=1, dashboard_address=None):
            job("in.jsonl", "parts", progress=False)
        return list(nonet.dask.read("parts"))

    return run


CALLS = [
    *[
        (name, getattr(nonet, name), JUDGED)
        for name in ["check", "solve", "candidates", "grade", "hint", "explain", "repair"]
    ],
    *[
        (name, lambda p, name=name: getattr(nonet, name)([p]), JUDGED)
        for name in ["check", "solve", "candidates", "grade", "repair"]
    ],
    ("read", lambda p: nonet.read(json.dumps(p).encode()), KEPT),
    ("write", lambda p: nonet.write(p, format="csv"), KEPT),
    ("write", lambda p: nonet.write(p, format="fpuzzles"), REFUSED),
    ("render", nonet.render, REFUSED),
    ("describe", nonet.describe, REFUSED),
    ("verify", nonet.verify, JUDGED),
    ("dedupe", nonet.dedupe, KEPT),
    ("dask.explain", on_a_cluster(nonet.dask.explain), JUDGED),
    ("dask.check", on_a_cluster(nonet.dask.check), JUDGED),
    ("dask.grade", on_a_cluster(nonet.dask.grade), JUDGED),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture(scope="module")
def server():
    arguments = ["nonet", "serve", "--http", "0", "--grpc", "off", "--seed", "1"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        yield "http://" + process.stdout.readline().split()[1]
        process.terminate()


@pytest.fixture(scope="module", params=["generated", "own id", "no id"])
def stale(request):
    """An evil puzzle's record, with all but four cells given since. Also what may not be shown."""
    (made,) = nonet.generate(1, grade="evil", seed=3)
    record = MessageToDict(made)
    record["givens"] = "...." + made.solution[4:]
    forbidden = rf"(?i)evil|{re.escape(str(made.grade.rating))}\b|{made.id}"
    if request.param != "generated":
        del record["origin"], record["id"]
    if request.param == "own id":
        record["id"] = "0123456789abcdef" * 2
    return record, forbidden


def on_a_terminal(arguments):
    ours, theirs = pty.openpty()
    with subprocess.Popen(arguments, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        screen = os.read(ours, 1 << 16)
        process.kill()
    os.close(ours)
    return process.returncode, screen.decode(errors="replace")


def run_command(line, puzzle):
    Path("in.jsonl").write_text(json.dumps(puzzle))
    arguments = ["nonet", *line.replace("IN", "in.jsonl").split()]
    if line.startswith("play"):
        status, text = on_a_terminal(arguments)
    else:
        result = subprocess.run(arguments, capture_output=True, text=True)
        status, text = result.returncode, result.stdout + result.stderr
    for path in [*Path().glob("out/*.html"), *Path().glob("out.*.csv")]:
        text += path.read_text()
    for path in Path().glob("out.pb"):
        text += text_of(list(nonet.PuzzleSet.FromString(path.read_bytes()).puzzles))
    for path in Path().glob("state/nonet/games/*.game"):
        text += path.read_bytes().decode(errors="replace")
    return status, text


def fetch(url, body=None):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        return opener.open(url, body and json.dumps(body).encode()).read().decode()
    except urllib.error.HTTPError as error:
        return error.read().decode()


def call_route(server, name, body):
    text = fetch(f"{server}/v1/{name}", body)
    answer = json.loads(text) if text.startswith("{") else {}
    if "content" in answer:
        return base64.b64decode(answer["content"]).decode()
    return json.dumps(answer["puzzles"]) if "interior" in answer else text


def text_of(result):
    if isinstance(result, list):
        return "\n".join(map(text_of, result))
    return MessageToJson(result) if isinstance(result, nonet.Puzzle) else str(result)


def call_python(call, puzzle):
    with warnings.catch_warnings(action="ignore"):
        try:
            return text_of(call(puzzle))
        except nonet.InputError as error:
            return str(error)


def expect_no_false_verdict(text, expected):
    assert re.search(expected, text, re.IGNORECASE), text
    assert not re.search(r"(?i)multiple|\d{16}", text), text


def expect_nothing_stale(text, stale):
    record, forbidden = stale
    assert not re.search(forbidden, text), text
    assert not re.search(r"(?i)error|cannot", text), text
    if "id" in record and "origin" not in record:
        assert set(re.findall(r"\b(?!\d+\b)[0-9a-f]{32}\b", text)) <= {record["id"]}, text


@pytest.mark.parametrize(("line", "expected"), COMMANDS)
def test_a_command_on_a_partly_read_puzzle(line, expected):
    status, text = run_command(line, PARTLY_READ)
    expect_no_false_verdict(text, expected)
    only_copies = expected == KEPT and line.split()[0] in ("convert", "dedupe")
    assert line.startswith("play") or status == (0 if only_copies else 2)


@pytest.mark.parametrize("line", [line for line, _ in COMMANDS])
def test_a_command_on_a_stale_record(line, stale):
    status, text = run_command(line, stale[0])
    expect_nothing_stale(text, stale)
    assert line.startswith("play") or status == 0


@pytest.mark.parametrize(("name", "body_of", "expected"), ROUTES)
def test_a_route(server, stale, name, body_of, expected):
    expect_no_false_verdict(call_route(server, name, body_of(PARTLY_READ)), expected)
    expect_nothing_stale(call_route(server, name, body_of(stale[0])), stale)


@pytest.mark.parametrize(("name", "call", "expected"), CALLS)
def test_a_call_on_a_partly_read_puzzle(name, call, expected):
    expect_no_false_verdict(call_python(call, PARTLY_READ), expected)


@pytest.mark.parametrize(("name", "call"), [entry[:2] for entry in CALLS])
def test_a_call_on_a_stale_record(name, call, stale):
    expect_nothing_stale(call_python(call, stale[0]), stale)


def test_the_tables_lack_nothing(server):
    commands = subprocess.check_output(["nonet", "--list-commands"], text=True).split()
    assert set(commands) == {line.split()[0] for line, _ in COMMANDS} | COMMANDS_WITHOUT_PUZZLES
    paths = json.loads(fetch(f"{server}/openapi.json"))["paths"]
    posts = {path.removeprefix("/v1/") for path in paths if "post" in paths[path]}
    assert posts == {name for name, *_ in ROUTES} | ROUTES_WITHOUT_RESULTS
    calls = {name for name in nonet.__all__ if name.islower() and callable(getattr(nonet, name))}
    assert calls - {"generate", "generate_arrays", "rules", "cage", "id_of"} <= {
        name for name, *_ in CALLS
    }


def test_as_read_judges_what_was_read_and_binds_no_later_run(server):
    status, text = run_command("check --as-read IN", PARTLY_READ)
    assert status == 1
    assert text.startswith("..343412..434321\tmultiple\tsolutions=")
    _, text = run_command("check --as-read IN --to jsonl", PARTLY_READ)
    _, again = run_command("convert IN --to csv", json.loads(text.splitlines()[0]))
    assert ",partly-read," in again
    asked = {"puzzle": {**PARTLY_READ, "asRead": True}}
    assert "VERDICT_MULTIPLE" in call_route(server, "check", asked)
    with pytest.warns(match="1 drawn line"):
        assert nonet.check(PARTLY_READ, as_read=True).verdict == "multiple"
    with warnings.catch_warnings(action="ignore"):
        assert nonet.write(PARTLY_READ, as_read=True) == "..343412..434321\n"
        assert nonet.render(PARTLY_READ, as_read=True).startswith(b"<?xml")


def test_results_that_hold_are_passed_on_as_they_are():
    (made,) = nonet.generate(1, grade="hard", seed=1)
    made.ClearField("id")
    made = nonet.check(made, count=5, minimal=True)
    made.steps.extend(nonet.explain(made))
    assert nonet.read(nonet.write(made, format="pb")) == [made]
