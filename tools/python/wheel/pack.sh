#!/usr/bin/env bash
# Builds the wheel. Usage: pack.sh WHEEL PATCHELF PYTHON FILE...
#
# auditwheel would leave out libstdc++, GLib and X11, of which a machine may have none or too old a
# copy. So every library but glibc's is bundled here, under names that nothing else can have.
set -euo pipefail

wheel=$1
patchelf=$2
python=$(readlink -f "$3")
shift 3
IFS=- read -r _ version tag <<<"$(basename "$wheel" .whl)"
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
root=$staging/tree/nonet
info=$staging/tree/nonet-$version.dist-info
# shellcheck source=tools/package/borrow.sh
source tools/package/borrow.sh

for file in "$@"; do
  case $file in
    *.so) install -D -s -t "$root" "$file" ;;
    */METADATA) sed "s/VERSION/$version/" "$file" | install -D -m 644 /dev/stdin "$info/METADATA" ;;
    *LICENSE) install -D -m 644 -t "$info/licenses" "$file" ;;
    *) install -D -m 644 "$file" "$root/${file##*/python/nonet/}" ;;
  esac
done
printf 'Wheel-Version: 1.0\nGenerator: nonet\nRoot-Is-Purelib: false\nTag: %s\n' "$tag" >"$info/WHEEL"

borrow_for "$root"/*.so
install -D -m 644 -t "$root/share/licenses/nanobind" "${python%/bin/*}"/lib/python3.12/site-packages/nanobind-*.dist-info/licenses/LICENSE
strip --strip-unneeded "$root"/lib/libstdc++.so* "$root"/lib/libgcc_s.so*

# The loader prefers a global library's symbol, and shares some of C++'s even among private ones.
for library in "$root"/lib/*; do
  [[ $library == */libgcc_s.* ]] || nm --dynamic --defined-only --without-symbol-versions "$library"
done | awk '$2 != "A" { print $3, "nonet_" $3 }' | sort -u >"$staging/symbols"
renames=()
for library in "$root"/lib/*; do
  name=${library##*/}
  renames+=(--replace-needed "$name" "nonet-$name")
  "$patchelf" --set-soname "nonet-$name" --output "$root/lib/nonet-$name" "$library"
  rm "$library"
done
for library in "$root"/*.so "$root"/lib/*; do
  # auditwheel would take these versions for demands on the machine's own libraries.
  LC_ALL=C sed -i 's/GLIBCXX_3\./NONETXX_3./g; s/CXXABI_1\./NONABI_1./g; s/GCC_\(1[0-9]\.0\.0\)/NON_\1/g' "$library"
  "$patchelf" --rename-dynamic-symbols "$staging/symbols" "$library"
  "$patchelf" "${renames[@]}" "$library"
  # shellcheck disable=SC2016 # The loader expands it.
  "$patchelf" --force-rpath --set-rpath '$ORIGIN:$ORIGIN/lib' "$library"
done

SOURCE_DATE_EPOCH=1767225600 "$python" -m wheel pack --dest-dir "${wheel%/*}" "$staging/tree" >/dev/null
