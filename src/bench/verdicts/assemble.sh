#!/usr/bin/env bash
# Lays out a folder for `./run bench verdicts`: the public claim sets, and the sentences in this
# folder with the third-party pages that they cite. It needs Debian 12's package lists.
set -euo pipefail
if (($# != 2)); then
  echo "Usage: $0 SHARED_FOLDER OUTPUT_FOLDER" >&2
  exit 2
fi
here=$(dirname "$(readlink -f "$0")")
shared=$(readlink -f "$1")
mkdir -p "$2"/{claims,debian,files/{articles,licenses}}
cd "$2"

cp --no-preserve=mode "$shared"/corpora/claims/*.jsonl "$here"/*.jsonl claims/
for page in "$shared"/corpora/pages/articles/*.html.gz; do
  zcat "$page" >"files/articles/$(basename "$page" .gz)"
done
for licence in Apache-2.0 GPL-3 MPL-2.0; do
  cp "/usr/share/common-licenses/$licence" "files/licenses/$licence.txt"
done
ln -sfn "$shared/cases/samples" files/samples

(cd debian && apt-get -qq download nodejs-doc postgresql-doc-15 python3-requests python3.11-doc sqlite3-doc)
for package in debian/*.deb; do
  dpkg --extract "$package" debian
done
ln -sfn ../debian/usr/share/doc files/doc
zcat files/doc/python3-requests/changelog.gz >files/doc/python3-requests/HISTORY.md
