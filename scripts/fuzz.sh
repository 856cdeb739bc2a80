#!/usr/bin/env bash
# Fuzzes each target named, or else all: fuzz.sh BUILD SECONDS [TARGET...]
set -euo pipefail
build=${1:?usage: fuzz.sh BUILD SECONDS [TARGET...]}
seconds=${2:?usage: fuzz.sh BUILD SECONDS [TARGET...]}
targets=("${@:3}")
((${#targets[@]} > 0)) || mapfile -t targets < <("$build/fuzz/murk-fuzz")

failed=0
for target in "${targets[@]}"; do
    work=$build/fuzzing/$target
    mkdir -p "$work/inputs"
    # A small file may rightly ask for a 1 GiB picture, but for nothing larger.
    if MURK_FUZZ=$target MURK_FUZZ_SEEDS=$work/inputs "$build/fuzz/murk-fuzz" "$work/inputs" \
        -max_total_time="$seconds" -max_len=32768 -malloc_limit_mb=1100 -rss_limit_mb=4096 \
        -close_fd_mask=2 -artifact_prefix="$work/" >"$work/log" 2>&1; then
        echo "$target: $(tail -n 1 "$work/log")"
    else
        echo "$target: FAILED; see $work/log"
        failed=1
    fi
done
exit "$failed"
