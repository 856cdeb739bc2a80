#!/usr/bin/env bash
# Runs the tests that use Blender on the system's and on newer ones: test_blenders.sh BUILD
# MURK_BLENDERS may list the newer programs, oldest first, as PATH does. Without it they are fetched.
set -euo pipefail
build=${1:?usage: test_blenders.sh BUILD}

if [[ -n ${MURK_BLENDERS:-} ]]; then
    IFS=: read -r -a blenders <<<"$MURK_BLENDERS"
else
    blenders=()
    for suite in trixie sid; do
        blenders+=("$("$(dirname "$0")/fetch_blender.sh" "$suite")")
    done
fi

failed=()
older=
for blender in blender "${blenders[@]}"; do
    program=$(command -v "$blender") || {
        echo "There is no Blender at '$blender'; correct MURK_BLENDERS" >&2
        exit 1
    }
    version=$("$program" --version | grep '^Blender ')
    echo "== $version"
    # Each also exports files that the ones before it saved.
    export MURK_BLENDER=$program MURK_OLDER_BLENDERS=$older
    "$build/tests/blender_tests" || failed+=("$version: blender_tests")
    "$build/tests/unit_tests" --gtest_filter='BlenderPoses.*' || failed+=("$version: BlenderPoses")
    older+=${older:+:}$program
done

if ((${#failed[@]} > 0)); then
    printf 'Failed on %s\n' "${failed[@]}" >&2
    exit 1
fi
