# shellcheck shell=bash
# Finds or installs the Postgres programs. Lectern runs its own server from them.

OLDEST_POSTGRES=14
SHARED_POSTGRES_PREFIX=/opt/lectern/postgres
NO_CLUSTER_SETTING=/etc/postgresql-common/createcluster.d/lectern-setup.conf

# The folders that the lectern binary searches, in its order.
postgres_folders() {
    printf '%s\n' "$TOOLS/postgres/bin"
    printf '%s\n' "$PATH" | tr : '\n'
    pg_config --bindir 2>/dev/null || true
    printf '%s\n' /usr/lib/postgresql/*/bin | sort -r
    printf '%s\n' /usr/pgsql-*/bin | sort -r
    printf '%s\n' {/opt/homebrew,/usr/local,/home/linuxbrew/.linuxbrew}/opt/postgresql*/bin
}

holds_postgres() {
    [ -x "$1/initdb" ] && [ -x "$1/postgres" ]
}

# Follows links to the programs' own folder; older macOS has no `readlink -f`.
real_postgres_folder() (
    cd -P "$1" || exit
    program=postgres
    while target=$(readlink "$program"); do
        cd -P "$(dirname "$target")" || exit
        program=./${target##*/}
    done
    pwd -P
)

is_open_to_everyone() {
    local folder=$1
    while [ "$folder" != / ]; do
        [ -n "$(find "$folder" -prune -perm -001)" ] || return 1
        folder=$(dirname "$folder")
    done
}

is_usable_postgres() {
    local major
    holds_postgres "$1" || return 1
    major=$("$1/postgres" --version 2>/dev/null | sed -n 's/^[^0-9]*\([0-9][0-9]*\).*/\1/p')
    [ "${major:-0}" -ge "$OLDEST_POSTGRES" ] || return 1
    [ "$major" = "${NEEDED_POSTGRES:-$major}" ] || return 1
    # Postgres refuses to run as root, so root runs it as a user who must reach the programs.
    ! is_root || is_open_to_everyone "$(real_postgres_folder "$1")"
}

# Sets POSTGRES_BIN.
find_postgres() {
    local folder passed_over=""
    while IFS= read -r folder; do
        if is_usable_postgres "$folder"; then
            POSTGRES_BIN=$(real_postgres_folder "$folder")
            # Otherwise the binary would come to the unusable one first.
            if [ -n "$passed_over" ]; then ln -sfn "${POSTGRES_BIN%/*}" "$TOOLS/postgres"; fi
            return
        fi
        if holds_postgres "$folder"; then passed_over=yes; fi
    done <<<"$(postgres_folders)"
    return 1
}

allow_system_clusters() {
    if [ -e "$NO_CLUSTER_SETTING" ]; then as_root rm -f "$NO_CLUSTER_SETTING"; fi
}

# Left alone, Debian's package creates a system-wide cluster and starts it.
install_postgres_with_apt() {
    local status=0
    install_with_apt postgresql-common || return 1
    at_exit allow_system_clusters
    as_root mkdir -p "${NO_CLUSTER_SETTING%/*}" || return 1
    echo 'create_main_cluster = false' | as_root tee "$NO_CLUSTER_SETTING" >/dev/null || return 1
    install_with_apt postgresql || status=$?
    allow_system_clusters
    return "$status"
}

install_postgres_with_conda() {
    if ! is_root; then
        install_with_conda postgres "postgresql=${NEEDED_POSTGRES:-17}"
    elif is_usable_postgres "$SHARED_POSTGRES_PREFIX/bin"; then
        # Another home installed it, and may be running it now.
        ln -sfn "$SHARED_POSTGRES_PREFIX" "$TOOLS/postgres"
    else
        install_with_conda postgres "postgresql=${NEEDED_POSTGRES:-17}" "$SHARED_POSTGRES_PREFIX"
    fi
}

install_postgres() {
    if is_root; then
        install_postgres_with_apt && find_postgres && return
        install_postgres_with_conda && find_postgres
    else
        install_postgres_with_conda && find_postgres && return
        install_with_brew "postgresql@${NEEDED_POSTGRES:-17}" && find_postgres && return
        install_postgres_with_apt && find_postgres
    fi
}

# Sets POSTGRES_BIN, or returns non-zero if Postgres cannot be had.
provide_postgres() {
    if [ -n "${LECTERN_POSTGRES_BIN:-}" ]; then
        POSTGRES_BIN=$(absolute "$LECTERN_POSTGRES_BIN")
        LECTERN_POSTGRES_BIN=$POSTGRES_BIN
        is_usable_postgres "$POSTGRES_BIN" ||
            fail "LECTERN_POSTGRES_BIN ($POSTGRES_BIN) has no usable Postgres" \
                "It must hold initdb and postgres, version $OLDEST_POSTGRES or later, and for root" \
                "be open to other users. Correct it, or unset it to have Postgres found or installed."
    else
        find_postgres || install_postgres || return 1
    fi
    step "Using the Postgres programs in $POSTGRES_BIN"
}

# Takes the name of the variable by which to use a running server instead.
fail_without_postgres() {
    fail "Postgres $OLDEST_POSTGRES or later is missing, and no package manager here could install it" \
        "Install it (https://www.postgresql.org/download/), or install micromamba, and run this again." \
        "Or set LECTERN_POSTGRES_BIN to its programs' folder, or $1 to a running server."
}

ensure_database() {
    if [ -n "${LECTERN_DATABASE_URL:-}" ]; then
        step "Using the Postgres server that LECTERN_DATABASE_URL names"
    elif NEEDED_POSTGRES=$(cat "$LECTERN_HOME/postgres/data/PG_VERSION" 2>/dev/null); then
        provide_postgres ||
            fail "this home's data was made by Postgres $NEEDED_POSTGRES, and no package manager here could install that" \
                "Install it, or micromamba, and run this again."
    else
        provide_postgres || fail_without_postgres LECTERN_DATABASE_URL
    fi
}

# The tests of the private Postgres need its programs even when the others have a server.
provide_test_postgres() {
    if provide_postgres; then
        export LECTERN_POSTGRES_BIN=$POSTGRES_BIN
    elif has_named_postgres; then
        step "No Postgres programs could be installed: the tests of the private server will fail"
    else
        fail_without_postgres LECTERN_TEST_DATABASE_URL
    fi
}

has_named_postgres() {
    [ -n "${LECTERN_TEST_DATABASE_URL:-}${LECTERN_TEST_POSTGRES_IMAGE:-}" ]
}
