# shellcheck shell=bash
# Node's tools look for packages beside the real place of a file, so they work on a copy.

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -rL tools/web/pages tools/web/tsconfig.json "$stage"
ln -s "$NODE_MODULES" "$stage/node_modules"
