#!/usr/bin/env bash
# Builds the relocatable archive. Usage: assemble.sh ARCHIVE PATCHELF FILE...
set -euo pipefail

archive=$1
patchelf=$2
shift 2
toolchain=$(dirname "$(dirname "$(readlink -f "$patchelf")")")
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
root=$staging/nonet

# Copies a file of the toolchain, and the licences of the package that it came in.
borrow() {
  local file=$1 record package licences
  install -D -m 644 "$toolchain/$file" "$root/$file"
  record=$(grep -lF "\"$(realpath --relative-to "$toolchain" "$toolchain/$file")\"" "$toolchain"/conda-meta/*.json | head -n 1)
  package=$(grep -oP '"extracted_package_dir": "\K[^"]*' "$record")
  if [[ ! -d $package ]]; then
    echo "The licences of $file are gone from the package cache; remove $toolchain, and try again." >&2
    exit 1
  fi
  licences=$root/share/licenses/$(basename "$record" .json)
  mkdir -p "$licences"
  grep -m 1 -oP '"license": "\K[^"]*' "$record" >"$licences/SPDX"
  [[ ! -d $package/info/licenses ]] || cp -rL --no-preserve=mode "$package/info/licenses/." "$licences"
}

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

ldd "$root"/bin/* | grep -oP "=> \Q$toolchain\E/\K[^ ]*" | xargs -n 1 basename | sort -u | while read -r library; do
  borrow "lib/$library"
done
for font in IBMPlexSans-{Regular,SemiBold,Bold,Italic,BoldItalic} Noto{Serif,SerifDisplay,SansDisplay}{,-Italic}-VF \
  Ubuntu-{R,B,RI,BI} NotoEmoji-Regular NotoSansSymbols2-VF; do
  borrow "fonts/$font.ttf"
done
# These are compiled in.
for header in CLI/CLI.hpp httplib.h nlohmann/json.hpp; do borrow "include/$header"; done
rm -r "${root:?}/include"

# shellcheck disable=SC2016 # The loader expands it.
"$patchelf" --force-rpath --set-rpath '$ORIGIN/../lib' "$root"/bin/*
mkdir -p "$root/share/man/man1"
bash "$manual" "$root/bin/nonet" >"$root/share/man/man1/nonet.1"

tar --create --sort=name --owner=0 --group=0 --numeric-owner --mtime=2026-01-01Z -C "$staging" nonet | gzip -3 -n >"$archive"
