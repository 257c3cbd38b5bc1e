#!/usr/bin/env bash
# The steps of action.yml. Its inputs come in the environment, so that none is ever read as a command.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
kept=$RUNNER_TEMP/citegate
# shellcheck source=src/launcher/home/jdk.sh
source "$root/src/launcher/home/jdk.sh"

output() {
  echo "$1=$2" >>"$GITHUB_OUTPUT"
}

digest_of() {
  (cd "$root" && find "$@" -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -c1-16)
}

keys() {
  # GitHub's runners hold more JDKs than the one that they name, so the job's own may stay as it is.
  if find_jdk javac; then output has-java true; fi
  output program "$(digest_of pom.xml db payara src/main src/launcher)"
  output models "$(digest_of src/main/java/dev/citegate/model/onnx)"
  output run "$(date +%s%N)"
}

build() {
  "$root/run" check --version
  mkdir -p "$kept"
  cp -r "$root/target/home" "$kept/"
}

check() {
  local paths options reports report status=0
  mapfile -t paths < <(sed -E 's/^[[:space:]]+|[[:space:]]+$//g; /^$/d' <<<"$CITEGATE_PATHS")
  read -ra options <<<"${CITEGATE_ARGS//$'\n'/ }"
  reports=$(mktemp -d "$RUNNER_TEMP/citegate-report.XXXXXX")
  mkdir -p "$kept/checks" "$kept/models"
  MODEL_DIR=${MODEL_DIR:-$kept/models} bash "$kept/home/run" check --github --cache-dir "$kept/checks" \
    --sarif "$reports/citegate.sarif" --html "$reports/citegate.html" "${options[@]}" -- "${paths[@]}" || status=$?
  output exit-status "$status"
  for report in sarif html; do
    [[ ! -f $reports/citegate.$report ]] || output "$report" "$reports/citegate.$report"
  done
  # A cache is never replaced, so it must not be saved until each model is whole, with its graph.
  if [[ $(find "$kept/models" -name 'graph-*.onnx' | wc -l) -ge 2 ]]; then output has-models true; fi
  return "$status"
}

"$1"
