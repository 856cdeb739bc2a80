#!/usr/bin/env bash
# Fuzzes each target named, or else all, for SECONDS of CPU time: fuzz.sh BUILD SECONDS [TARGET...]
set -euo pipefail
build=${1:?usage: fuzz.sh BUILD SECONDS [TARGET...]}
seconds=${2:?usage: fuzz.sh BUILD SECONDS [TARGET...]}
targets=("${@:3}")
((${#targets[@]} > 0)) || mapfile -t targets < <("$build/fuzz/murk-fuzz")

# Most inputs are written to a file, so keep those in memory.
scratch=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
trap 'rm -rf "$scratch"' EXIT

TIMEFORMAT='%0U + %0S s of CPU'
failed=0
for target in "${targets[@]}"; do
    work=$build/fuzzing/$target
    mkdir -p "$work/inputs"
    # A small file may rightly ask for a 1 GiB picture, but for nothing larger.
    if { time TMPDIR=$scratch MURK_FUZZ=$target MURK_FUZZ_SEEDS=$work/inputs MURK_FUZZ_SECONDS=$seconds \
        "$build/fuzz/murk-fuzz" "$work/inputs" -max_len=32768 -len_control=100 \
        -malloc_limit_mb=1100 -rss_limit_mb=4096 -entropic=0 -close_fd_mask=2 \
        -artifact_prefix="$work/" >"$work/log" 2>&1; } 2>"$work/time"; then
        echo "$target: $(<"$work/time");" \
            "$(awk '$3 == "cov:" { edges = $4 } $2 == "runs" { print $0 ",", edges, "edges" }' "$work/log")"
    else
        echo "$target: $(<"$work/time"); FAILED, so see $work/log"
        failed=1
    fi
done
exit "$failed"
