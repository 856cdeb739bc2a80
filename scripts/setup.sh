#!/usr/bin/env bash
# Installs the missing packages of each group named: build, test, lint, package, sanitize, ports,
# web, test-ports, test-web, arm, bench or assets. Libraries that Debian lacks go in .cache/, where
# CMake finds them for every preset.
set -euo pipefail

declare -A groups=(
    [build]="g++ git dpkg-dev cmake ninja-build python3-glad libsdl2-dev libglm-dev libfmt-dev
        libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libzstd-dev libxxhash-dev
        libstb-dev libdraco-dev libmeshoptimizer-dev libtiff-dev libwebp-dev librecast-dev
        libfreetype-dev libutf8proc-dev libvorbis-dev libminizip-dev zlib1g-dev libgl1 libegl1
        libgl1-mesa-dri libpugixml-dev libutfcpp-dev"
    [test]="libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool ffmpeg blender python3-numpy
        vorbis-tools groff-base glslang-tools x11-xkb-utils"
    [lint]="clang-format clang-22 clang-tidy-22 flake8 mypy python3-numpy lua-check shellcheck"
    [package]="file patchelf"
    [sanitize]="clang libclang-rt-dev lld"
    [ports]="g++-mingw-w64-x86-64-posix lld"
    [web]="esbuild"
    [test-ports]="wine wine64 icoutils unzip"
    [test-web]="chromium firefox-esr"
    [arm]="g++-aarch64-linux-gnu qemu-user"
    [bench]="libbullet-dev xvfb xauth"
    [assets]="blender python3-numpy vorbis-tools ffmpeg"
)

scripts=$(cd "$(dirname "$0")" && pwd)
cache=${scripts%/*}/.cache
entt_version=3.16.0
emscripten_version=3.1.58

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the build fails, install its equivalents of: $*" >&2
        return
    fi

    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    echo "Installing ${missing[*]}"
    if ! { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null; }; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
}

# has_header NAME HEADER: whether HEADER is in .cache/NAME or installed where CMake looks.
has_header() {
    local prefix prefixes
    IFS=: read -r -a prefixes <<<"$cache/$1:/usr/local:/usr:${CMAKE_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}"; do
        [[ ! -f $prefix/include/$2 ]] || return 0
    done
    return 1
}

# install_from_conda NAME PACKAGE: installs PACKAGE in .cache/NAME.
install_from_conda() {
    command -v micromamba >/dev/null || return 1
    echo "Installing $2 from conda-forge"
    micromamba create --quiet --yes --no-deps --prefix "$cache/$1" \
        --override-channels --channel conda-forge "$2"
}

# The clone is moved into place only once it is whole, so a failed one is never taken for EnTT.
clone_entt() {
    echo "Downloading EnTT $entt_version"
    local clone=$cache/entt-clone
    rm -rf "$clone"
    GIT_TERMINAL_PROMPT=0 git -c advice.detachedHead=false clone --quiet --depth 1 \
        --branch "v$entt_version" https://github.com/skypjack/entt.git "$clone" &&
        mkdir -p "$cache/entt/include" && mv "$clone/src/entt" "$cache/entt/include/" &&
        rm -rf "$clone"
}

install_entt() {
    has_header entt entt/entity/registry.hpp ||
        install_from_conda entt "entt=$entt_version" || clone_entt || {
        cat >&2 <<MESSAGE
Murk needs the library EnTT $entt_version, which is not installed and could not be downloaded.
Connect to the internet and try again, or get https://github.com/skypjack/entt/releases/tag/v$entt_version
some other way and copy its folder src/entt so that this file exists:
    $cache/entt/include/entt/entity/registry.hpp
It is only headers, so there is nothing to compile.
MESSAGE
        exit 1
    }
}

install_jolt() {
    has_header jolt Jolt/Jolt.h || install_from_conda jolt jolt-physics=5.5.0 ||
        echo "Jolt could not be had from conda-forge with micromamba, so the benchmarks leave it out." >&2
}

install_actionlint() {
    command -v actionlint >/dev/null || [[ -x $cache/actionlint/bin/actionlint ]] ||
        install_from_conda actionlint actionlint || {
        echo "The lint needs actionlint. Put it on PATH, or install micromamba, which can get it." >&2
        exit 1
    }
}

# Its files hold their own paths, so it cannot be moved into place. The mark says that it is whole.
install_emscripten() {
    local prefix=$cache/emscripten
    local mark=$prefix/.murk-$emscripten_version
    [[ ! -f $mark ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "The web player is built with conda-forge's Emscripten. Install micromamba, and try again." >&2
        exit 1
    fi
    echo "Installing Emscripten $emscripten_version from conda-forge"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "emscripten=$emscripten_version"
    touch "$mark"
}

# ESLint, TypeScript and Puppeteer, as package-lock.json pins them.
install_node_modules() {
    local root=${scripts%/*}
    [[ $root/package-lock.json -nt $root/node_modules/.package-lock.json ]] || return 0
    command -v npm >/dev/null || install_packages nodejs npm
    (cd "$root" && npm ci --silent --ignore-scripts --no-audit --no-fund)
}

wanted=()
for group in "$@"; do
    read -r -d '' -a packages <<<"${groups[$group]}" || true
    wanted+=("${packages[@]}")
done
install_packages "${wanted[@]}"

for group in "$@"; do
    case $group in
        build)
            install_entt
            "$scripts/sources.sh" fast_float httplib lua miniaudio rapidjson
            ;;
        ports | arm) "$scripts/sources.sh" ;;
        web) install_emscripten ;;
        lint) install_actionlint && install_node_modules ;;
        test-web) install_node_modules ;;
        bench) install_jolt ;;
    esac
done
