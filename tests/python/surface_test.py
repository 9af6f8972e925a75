"""The commands, HTTP, gRPC and Python give the same results for the same cases."""

import json
import subprocess
import urllib.request

import grpc
import pytest
from google.protobuf.json_format import MessageToDict, MessageToJson, ParseDict

import nonet
from nonet.proto import service_pb2, service_pb2_grpc

SOUND = "1..4.4.22.4.4..1"
TWO_WAYS = "..343412..434321"
(HARD,) = nonet.generate(grade="hard", seed=1)
(KILLER,) = nonet.generate(variant="killer,thermo", size=6, seed=1)
RULE = "rule falling\n  shape line\n  neighbours a > b\nfalling r1c1 r1c2\n"
(OWN,) = nonet.read(f"givens {TWO_WAYS}\n{RULE}".encode())

UNIQUE = [nonet.Puzzle(givens=HARD.givens), KILLER, OWN]
FAULTY = [nonet.Puzzle(givens=givens) for givens in (TWO_WAYS, "12....3.......4.", "11" + 14 * ".")]


@pytest.fixture(scope="module")
def service():
    """Gives the answers to a request, over HTTP and over gRPC."""
    arguments = [
        "nonet",
        "serve",
        "--http",
        "0",
        "--grpc",
        "0",
        "--seed",
        "1",
        "--time-limit",
        "80",
    ]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        http, address = (process.stdout.readline().split()[1] for _ in range(2))
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
            stub = service_pb2_grpc.PuzzleServiceStub(channel)

            def ask(name, **fields):
                request = getattr(service_pb2, f"{name}Request")(**fields)
                answer = getattr(stub, name)(request)
                if name == "Generate":
                    (answer,) = answer
                body = MessageToJson(request).encode()
                text = opener.open(f"http://{http}/v1/{name.lower()}", body).read()
                assert ParseDict(json.loads(text), type(answer)()) == answer
                return answer

            ask.post = lambda route, body: json.load(
                opener.open(f"http://{http}/v1/{route}", json.dumps(body).encode())
            )
            yield ask
        process.terminate()


def output_of(*arguments, puzzle=None):
    text = puzzle and MessageToJson(puzzle, indent=None)
    return subprocess.run(
        ["nonet", *arguments], input=text or "", capture_output=True, text=True
    ).stdout


@pytest.fixture
def record(command):
    return lambda puzzle, *arguments: command(*arguments, text=json.dumps(MessageToDict(puzzle)))[0]


@pytest.mark.parametrize("puzzle", UNIQUE + FAULTY)
@pytest.mark.parametrize(
    ("name", "flags", "fields", "options"),
    [
        ("check", [], {}, {}),
        (
            "check",
            ["--why", "--minimal"],
            {"why": True, "minimality": True},
            {"why": True, "minimal": True},
        ),
        ("grade", [], {}, {}),
        ("repair", [], {}, {}),
        ("repair", ["--add", "kropki"], {"add": ["kropki"]}, {"add": "kropki"}),
        ("repair", ["--minimal"], {"minimal": True}, {"minimal": True}),
        ("verify", [], {}, {}),
    ],
)
def test_a_record(service, record, puzzle, name, flags, fields, options):
    results = [
        record(puzzle, name, *flags),
        service(name.title(), puzzle=puzzle, **fields).puzzle,
        getattr(nonet, name)(puzzle, **options),
        getattr(nonet, name)([puzzle], **options)[0],
    ]
    assert results == [results[0]] * 4


@pytest.mark.parametrize("puzzle", UNIQUE)
def test_steps(service, record, puzzle):
    for name, flags, options in [
        ("hint", ["--all"], {"all": True}),
        ("hint", ["--to-next-digit", "--as-graded"], {"to_next_digit": True, "as_graded": True}),
        ("explain", [], {}),
        ("explain", ["--short", "--language", "de"], {"short": True, "language": "de"}),
    ]:
        expected = record(puzzle, name, *flags)
        assert service(name.title(), puzzle=puzzle, **options).puzzle == expected
        moves = [step.move for step in expected.steps if not step.depth]
        for steps in (
            getattr(nonet, name)(puzzle, **options),
            getattr(nonet, name)([puzzle], **options)[0],
        ):
            assert [step.move for step in steps if not step.depth] == moves


@pytest.mark.parametrize("puzzle", UNIQUE + FAULTY)
def test_texts(service, record, puzzle):
    description = service("Describe", puzzle=puzzle, language="fr").description
    assert output_of("describe", "--language", "fr", puzzle=puzzle) == description + "\n"
    assert nonet.describe(puzzle, language="fr") == description

    solutions = sorted(service("Solve", puzzle=puzzle, all=True).solutions)
    assert sorted(output_of("solve", "--all", puzzle=puzzle).split()) == (solutions or ["-"])
    assert sorted(nonet.solve(puzzle, all=True)) == solutions

    found = service("Candidates", puzzle=puzzle).puzzle.candidates
    assert record(puzzle, "candidates").candidates == found
    assert nonet.candidates(puzzle) == list(found.cells)


def test_entries(service, record):
    puzzle, entries = nonet.Puzzle(givens=SOUND), "1324............"
    verified = service("Verify", puzzle=puzzle, entries=entries).puzzle
    assert (
        verified == record(puzzle, "verify", "--entries", entries) == nonet.verify(SOUND, entries)
    )
    assert (verified.outcome, verified.verification.wrong_cells) == ("mistaken", [1, 2])


def test_an_order(service, command):
    made = nonet.generate(3, grade="hard", seed=7)
    assert command("generate", "-n", "3", "--grade", "hard", "--seed", "7") == made
    order = {"count": 3, "seed": 7, "graded": True}
    assert list(service("Generate", **order, options={"levels": ["LEVEL_HARD"]}).puzzles) == made
    answer = service.post("generate", {**order, "options": {"levels": ["hard"]}})
    assert answer["puzzles"] == list(map(MessageToDict, made))


def test_repeats(service, command, tmp_path):
    lines = [SOUND, TWO_WAYS, SOUND.translate(str.maketrans("12", "21"))]
    kept = nonet.dedupe(lines)
    assert [puzzle.id for puzzle in kept] == nonet.id_of(lines[:2]) == nonet.id_of(lines[:0:-1])
    assert command("dedupe", *lines) == kept
    assert list(service("Dedupe", puzzles=[{"givens": line} for line in lines]).puzzles) == kept

    ledger = tmp_path / "used.db"
    first = nonet.generate(2, seed=1, ledger=ledger)
    assert nonet.dedupe([*first, SOUND], ledger=ledger) == kept[:1]
    assert command("dedupe", "--ledger", str(ledger), *lines) == kept[1:]
    assert not {p.id for p in first} & {p.id for p in nonet.generate(2, seed=1, ledger=ledger)}


def test_cages_and_the_rulebook(service):
    sets = [
        list(found.digits)
        for found in service("Cage", sum=15, cells=3, excluded=[9], included=[4]).sets
    ]
    assert nonet.cage(15, 3, [9], included=[4]) == sets == [[3, 4, 8], [4, 5, 6]]
    assert output_of("cage", "15", "3", "9", "--include", "4") == "3 4 8\n4 5 6\n"
    kinds = [(kind.name, kind.form, kind.rule) for kind in service("Rules").kinds]
    assert [(kind.name, kind.form, kind.rule) for kind in nonet.rules()] == kinds
    assert [tuple(line.split("\t")) for line in output_of("rules").splitlines()] == kinds


def test_errors_name_pythons_own_arguments(tmp_path):
    with pytest.raises(nonet.InputError, match="choose one with `format`"):
        nonet.write(SOUND, tmp_path / "puzzle.xyz")
