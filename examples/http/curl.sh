#!/usr/bin/env bash
# Uploads a file, has it read, stores its plain lines and runs a query, with curl, jq and base64.
#
# LECTERN_TOKEN=$(lectern token) examples/http/curl.sh notes.md '(worksFor ?who Acme)'
set -euo pipefail

server=${LECTERN_SERVER:-http://127.0.0.1:7400}
kb=lectern.kb.v1.KbService
reader=lectern.reader.v1.ReaderService
reviewer=lectern.reviewer.v1.ReviewerService

fail() {
    echo "$1" >&2
    exit 1
}

# Calls a method with the fields on standard input, and prints its answer.
call() {
    local answer
    answer=$(jq '.kb = "default"' | curl -sS "$server/$1" --data-binary @- \
        -H "Authorization: Bearer ${LECTERN_TOKEN:-}" -H 'Content-Type: application/json') || exit
    if jq -e 'has("code")' <<<"$answer" >/dev/null; then
        fail "$(jq -r '"error: \(.code): \(.message)"' <<<"$answer")"
    fi
    echo "$answer"
}

# The same, for a call that changes something. Sent again under one id, it would take effect only once.
change() {
    jq --arg id "$(head -c 18 /dev/urandom | base64)" '.requestId = $id' | call "$1"
}

# Repeats a call until a filter is true of its answer.
poll() {
    local fields answer
    fields=$(cat)
    while true; do
        answer=$(call "$1" <<<"$fields") || exit
        jq -e "$2" <<<"$answer" >/dev/null && break
        sleep 0.2
    done
    echo "$answer"
}

[[ $# == 2 && -f $1 ]] || fail "usage: curl.sh FILE PATTERN"

uploaded=$(base64 <"$1" | tr -d '\n' | jq -Rs --arg name "${1##*/}" '{file: {name: $name}, content: .}' |
    change $reader/UploadDocument)
begun=$(jq '{storedDocument: .result.id}' <<<"$uploaded" | change $reader/SubmitReading)
read=$(jq '{jobId: .job.id}' <<<"$begun" | poll $reader/GetJob .job.endTime)
proposal=$(jq -e '.job | select(.proposalId) | {proposalId}' <<<"$read") ||
    fail "$(jq -r '.job.error // "no new line was found"' <<<"$read")"

graded=$(poll $reviewer/GetProposal '.proposal.grading | not' <<<"$proposal")
call $reviewer/ListRows <<<"$proposal" | jq -r '.rows[]? | "proposed \(.line) from \(.citation.quote | tojson)"'

# This accepts the lines that are ok and carry no flag. A real reviewer reads the quotes first.
jq '.proposal | {proposalId: .id, version}' <<<"$graded" | change $reviewer/AcceptOk >/dev/null
begun=$(change $reviewer/Apply <<<"$proposal")
applied=$(jq '{applicationId: .application.id}' <<<"$begun" | poll $reviewer/GetApplication .application.ended)
if error=$(jq -er .application.error <<<"$applied"); then fail "$error"; fi
jq -r '"rows stored: \(.application.applied | length)"' <<<"$applied"

jq -n --arg pattern "$2" '{pattern: $pattern}' | call $kb/Find |
    jq -r '.answers[]? | "found \([.values[]?.text] | join(", "))"'
