#!/bin/sh
# Restart the bot ever more slowly. Docker's own policy forgets a failure after ten seconds of
# running, which could pass the 1,000 logins a day at which Discord resets a token.
trap 'kill "$child"; wait "$child"; exit 0' TERM INT
pause=5
while true; do
    began=$(date +%s)
    portside run &
    child=$!
    wait "$child"
    status=$?
    [ "$status" -eq 0 ] && exit 0
    [ $(($(date +%s) - began)) -gt 3600 ] && pause=5
    echo "Portside stopped with status $status. Starting again in $pause seconds." >&2
    sleep "$pause" &
    child=$!
    wait "$child"
    pause=$((pause < 900 ? pause * 2 : 1800))
done
