#!/usr/bin/env bash
# Builds the relocatable archive. Usage: assemble.sh ARCHIVE PATCHELF FILE...
set -euo pipefail

archive=$1
patchelf=$2
shift 2
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
root=$staging/nonet
# shellcheck source=tools/package/borrow.sh
source tools/package/borrow.sh

for file in "$@"; do
  case $file in
    */cli/nonet*) install -D -s -t "$root/bin" "$file" ;;
    *.proto) install -D -m 644 "$file" "$root/share/nonet/$file" ;;
    *.txtpb | *examples/*.md) install -D -m 644 -t "$root/share/nonet/examples" "$file" ;;
    */nonet.bash) install -D -m 644 "$file" "$root/share/bash-completion/completions/nonet" ;;
    */nonet.zsh) install -D -m 644 "$file" "$root/share/zsh/site-functions/_nonet" ;;
    */manual.sh) manual=$file ;;
    *LICENSE) install -D -m 644 -t "$root/share/licenses/nonet" "$file" ;;
    *) install -D -m 644 "$file" "$root/share/nonet/${file#./}" ;;
  esac
done

borrow_for "$root"/bin/*

# shellcheck disable=SC2016 # The loader expands it.
"$patchelf" --force-rpath --set-rpath '$ORIGIN/../lib' "$root"/bin/*
mkdir -p "$root/share/man/man1"
bash "$manual" "$root/bin/nonet" >"$root/share/man/man1/nonet.1"

tar --create --sort=name --owner=0 --group=0 --numeric-owner --mtime=2026-01-01Z -C "$staging" nonet | gzip -3 -n >"$archive"
