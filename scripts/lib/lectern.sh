# shellcheck shell=bash
# What the scripts have the lectern binary do for them.

OLLAMA_START_TENTHS=600

# Takes the binary and the arguments of `lectern setup`, which may then convert a model's weights.
set_up_with() {
    LECTERN_MODEL_CONVERTER=$CHECKOUT/scripts/convert-model "$1" setup "${@:2}"
}

# Takes cargo's choice of tests. It builds those, and has the binary that comes with them get Postgres.
prepare_tests() {
    enter_checkout
    run cargo test --workspace --locked --no-run "$@"
    provide_test_postgres "$CARGO_TARGET_DIR/debug/lectern"
}

# Takes the binary. Naming another API keeps its set-up from getting a model.
provide_test_postgres() {
    if LECTERN_MODEL_API=openai "$1" setup; then
        # One test runs it as another user, who cannot follow a link in this home.
        export LECTERN_POSTGRES_BIN=${LECTERN_POSTGRES_BIN:-$(cd "$TOOLS/postgres/bin" && pwd -P)}
    elif [ -z "${LECTERN_TEST_DATABASE_URL:-}${LECTERN_TEST_POSTGRES_IMAGE:-}" ]; then
        fail "the tests need Postgres" "Install it, or set LECTERN_TEST_DATABASE_URL to a running server."
    fi
}

# Gets a Postgres that has pgvector. Root runs Postgres as another user, who cannot enter root's home.
provide_test_pgvector() {
    local prefix=$TOOLS/conda/pgvector log=$SETUP_LOGS/install-pgvector.log conda
    if is_root; then prefix=/opt/lectern/pgvector; fi
    export LECTERN_TEST_PGVECTOR=$prefix/bin
    if [ -x "$prefix/bin/postgres" ]; then return; fi
    conda=$(conda_program) || fail "there is no Postgres with pgvector to test with" "Install micromamba, and run this again."
    step "Installing Postgres with pgvector from conda-forge into $prefix"
    run create_conda_prefix "$conda" "$prefix" 'postgresql pgvector>=0.8' >"$log" 2>&1 ||
        fail_with_log "$log" "pgvector could not be installed" "Check the network, and run this again."
}

# Gets the small model for tests, and serves it. The folder makes the set-up choose a private Ollama.
serve_test_model() {
    mkdir -p "$LECTERN_HOME/models"
    set_up_with "$CARGO_TARGET_DIR/debug/lectern" --model-only smollm2-135m
    start_temporary_ollama
}

# Serves the home's models until the script ends, and sets OLLAMA_URL. Port 0 lets the system pick a free one, and
# HOME keeps Ollama's key out of the user's own ~/.ollama.
start_temporary_ollama() {
    local log=$SETUP_LOGS/ollama.log tenths=0 address=""
    : >"$log"
    start env HOME="$TOOLS" PATH="$TOOLS/ollama/bin:$PATH" OLLAMA_HOST=127.0.0.1:0 OLLAMA_MODELS="$LECTERN_HOME/models" \
        OLLAMA_NO_CLOUD=1 OLLAMA_GO_TEMPLATE=1 ollama serve >>"$log" 2>&1
    until [ -n "$address" ]; do
        if ! is_running "$STARTED_PID" || [ "$tenths" -ge "$OLLAMA_START_TENTHS" ]; then
            fail_with_log "$log" "Ollama did not start" "Reinstall it."
        fi
        sleep 0.1
        tenths=$((tenths + 1))
        address=$(sed -n 's/.*Listening on \(127\.0\.0\.1:[0-9]*\).*/\1/p' "$log")
    done
    export OLLAMA_URL=http://$address
}
