#!/bin/bash
# Process substitution, coprocesses, traps and job control.

cat <(echo substituted) /dev/fd/3 3<<<"here string"

coproc upper { while read -r line; do echo "${line^^}"; done; }
echo "to the coprocess" >&"${upper[1]}"
read -r answer <&"${upper[0]}"
echo "$answer"
read -r -t 0.05 <&"${upper[0]}"
echo "read timed out: $?"

trap 'echo trapped' USR1
(kill -USR1 $$)
yes | head -n 1
echo "pipeline: ${PIPESTATUS[*]}"

set -m
exec 2>/dev/null
sleep 100 &
kill -STOP $!
wait $!
echo "stopped: $?"
kill -KILL $!
set +m

(exit 6) &
wait $!
echo "waited: $?"
echo "machine: $(uname -m)"
