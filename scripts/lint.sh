#!/usr/bin/env bash
# Runs every linter, or the one that is named: lint.sh [format|python|...|tidy [LAYER]]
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
    git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" |
        while IFS= read -r -d '' file; do
            # Git lists a deleted file until that is staged.
            [[ ! -e $file ]] || printf '%s\0' "$file"
        done | xargs -0 -r "$@"
}

lint_format() {
    on_files '*.cpp' '*.hpp' -- clang-format --dry-run --Werror
}

lint_names() {
    on_files '*.cpp' '*.hpp' -- scripts/same_names.py
}

lint_folders() {
    scripts/folder_order.py src
}

# Finds calls whose results differ between C and C++ libraries. A test reads the built libraries
# for those that no search of the text can see.
lint_maths() {
    local c='(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|hypot|cbrt|erfc?|[lt]gamma)[fl]?'
    local glm='angle|angleAxis|eulerAngles|orientedAngle|pitch|roll|rotate[XYZ]?|slerp|yaw|\w*[pP]erspective\w*'
    local std='lerp|rand|shuffle|sample|reduce|\w+_distribution'
    local calls="(?<![\w.>:])((std|glm)?::|__builtin_)?$c\(|\bglm::($glm)\(|\bstd::(ranges::)?($std)\b"
    if git grep --untracked -nP "^((?!//).)*($calls|\blong double\b)" -- 'src/*.cpp' 'src/*.hpp' \
        ':!src/core/portable_math.*'; then
        echo "These differ between machines. Use murk::portable or murk::Random: see docs/determinism.md." >&2
        return 1
    fi
}

lint_python() {
    on_files '*.py' -- flake8
    on_files '*.py' ':!tests/' -- mypy --cache-dir build/mypy
}

lint_lua() {
    on_files '*.lua' -- luacheck --quiet
}

lint_js() {
    on_files '*.js' -- node_modules/.bin/eslint --max-warnings 0
    for part in page worker; do node_modules/.bin/tsc --project "web/$part"; done
}

lint_shell() {
    on_files '*.sh' .ci/run tests/ports/run -- shellcheck
}

lint_workflows() {
    on_files '.github/workflows/*.yml' -- env PATH="$PATH:$PWD/.cache/actionlint/bin" actionlint
}

# Reads the unity translation units, so that the library headers are parsed once a layer. Version
# 22 is the first that does not also check those headers, which took most of the time.
lint_tidy() {
    # libstdc++ 12's stable_sort calls what it has itself deprecated. g++ reports any such call of ours.
    cmake --preset release -B build/tidy -DMURK_TESTS=ON -DMURK_BENCH=ON --log-level=WARNING \
        -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 \
        -DCMAKE_CXX_FLAGS=-U__DEPRECATED >/dev/null
    ninja --quiet -C build/tidy glad
    # Asked for the precompiled headers, Ninja would build the libraries first.
    ninja -C build/tidy -t commands | grep -e -emit-pch | (cd build/tidy && sh -e)
    grep -o '"file": ".*\.cpp"' build/tidy/compile_commands.json | cut -d '"' -f 4 |
        grep -v /generated/ | grep -E "[/_]${1:-}[^/]*$" |
        # A test's speed does not matter, and its macros make the checks of style slow.
        sed -E 's|.*/tests_[^/]*$|--checks=-performance-*,-readability-*\n&|; t; s|^|--checks=\n|' |
        xargs -d '\n' -n 2 -P "${JOBS:-$(nproc)}" clang-tidy-22 --quiet -p build/tidy \
            --config-file=.clang-tidy
}

# Runs clang-tidy on the files named before `--` as one translation unit, with the flags after it.
tidy_together() {
    local first=$1 others=() library
    while shift && [[ $1 != -- ]]; do others+=(-include "$1"); done
    for library in cli11/include fast_float/include fmt/include glm ../entt/include; do
        others+=(-isystem ".cache/sources/$library")
    done
    clang-tidy-22 --quiet "$first" "$@" -std=c++20 -U__DEPRECATED -I"$PWD/src" "${others[@]}"
}

# The files that only a port's build compiles.
lint_ports() {
    local compiler windows=(--target=x86_64-w64-mingw32 -D_WIN32_WINNT=0x0A00)
    compiler=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")
    windows+=(-isystem "$compiler/include/c++" -isystem "$compiler/include/c++/x86_64-w64-mingw32")
    tidy_together "$PWD"/src/platform/windows/*.cpp -- "${windows[@]}"
    tidy_together tests/ports/windows/*.cpp -- "${windows[@]}"
    tidy_together "$PWD"/src/{platform,player}/web/*.cpp -- \
        -idirafter .cache/emscripten/lib/emscripten-*/system/include
}

if (($# > 0)); then
    "lint_$1" "${@:2}"
else
    # These use one core, as clang-tidy does until it has configured a build.
    for linter in format names folders maths python lua js shell workflows ports; do
        echo "lint: $linter"
        "lint_$linter"
    done &
    echo "lint: tidy"
    lint_tidy ""
    wait $!
fi
