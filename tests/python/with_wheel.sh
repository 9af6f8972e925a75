#!/usr/bin/env bash
# Runs Python with the wheel installed, and the command on PATH. Usage: with_wheel.sh ARGUMENT...
set -euo pipefail

python=$(readlink -f ../python/python)
site=$(mktemp -d "${TEST_TMPDIR:-/tmp}/site.XXXXXX")
trap 'rm -rf "$site"' EXIT
"$python" -m pip install --quiet --no-index --no-deps --root-user-action ignore --target "$site" tools/python/*.whl
PATH=$PWD/tools/cli:$PATH PYTHONPATH=$site PYTHONDONTWRITEBYTECODE=1 "$python" "$@"
