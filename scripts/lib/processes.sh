# shellcheck shell=bash
# Child processes that end with the script, however it ends.

CHILD_GROUPS=""
EXIT_ACTIONS=""
GRACE_TENTHS=100

# Starts a command in a process group of its own, so that its children can be stopped with it,
# and sets STARTED_PID. It cannot read the terminal.
start() {
    set -m
    "$@" </dev/null &
    STARTED_PID=$!
    CHILD_GROUPS="$STARTED_PID $CHILD_GROUPS"
    set +m
}

# Waits for a started command and returns its status.
finish() {
    local status=0
    wait "$1" || status=$?
    stop "$1"
    return "$status"
}

# Bash postpones a trap until a foreground command ends, but interrupts `wait` at once.
run() {
    start "$@"
    finish "$STARTED_PID"
}

stop() {
    local group=$1 tenths=0
    if kill -TERM -- "-$group"; then
        while kill -0 -- "-$group" && [ "$tenths" -lt "$GRACE_TENTHS" ]; do
            sleep 0.1
            tenths=$((tenths + 1))
        done
        kill -KILL -- "-$group" || true
        wait "$group" || true
    fi
    CHILD_GROUPS=" $CHILD_GROUPS"
    CHILD_GROUPS=${CHILD_GROUPS/ $group / }
} 2>/dev/null

is_running() {
    kill -0 "$1" 2>/dev/null
}

# Names a function to call at exit, once the children have stopped.
at_exit() {
    EXIT_ACTIONS="$1 $EXIT_ACTIONS"
}

clean_up() {
    local group action
    # A second Ctrl-C or a closed pipe must not cut this short.
    trap '' INT TERM HUP PIPE
    for group in $CHILD_GROUPS; do stop "$group"; done
    for action in $EXIT_ACTIONS; do "$action" || true; done
}

trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 141' PIPE
trap 'exit 143' TERM
