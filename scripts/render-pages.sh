#!/usr/bin/env bash
# Exports the sample pages in every theme and kind, opens each file in LibreOffice, and leaves
# pictures of them all in target/pages, to be looked at. It needs LibreOffice and poppler-utils.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"
if ! has soffice || ! has pdftoppm; then
  die "Install LibreOffice and poppler-utils, and run this again."
fi

out=$PWD/target/pages
rm -rf "$out"
mkdir -p "$out"
cp crates/document/samples/*.json "$out"
for look in page:earth dashboard:ocean design:studio doc:editorial; do
  sed "s/\"doc\"/\"${look%:*}\"/; s/\"classic\"/\"${look#*:}\"/" "$out/review.json" >"$out/review-${look#*:}.json"
done
for theme in classic earth ocean editorial; do
  sed "s/\"studio\"/\"$theme\"/" "$out/deck.json" >"$out/deck-$theme.json"
done
cargo run --quiet --package openduet-document --example export -- "$out"/*.json

cd "$out"
mkdir pdf
cp ./*.pdf pdf
for format in docx pptx xlsx; do
  soffice "-env:UserInstallation=file://$out/profile" --headless --convert-to pdf --outdir "$format" ./*."$format"
done
for page in *.json; do
  for format in pdf docx pptx xlsx; do
    pdftoppm -png -r 70 "$format/${page%.json}.pdf" "$format/${page%.json}"
  done
done
say "The pictures are in $out"
