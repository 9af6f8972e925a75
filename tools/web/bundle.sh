#!/usr/bin/env bash
# Bundles the pages, and prints the C++ that builds them into an executable.
set -euo pipefail

# shellcheck source=tools/web/stage.sh
source tools/web/stage.sh
cd "$stage"

bundle() {
  local output=$1 licence=$2
  shift 2
  esbuild "$@" --bundle --minify --target=chrome118,firefox121,safari16.4 --log-level=warning --outfile="built/$output" \
    --banner:js="/*! $(cat "node_modules/$licence/LICENSE") */"
}
bundle app.js preact pages/app.tsx --format=esm --external:./pdf_painter.js
# A browser runs no module from a file, and a site should open without a server.
bundle player.js preact pages/site_page.tsx --format=iife
bundle pdf_painter.js pdfjs-dist pages/studio/pdf_painter.ts --format=esm
bundle pdf_worker.js pdfjs-dist node_modules/pdfjs-dist/legacy/build/pdf.worker.mjs --format=esm
bundle style.css preact pages/style/style.css
cp pages/index.html pages/icon.svg built

as_literal() {
  od -An -v -to1 -w2048 | sed 's/ /\\/g; s/.*/"&"/'
}

cat <<'END'
#include "tools/web/assets/assets.h"
std::span<const nonet::WebAsset> nonet::WebAssets() {
using std::string_view_literals::operator""sv;
static constexpr WebAsset kAssets[] = {
END
for file in built/*; do
  printf '{"%s", %s ""sv, %s ""sv},\n' "${file#built/}" "$(as_literal <"$file")" "$(gzip -9n <"$file" | as_literal)"
done
echo '}; return kAssets; }'
