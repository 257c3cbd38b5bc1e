#!/usr/bin/env bash
# Lays out a folder for `./run bench verdicts` and `./run train`: the public sets, and the sentences
# in this folder with the third-party documents that they cite. It needs Debian 12's package lists.
set -euo pipefail
if (($# != 2)); then
  echo "Usage: $0 SHARED_FOLDER OUTPUT_FOLDER" >&2
  exit 2
fi
here=$(dirname "$(readlink -f "$0")")
shared=$(readlink -f "$1")
mkdir -p "$2"/{claims,edits,training,debian,files/{articles,licenses}}
cd "$2"

ln -sf "$shared"/corpora/claims/*.jsonl "$here"/claims/*.jsonl claims/
ln -sf "$shared"/corpora/sentences/edits.jsonl "$here"/edits/*.jsonl edits/
ln -sf "$shared"/corpora/training/*.jsonl training/
ln -sfn "$here/pages" pages
ln -sfn "$shared/corpora" files/corpora
ln -sfn "$shared/cases" files/cases
ln -sfn cases/samples files/samples
for page in "$shared"/corpora/pages/articles/*.html.gz; do
  zcat "$page" >"files/articles/$(basename "$page" .gz)"
done

(cd debian && apt-get -qq download base-files debian-faq debian-faq-pt debian-policy doc-debian git-doc nodejs-doc \
  postgresql-doc-15 python3-requests python3-vega-datasets python3.11-doc r-cran-lme4 r-cran-sandwich r-cran-zoo sqlite3-doc)
for package in debian/*.deb; do
  dpkg --extract "$package" debian
done
ln -sfn ../debian/usr files/usr
ln -sfn usr/share/doc files/doc
for licence in Apache-2.0 GPL-3 MPL-2.0; do
  cp "files/usr/share/common-licenses/$licence" "files/licenses/$licence.txt"
done
zcat files/doc/python3-requests/changelog.gz >files/doc/python3-requests/HISTORY.md
