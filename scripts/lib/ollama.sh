# shellcheck shell=bash
# Chooses the Ollama server as the lectern binary does, and runs a temporary one.

USUAL_OLLAMA_URL=http://127.0.0.1:11434
OLLAMA_START_TENTHS=600

# Takes a server's URL, an endpoint and further curl arguments, and prints the HTTP status.
ollama_status() {
    local url=$1 endpoint=$2
    shift 2
    curl --silent --output /dev/null --write-out '%{http_code}' --max-time 20 \
        --noproxy 127.0.0.1,localhost "$@" "$url/api/$endpoint" || true
}

ollama_answers() {
    [ "$(ollama_status "$1" version)" = 200 ]
}

# Sets OLLAMA_URL to the user's server, or to nothing for the private store in the home.
choose_ollama() {
    ensure_program curl https://curl.se
    if [ -n "${LECTERN_MODEL_URL:-}" ]; then
        OLLAMA_URL=${LECTERN_MODEL_URL%/}
        ollama_answers "$OLLAMA_URL" ||
            fail "no Ollama answers at LECTERN_MODEL_URL ($(shown_ollama_url))" \
                "Start it with 'ollama serve', correct the URL (such as $USUAL_OLLAMA_URL)," \
                "or unset LECTERN_MODEL_URL to have a private Ollama set up."
    elif [ ! -d "$LECTERN_HOME/models" ] && ollama_answers "$USUAL_OLLAMA_URL"; then
        OLLAMA_URL=$USUAL_OLLAMA_URL
    else
        use_private_ollama
        return
    fi
    step "Using the Ollama server at $(shown_ollama_url)"
}

# The URL may carry a password.
shown_ollama_url() {
    printf '%s\n' "$OLLAMA_URL" | sed 's|//[^/]*@|//|'
}

use_private_ollama() {
    OLLAMA_URL=""
    ensure_program ollama https://ollama.com/download 'ollama=0.24.*=cpu*'
    step "Using $(command -v ollama), with the models in $LECTERN_HOME/models"
}

ollama_has_model() {
    local manifest
    if [ -n "$OLLAMA_URL" ]; then
        [ "$(ollama_status "$OLLAMA_URL" show --header 'content-type: application/json' --data "{\"model\":\"$1\"}")" = 200 ]
        return
    fi
    # Looking for the manifest saves starting a server on every run.
    for manifest in "$LECTERN_HOME"/models/manifests/*/library/"$1"/latest; do
        [ -s "$manifest" ] && return
    done
    return 1
}

# Serves the private store and sets OLLAMA_URL. Port 0 lets the system pick a free one, and
# HOME keeps Ollama's key out of the user's own ~/.ollama.
start_temporary_ollama() {
    local log=$SETUP_LOGS/ollama.log tenths=0 address=""
    mkdir -p "$LECTERN_HOME/models"
    : >"$log"
    start env HOME="$TOOLS" OLLAMA_HOST=127.0.0.1:0 OLLAMA_MODELS="$LECTERN_HOME/models" \
        OLLAMA_NO_CLOUD=1 OLLAMA_GO_TEMPLATE=1 ollama serve >>"$log" 2>&1
    TEMPORARY_OLLAMA_PID=$STARTED_PID
    until [ -n "$address" ] && ollama_answers "http://$address"; do
        if ! is_running "$TEMPORARY_OLLAMA_PID" || [ "$tenths" -ge "$OLLAMA_START_TENTHS" ]; then
            fail_with_log "$log" "Ollama did not start" \
                "Reinstall it, or set LECTERN_MODEL_URL to a server that is running."
        fi
        sleep 0.1
        tenths=$((tenths + 1))
        address=$(sed -n 's/.*Listening on \(127\.0\.0\.1:[0-9]*\).*/\1/p' "$log")
    done
    OLLAMA_URL=http://$address
}

stop_temporary_ollama() {
    if [ -n "${TEMPORARY_OLLAMA_PID:-}" ]; then
        stop "$TEMPORARY_OLLAMA_PID"
        TEMPORARY_OLLAMA_PID=""
        OLLAMA_URL=""
    fi
}
