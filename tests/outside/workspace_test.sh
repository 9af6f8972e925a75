#!/usr/bin/env bash
# Builds and runs the library's example in another workspace, with the lines of docs/library.md.
# It runs Bazel, so Bazel cannot run it.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=tools/dev/toolchain/environment.sh
source "$root/tools/dev/toolchain/environment.sh"
toolchain=$(ensure_environment "$root/tools/dev/toolchain/build.pins")
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
mkdir "$scratch/workspace"
cd "$scratch/workspace"

for file in WORKSPACE BUILD; do
  sed -n "/^# $file\$/,/^\`\`\`/{/^\`/!p}" "$root/docs/library.md" | sed "s|\"../nonet\"|\"$root\"|" >$file
done
cp "$root/examples/library.cc" main.cc

# Plain Bazel, which knows nothing of Nonet's options or toolchain. The cache may be under /tmp.
JAVA_HOME=$toolchain/lib/jvm "$toolchain/bin/bazel-real" --batch --output_user_root="$toolchain/share/bazel" \
  --output_base="$scratch/base" run --noenable_bzlmod -c opt --noincompatible_sandbox_hermetic_tmp \
  --disk_cache="$(cache_folder)/actions" :main >output
grep -x VERDICT_UNIQUE output
grep -x LEVEL_HARD output
