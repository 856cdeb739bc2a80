#!/usr/bin/env bash
# Brings each template's exported/ up to date, and records its walkthrough from its route.
set -euo pipefail
build=$(realpath "${1:?usage: record.sh BUILD}")
work=$build/template-routes
cd "$(dirname "$0")"
mkdir -p "$work"

for route in *.route; do
    name=${route%.route}
    cp "$route" "$work/"
    "$build/murk" build "../$name" -o "$work/$name" --id "murk-$name"
    "$build/hollowmere-pilot" "$work/$name" "$work/$route"
    {
        echo "# The whole game. To watch it: murk replay . replays/walkthrough.replay --video play.mp4"
        grep -v '^#' "$work/$name.replay"
    } >"../$name/replays/walkthrough.replay"
done
