#!/usr/bin/env bash
# Fuzzes each target named, or else all: fuzz.sh BUILD SECONDS [TARGET...]
set -euo pipefail
build=${1:?usage: fuzz.sh BUILD SECONDS [TARGET...]}
seconds=${2:?usage: fuzz.sh BUILD SECONDS [TARGET...]}
targets=("${@:3}")
((${#targets[@]} > 0)) || mapfile -t targets < <("$build/fuzz/murk-fuzz")

TIMEFORMAT='%0R s by the clock, %0U + %0S s of CPU'
failed=0
for target in "${targets[@]}"; do
    work=$build/fuzzing/$target
    mkdir -p "$work/inputs"
    # A small file may rightly ask for a 1 GiB picture, but for nothing larger.
    if { time MURK_FUZZ=$target MURK_FUZZ_SEEDS=$work/inputs "$build/fuzz/murk-fuzz" "$work/inputs" \
        -max_total_time="$seconds" -max_len=32768 -malloc_limit_mb=1100 -rss_limit_mb=4096 \
        -entropic=0 -close_fd_mask=2 -artifact_prefix="$work/" >"$work/log" 2>&1; } 2>"$work/time"; then
        echo "$target: $(<"$work/time");" \
            "$(awk '$2 == "DONE" { print substr($1, 2), "runs,", $4, "edges" }' "$work/log")"
    else
        echo "$target: $(<"$work/time"); FAILED, so see $work/log"
        failed=1
    fi
done
exit "$failed"
