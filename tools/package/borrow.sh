# shellcheck shell=bash
# Copies what programs need of the toolchain into $root. It finds the toolchain from $patchelf.

toolchain=$(dirname "$(dirname "$(readlink -f "${patchelf:?}")")")

# Copies a file of the toolchain, and its licences.
borrow() {
  install -D -m 644 "$toolchain/$1" "${root:?}/$1"
  borrow_licences "$1"
}

# Copies the licences of the package that a file of the toolchain came in.
borrow_licences() {
  local file=$1 record package licences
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

# Borrows the fonts, and the libraries that these programs load.
borrow_for() {
  local library font header
  ldd "$@" | grep -oP "=> \Q$toolchain\E/\K[^ ]*" | xargs -n 1 basename | sort -u | while read -r library; do
    borrow "lib/$library"
  done
  for font in IBMPlexSans-{Regular,SemiBold,Bold,Italic,BoldItalic} Noto{Serif,SerifDisplay,SansDisplay}{,-Italic}-VF \
    Ubuntu-{R,B,RI,BI} NotoEmoji-Regular NotoColorEmoji NotoSansSymbols2-VF; do
    borrow "fonts/$font.ttf"
  done
  # These are compiled in.
  for header in CLI/CLI.hpp httplib.h nlohmann/json.hpp; do borrow "include/$header"; done
  rm -r "${root:?}/include"
}
