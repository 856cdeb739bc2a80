#!/usr/bin/env bash
# Runs every linter, or one of them: lint.sh [format|names|python|lua|shell|tidy [LAYER]]
set -euo pipefail
cd "$(dirname "$0")/.."

# Runs the command after `--` on the project's files that match the patterns before it.
on_files() {
    local patterns=()
    while [[ $1 != -- ]]; do
        patterns+=("$1")
        shift
    done
    shift
    git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" | xargs -0 -r "$@"
}

lint_format() {
    on_files '*.cpp' '*.hpp' -- clang-format --dry-run --Werror
}

lint_names() {
    on_files '*.cpp' '*.hpp' -- scripts/same_names.py
}

lint_python() {
    on_files '*.py' -- flake8
    on_files '*.py' ':!tests/' -- mypy --cache-dir build/mypy
}

lint_lua() {
    on_files '*.lua' -- luacheck --quiet
}

lint_shell() {
    on_files '*.sh' .ci/run -- shellcheck
}

# Not parsing the templates that a unit never uses saves a sixth of the time. That way of parsing is
# not the standard's, so a unit that fails is judged again without it.
tidy_unit() {
    local tidy=(clang-tidy --quiet -p build/lint --config-file=.clang-tidy
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics)
    "${tidy[@]}" --extra-arg=-fdelayed-template-parsing "$1" >/dev/null 2>&1 || "${tidy[@]}" "$1"
}
export -f tidy_unit

# Reads the unity translation units, so that the library headers are parsed once a folder.
lint_tidy() {
    cmake --preset release -B build/lint -DMURK_TESTS=ON -DMURK_BENCH=ON \
        -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON --log-level=WARNING >/dev/null
    cmake --build build/lint --target glad >/dev/null
    # shellcheck disable=SC2016
    grep -o '"file": ".*\.c\(pp\|xx\)"' build/lint/compile_commands.json | cut -d '"' -f 4 |
        grep -v /generated/ | grep -E "[/_]${1:-}[^/]*$" |
        xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" bash -c 'tidy_unit "$1"' -
}

if (($# > 0)); then
    "lint_$1" "${@:2}"
else
    for linter in format names python lua shell tidy; do
        echo "lint: $linter"
        "lint_$linter"
    done
fi
