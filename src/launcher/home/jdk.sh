# shellcheck shell=bash
# Sourced by every script that needs Java.

fail() {
  echo "citegate: $*" >&2
  exit "${failure_status:-1}"
}

# Succeeds, and sets JAVA_HOME and JAVA_VERSION, if folder $1 holds Java 21 or newer with program $2.
use_jdk() {
  [[ -x $1/bin/$2 && -r $1/release && $(<"$1/release") =~ JAVA_VERSION=\"([0-9]+) ]] || return 1
  ((BASH_REMATCH[1] >= 21)) || return 1
  export JAVA_HOME=$1
  JAVA_VERSION=${BASH_REMATCH[1]}
}

# Tries JAVA_HOME, PATH, then the folders in JDK_FOLDERS, for a JDK that has program $1.
find_jdk() {
  local folders folder jdk
  use_jdk "${JAVA_HOME:-}" "$1" && return
  # Asked, not resolved: the java on PATH may be a version manager's shim.
  [[ $(java -XshowSettings:properties -version 2>&1) =~ java\.home\ =\ ([^$'\n']+) ]] &&
    use_jdk "${BASH_REMATCH[1]}" "$1" && return
  IFS=: read -ra folders <<<"${JDK_FOLDERS:-/usr/lib/jvm:/usr/java:/opt:/opt/java:/opt/homebrew/opt:/Library/Java/JavaVirtualMachines:${HOME:-}/.sdkman/candidates/java:${HOME:-}/.jdks}"
  for folder in "${folders[@]}"; do
    for jdk in "$folder"/*{,/Contents/Home,/libexec/openjdk.jdk/Contents/Home,/lib/jvm}; do
      use_jdk "$jdk" "$1" && return
    done
  done
  return 1
}

# Also sets JAVA_FLAGS, which quiet the JDK's notices about libraries that use native code or Unsafe.
require_jdk() {
  find_jdk "$1" || fail "No JDK 21 or newer was found; install one, or set JAVA_HOME."
  JAVA_FLAGS=(--enable-native-access=ALL-UNNAMED)
  if ((JAVA_VERSION >= 23)); then
    JAVA_FLAGS+=(--sun-misc-unsafe-memory-access=allow)
  fi
}

# Succeeds if a file can be written in folder $1 and run from it, as a native library must be.
is_fit_for_temp() (
  probe=$(mktemp "$1/citegate.XXXXXX") || exit 1
  trap 'rm -f "$probe"' EXIT
  echo '#!/bin/sh' >"$probe" && chmod +x "$probe" && "$probe"
) 2>/dev/null

# Sets TEMP_FOLDER to the JVM's own temporary folder or, if that is read-only or noexec, to tmp in
# folder $1. $2 says what to do if neither will serve.
choose_temp_folder() {
  local usual=/tmp
  [[ ! "${JAVA_TOOL_OPTIONS:-} ${JAVA_OPTS:-}" =~ .*-Djava\.io\.tmpdir=([^[:space:]]+) ]] || usual=${BASH_REMATCH[1]}
  TEMP_FOLDER=$usual
  is_fit_for_temp "$usual" && return
  TEMP_FOLDER=$1/tmp
  (umask 077 && mkdir -p "$TEMP_FOLDER") 2>/dev/null && is_fit_for_temp "$TEMP_FOLDER" && return
  fail "Neither $usual nor $TEMP_FOLDER lets a file be written and then run; $2."
}
