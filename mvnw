#!/usr/bin/env bash
# The installed Maven, on this project and on a JDK that is new enough for it.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"
source src/launcher/home/jdk.sh

require_jdk javac
command -v mvn >/dev/null || fail "Maven was not found; install version 3.8 or newer, so that mvn is on PATH."
MAVEN_OPTS="${JAVA_FLAGS[*]} ${MAVEN_OPTS:-}" exec mvn "$@"
