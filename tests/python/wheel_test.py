import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import nonet

PACKAGE = Path(nonet.__file__).parent


def output_of(*arguments, **options):
    return subprocess.check_output(arguments, text=True, **options)


def test_the_examples_of_the_manual_run(tmp_path):
    pages = Path("docs/guides/service.md").read_text() + Path("docs/python.md").read_text()
    blocks = re.findall(r"```python\n(.*?)```", pages, re.DOTALL)
    (tmp_path / "examples.py").write_text("\n".join(blocks))
    assert "<Checks: 999 unique, 1 multiple>" in output_of(
        sys.executable, "examples.py", cwd=tmp_path
    )


def test_it_is_of_the_release_and_platform_that_it_claims():
    assert output_of("nonet", "--version").split()[1] == nonet.__version__
    (wheel,) = Path("tools/python").glob("*.whl")
    verdict = " ".join(output_of(sys.executable, "-m", "auditwheel", "show", wheel).split())
    assert int(re.search(r'platform tag: "manylinux_2_(\d+)_x86_64', verdict)[1]) <= 28


def test_it_takes_only_glibc_from_outside():
    paths = re.findall(r"=> (\S+)", output_of("ldd", PACKAGE / "_native.abi3.so"))
    outside = {Path(path).name.split(".")[0] for path in paths if not path.startswith(str(PACKAGE))}
    assert outside <= {"libc", "libm", "libdl", "librt", "libpthread", "libresolv"}


def test_it_exports_no_cpp_symbol():
    def symbols(*files):
        return output_of("nm", "--dynamic", "--defined-only", "--just-symbols", *files).split()

    assert symbols(PACKAGE / "_native.abi3.so") == ["PyInit__native"]
    assert not [name for name in symbols(*PACKAGE.glob("lib/*")) if name.startswith("_Z")]


@pytest.mark.parametrize("imports", ["nonet, grpc, pyarrow", "grpc, pyarrow, nonet"])
def test_it_lives_beside_grpc_and_a_callers_own_messages(imports, tmp_path):
    protoc = "../com_google_protobuf/protoc"
    output_of(protoc, f"--python_out={tmp_path}", "proto/puzzle.proto", "proto/constraint.proto")
    script = f"""
import os, sys
sys.setdlopenflags(os.RTLD_NOW | os.RTLD_GLOBAL) if {imports.startswith("grpc")} else None
import {imports}
from proto import puzzle_pb2
grpc.insecure_channel("unix:absent").close()
puzzle = puzzle_pb2.Puzzle(givens="1..4.4.22.4.4..1")
print(nonet.solve(puzzle), nonet.render(puzzle, format="pdf")[:4])
"""
    assert output_of(sys.executable, "-c", script, cwd=tmp_path) == "1234341221434321 b'%PDF'\n"


@pytest.mark.parametrize(
    "call",
    [
        "nonet.generate(10**9, grade='evil')",
        "nonet.check('.' * 81, count=2**60)",
        "nonet.grade(nonet.generate_arrays(1, grade='evil', seed=1).givens.repeat(10**6, 0))",
    ],
)
def test_other_threads_run_and_ctrl_c_stops_it(call):
    script = f"""
import nonet, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(1, lambda: print("busy", flush=True)).start()
{call}
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as child:
        assert child.stdout.readline() == "busy\n"
        os.kill(child.pid, signal.SIGINT)
        assert "KeyboardInterrupt" in child.stderr.read()


def test_its_stubs_serve_a_caller(tmp_path):
    (tmp_path / "caller.py").write_text("""
from typing import assert_type
import nonet
assert_type(nonet.check("").is_unique, bool)
assert_type(nonet.grade([""])[0].grade.rating, float)
assert_type(nonet.generate(2, grade="hard", rating=(4, 5)), list[nonet.Puzzle])
assert_type(nonet.solve(""), str)
""")
    assert "Success" in output_of(
        sys.executable, "-m", "mypy", "--strict", "caller.py", cwd=tmp_path
    )
