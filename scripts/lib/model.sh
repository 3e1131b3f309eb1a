# shellcheck shell=bash
# Gets models into the Ollama that choose_ollama or use_private_ollama picked.

PREFERRED_MODEL=smollm3
FALLBACK_MODEL=smollm2-1.7b
TEST_MODEL=smollm2-135m
EXIT_MODEL_UNAVAILABLE=3

is_importable_model() {
    case $1 in
        "$PREFERRED_MODEL" | "$FALLBACK_MODEL" | "$TEST_MODEL") ;;
        *) return 1 ;;
    esac
}

# The name that the lectern binary will ask for.
configured_model() {
    local name=${LECTERN_MODEL:-}
    if [ -z "$name" ] && [ -f "$LECTERN_HOME/default-model" ]; then
        read -r name <"$LECTERN_HOME/default-model" || true
    fi
    printf '%s\n' "${name:-$PREFERRED_MODEL}"
}

discard_downloads() {
    rm -rf "$LECTERN_HOME/downloads/$1"
    rmdir "$LECTERN_HOME/downloads" 2>/dev/null || true
}

# Returns non-zero if this model cannot be had but another might, and exits on other failures.
try_model() {
    local name=$1 status=0
    if ollama_has_model "$name"; then
        step "The model $name is already there"
    else
        ensure_importer_venv
        step "Getting the model $name (if this is interrupted, the next run resumes it)"
        [ -n "$OLLAMA_URL" ] || start_temporary_ollama
        run env PYTHONPATH="$CHECKOUT/scripts" HF_HUB_DISABLE_TELEMETRY=1 \
            "$VENV_PYTHON" -u -m model_import "$name" \
            --server "$OLLAMA_URL" --folder "$LECTERN_HOME/downloads/$name" || status=$?
        stop_temporary_ollama
        [ "$status" -ne "$EXIT_MODEL_UNAVAILABLE" ] || return 1
        [ "$status" -eq 0 ] || fail "the import of $name stopped" "Run this again to resume it."
        step "The model $name is ready"
    fi
    discard_downloads "$name"
}

ensure_model() {
    try_model "$1" ||
        fail "could not get the model $1, for the reason above" \
            "Run this again to resume. HF_ENDPOINT names a mirror of huggingface.co, and" \
            "LECTERN_MODEL_URL with LECTERN_MODEL uses a model you have."
}

# The user's own model is only looked for.
require_own_model() {
    local name=$1 way_out
    if [ -n "$OLLAMA_URL" ]; then
        way_out="Run 'ollama pull $name' on that server"
    else
        way_out="Set LECTERN_MODEL_URL to an Ollama that has it"
        start_temporary_ollama
    fi
    if is_importable_model "$name"; then way_out="Run '$SETUP_COMMAND $name' to import it"; fi
    ollama_has_model "$name" ||
        fail "Ollama has no model named $name" "$way_out," \
            "or choose another in LECTERN_MODEL or $LECTERN_HOME/default-model."
    stop_temporary_ollama
    step "Using your model $name"
}

provide_model() {
    if [ -n "${LECTERN_MODELS_FILE:-}" ]; then
        step "Using the models in $LECTERN_MODELS_FILE"
    elif [ "${LECTERN_MODEL_API:-ollama}" != ollama ]; then
        step "Using the model that you have named, through the $LECTERN_MODEL_API API"
    else
        choose_ollama
        ensure_configured_model
    fi
}

ensure_configured_model() {
    local name
    name=$(configured_model)
    if ! is_importable_model "$name"; then
        require_own_model "$name"
    elif [ -n "${LECTERN_MODEL:-}" ] && [ -n "${LECTERN_MODEL_URL:-}" ]; then
        require_own_model "$name"
    elif [ -n "${LECTERN_MODEL:-}" ] || [ "$name" != "$PREFERRED_MODEL" ]; then
        ensure_model "$name"
    else
        ensure_preferred_or_fallback_model
    fi
}

ensure_preferred_or_fallback_model() {
    local name=$PREFERRED_MODEL
    if ! try_model "$name"; then
        name=$FALLBACK_MODEL
        step "Falling back to $name, which is smaller and reads less well"
        ensure_model "$name"
        discard_downloads "$PREFERRED_MODEL"
        echo "To try $PREFERRED_MODEL again, delete $LECTERN_HOME/default-model and run $SETUP_COMMAND."
    fi
    echo "$name" >"$LECTERN_HOME/default-model"
}
