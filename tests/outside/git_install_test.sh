#!/usr/bin/env bash
# Installs the committed package with pip, from a git URL, and runs the manual's examples on it.
# pip runs Bazel, so Bazel cannot run this.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=tools/dev/toolchain/environment.sh
source "$root/tools/dev/toolchain/environment.sh"
python=$(ensure_environment "$root/tools/dev/toolchain/python.pins")/bin/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The pinned NumPy, protobuf and Dask stand in for an index.
"$python" -m venv --system-site-packages environment
environment/bin/pip install --no-index "nonet[dask] @ git+file://$root"
# shellcheck disable=SC2016 # These are Markdown's backticks.
sed -n '/^```python/,/^```$/{/^```/!p}' "$root/docs/python.md" >examples.py
environment/bin/python examples.py >output
grep -m 1 -F "<Checks: 999 unique, 1 multiple>" output
