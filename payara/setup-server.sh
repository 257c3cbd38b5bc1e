#!/usr/bin/env bash
# Makes a Payara Server domain named citegate, starts it, and deploys the WAR. See docs/operations.md.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=src/launcher/home/jdk.sh
source "$here/../src/launcher/home/jdk.sh"

# The file is the only source of settings. They stay out of the server's environment.
read_settings() {
  [[ -r $1 ]] || fail "Cannot read $1; copy .env.example and fill it in."
  read -ra names <<<"$(sed -nE 's/^(export +)?([A-Z][A-Z0-9_]*)=.*/\2/p' "$1" | sort -u | xargs) ADMIN_PASSWORD BACKEND_AUTH_SECRET"
  unset DB_URL DB_USER DB_PASSWORD "${names[@]}"
  eval "$(tr -d '\r' <"$1")"
  export -n "${names[@]}"
  [[ -n ${DB_URL:-} ]] || fail "$1 must set DB_URL: Payara Server has no embedded PostgreSQL."
  : "${PORT:=8080}" "${ADMIN_PORT:=4848}" "${BACKEND_HOST:=127.0.0.1}"
}

# Sets variable $1, if it is empty, to a random value that is kept in file $2 of the domain.
default_secret() {
  [[ -z ${!1:-} ]] || return 0
  printf -v "$1" %s "$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
  echo "${!1}" >"$work/$2"
  notes+=("$1 is in $domain/$2")
}

# Secrets reach asadmin in files, since any user can read a command line.
write_password_file() {
  local alias=${1//\\/\\\\}
  printf 'AS_ADMIN_PASSWORD=%s\nAS_ADMIN_ALIASPASSWORD=%s\n' "${ADMIN_PASSWORD//\\/\\\\}" "${alias//$'\n'/\\n}" >"$work/login"
}

asadmin() {
  "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 "-Djava.io.tmpdir=$TEMP_FOLDER" \
    -jar "$payara/glassfish/lib/client/appserver-cli.jar" --interactive=false \
    --host 127.0.0.1 --port "$ADMIN_PORT" --user admin --passwordfile "$work/login" "$@" >"$work/output" 2>&1
}

# The output is read too, because multimode goes on after a command fails.
require() {
  "$@" && ! grep -q '^Command .* failed' "$work/output" && return
  fail "asadmin $2 failed: $({ grep -m1 -B2 '^Command .* failed' "$work/output" || cat "$work/output"; } | tr '\n' ' ')"
}

# Before the first start, so that nothing ever listens beyond loopback or calls home.
harden_domain() {
  local option options=''
  for option in -Xmx1g ${JAVA_OPTS:-} "-Djava.io.tmpdir=$TEMP_FOLDER"; do
    options+="<jvm-options>$option</jvm-options>"
  done
  sed -E -i.orig \
    -e "/<config name=.default-config./,\$b" \
    -e 's|address="0.0.0.0"|address="127.0.0.1" enabled="false"|' \
    -e "s|<network-listener (.*name=\"http-listener-1\")|<network-listener address=\"$BACKEND_HOST\" \\1|" \
    -e 's|<network-listener (.*name="http-listener-2")|<network-listener address="127.0.0.1" enabled="false" \1|' \
    -e 's|<network-listener (.*name="admin-listener")|<network-listener address="127.0.0.1" \1|' \
    -e 's|<hazelcast-config-specific-configuration>|<phone-home-runtime-configuration enabled="false"/><jms-service type="DISABLED"/><hazelcast-config-specific-configuration enabled="false">|' \
    -e 's|;AUTO_SERVER=TRUE||' \
    -e "s|<java-config |<java-config java-home=\"$JAVA_HOME\" |" \
    -e "s|<jvm-options>-Xmx512m</jvm-options>|$options|" \
    "$domain/config/domain.xml"
  rm -r "$domain/config/domain.xml.orig" "$domain"/docroot/*
}

quote() {
  local text=${1//\\/\\\\}
  echo "\"${text//\"/\\\"}\""
}

create_alias() {
  write_password_file "$2"
  require asadmin create-password-alias "$1"
}

pool_commands() {
  local pool=resources.jdbc-connection-pool.citegate
  # Not transactional: the WAR commits for itself, on threads that the container does not manage.
  echo "create-jdbc-connection-pool --datasourceclassname org.postgresql.ds.PGSimpleDataSource" \
    "--restype javax.sql.DataSource --nontransactionalconnections=true" \
    "--steadypoolsize 2 --maxpoolsize ${DB_POOL_SIZE:-10} --maxwait 3000" \
    "--isconnectvalidatereq=true --validationmethod custom-validation --validateatmostonceperiod 1" \
    "--validationclassname org.glassfish.api.jdbc.validation.PostgresConnectionValidation" \
    "--property socketTimeout=30:logServerErrorDetail=false:applicationName=citegate citegate"
  echo "set $(quote "$pool.property.url=$DB_URL")"
  [[ -z ${DB_USER:-} ]] || echo "set $(quote "$pool.property.user=$DB_USER")"
  if [[ -n ${DB_PASSWORD:-} ]]; then
    create_alias citegate-db-password "$DB_PASSWORD"
    echo "set $pool.property.password=\${ALIAS=citegate-db-password}"
  fi
  echo "ping-connection-pool citegate"
  echo "create-jdbc-resource --connectionpoolid citegate jdbc/citegate"
  echo "set-config-property --source=domain --propertyName=db.jndi --propertyValue=jdbc/citegate"
}

setting_commands() {
  local name property
  # Above the environment's 300, so that what the console shows is what holds.
  echo "set-config-ordinal --source=domain --ordinal=350"
  for name in $(printf '%s\n' "${names[@]}" | sort -u); do
    [[ -n ${!name:-} ]] || continue
    property=$(tr 'A-Z_' 'a-z.' <<<"$name")
    case $name in
      DB_* | ADMIN_* | BACKEND_HOST | DATA_DIR | JAVA_*) ;;
      *_SECRET | *_KEY) create_alias "$property" "${!name}" ;;
      *) echo "set-config-property --source=domain --propertyName=$property $(quote "--propertyValue=${!name}")" ;;
    esac
  done
}

# The listener is tuned as on Payara Micro, by the same commands.
listener_commands() {
  sed -n 's/protocol\.http-listener\./protocol.http-listener-1./; /^set .*\(protocols\|transports\|thread-pools\|cdi-service\)/p' "$here/micro-preboot.txt"
  echo "set configs.config.server-config.network-config.protocols.protocol.http-listener-1.http.xpowered-by=false"
  grep '^set' "$here/micro-postboot.txt"
}

is_listening() {
  (: <"/dev/tcp/$1/$2") 2>/dev/null
}

# Each change to the listener restarts it, and a restart can leave it down.
revive_listener() {
  local enabled=configs.config.server-config.network-config.network-listeners.network-listener.http-listener-1.enabled
  for _ in {1..3}; do
    sleep 1
    ! is_listening "$BACKEND_HOST" "$PORT" || return 0
    require asadmin set "$enabled=false"
    sleep 1
    require asadmin set "$enabled=true"
  done
}

health() (
  exec 3<>"/dev/tcp/$BACKEND_HOST/$PORT"
  printf 'GET /health HTTP/1.0\r\n\r\n' >&3
  cat <&3
)

clean_up() {
  if [[ -d $domain && -z ${finished:-} ]]; then
    asadmin stop-domain --kill=true --domaindir "$domains" citegate || true
    # So that the script can be run again once the fault is fixed.
    cp "$domain/logs/server.log" "$domains/citegate-failed.log" 2>/dev/null || true
    rm -rf "$domain"
  fi
  rm -rf "$work"
}

(($# == 2)) || fail "Usage: payara/setup-server.sh PAYARA_FOLDER SETTINGS_FILE"
payara=$(readlink -f "$1")
domains=$payara/glassfish/domains
domain=$domains/citegate
war=$here/../target/citegate.war
[[ -d $domains ]] || fail "$1 is not a Payara Server: it has no glassfish/domains."
[[ ! -e $domain ]] || fail "$domain already exists; redeploy to it, or remove it with asadmin delete-domain."
[[ -r $war ]] || fail "target/citegate.war is missing; build it with ./run package."
read_settings "$2"
require_jdk jar
for port in "$PORT" "$ADMIN_PORT"; do
  ! is_listening 127.0.0.1 "$port" || fail "Port $port is in use; change PORT or ADMIN_PORT."
done

# The domain holds secrets.
umask 077
choose_temp_folder "$payara" "move Payara to a folder of yours that is not mounted noexec"
work=$(mktemp -d "$TEMP_FOLDER/citegate.XXXXXX")
trap clean_up EXIT
notes=()
default_secret ADMIN_PASSWORD admin-secret
default_secret BACKEND_AUTH_SECRET operator-secret
write_password_file ''

echo "Creating the domain..."
require asadmin create-domain --domaindir "$domains" --adminport "$ADMIN_PORT" --instanceport "$PORT" --checkports=false citegate
find "$work" -name '*-secret' -exec mv {} "$domain" \;
harden_domain
driver=$("$JAVA_HOME/bin/jar" --list --file "$war" | grep '^WEB-INF/lib/postgresql-')
(cd "$work" && "$JAVA_HOME/bin/jar" --extract --file "$war" "$driver" && mv "$driver" "$domain/lib")

echo "Starting it..."
require asadmin start-domain --domaindir "$domains" citegate
# start-domain can return before the server takes commands.
for _ in {1..60}; do
  asadmin uptime && break
  sleep 1
done

echo "Configuring it..."
{
  listener_commands
  pool_commands
  setting_commands
} >"$work/commands"
require asadmin multimode --file "$work/commands"
revive_listener

echo "Deploying (the first deployment downloads the models)..."
export AS_ADMIN_READTIMEOUT=$((60 * 60 * 1000))
require asadmin deploy --name citegate --contextroot / "$war"
# Payara deploys even if it could not bind the port.
is_listening "$BACKEND_HOST" "$PORT" || fail "Payara does not listen on port $PORT; see $domains/citegate-failed.log."
# A bad setting does not fail the deployment.
report=$(health)
[[ $report != *not_started* ]] || fail "Citegate did not start: ${report##*$'\n'}"
finished=true
printf '%s\n' "Citegate is at http://$BACKEND_HOST:$PORT" \
  "The console is at http://127.0.0.1:$ADMIN_PORT, for user admin" ${notes[@]+"${notes[@]}"}
