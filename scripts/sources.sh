#!/usr/bin/env bash
# Unpacks the source of each library named into .cache/sources/NAME, unless it is there.
# They are Debian's source packages, so that apt checks their signatures and they have its security
# patches. It needs no privileges and installs nothing.
set -euo pipefail
# shellcheck source=scripts/private_apt.sh
source "$(dirname "$0")/private_apt.sh"

# Debian's suite, its source package, and the pinned version without Debian's revision.
declare -A pins=(
    [cli11]="bookworm cli11 2.1.2+ds"
    [draco]="bookworm draco 1.5.5+dfsg"
    [fast_float]="trixie fast-float 8.0.0"
    [fmt]="bookworm fmtlib 9.1.0+ds1"
    [freetype]="bookworm freetype 2.12.1+dfsg"
    [glm]="bookworm glm 0.9.9.8+ds"
    [httplib]="trixie cpp-httplib 0.18.7"
    [json]="bookworm nlohmann-json3 3.11.2"
    [lua]="trixie lua5.4 5.4.7"
    [meshoptimizer]="bookworm meshoptimizer 0.18+dfsg"
    [miniaudio]="trixie miniaudio 0.11.22+dfsg"
    [ogg]="bookworm libogg 1.3.5"
    [pugixml]="bookworm pugixml 1.13"
    [rapidjson]="bookworm rapidjson 1.1.0+dfsg2"
    [recast]="bookworm recastnavigation 1.5.1+git20210215.e75adf8"
    [sdl]="trixie libsdl2 2.32.4+dfsg"
    [stb]="bookworm libstb 0.0~git20220908.8b5f1f3+ds"
    [tiff]="bookworm tiff 4.5.0"
    [toml]="trixie tomlplusplus 3.4.0+ds"
    [utf8proc]="bookworm utf8proc 2.8.0"
    [utfcpp]="trixie utfcpp 4.0.5"
    [vorbis]="bookworm libvorbis 1.3.7"
    [webp]="bookworm libwebp 1.2.4"
    [xxhash]="bookworm xxhash 0.8.1"
    [zlib]="bookworm zlib 1.2.13.dfsg"
    [zstd]="bookworm libzstd 1.5.4+dfsg2"
)

# Every build needs these, so where there is no Debian mirror they are cloned: the address and tag.
declare -A upstream=(
    [fast_float]="https://github.com/fastfloat/fast_float.git v8.0.0"
    [httplib]="https://github.com/yhirose/cpp-httplib.git v0.18.7"
    [lua]="https://github.com/lua/lua.git v5.4.7"
    [miniaudio]="https://github.com/mackron/miniaudio.git 0.11.22"
    [rapidjson]="https://github.com/Tencent/rapidjson.git v1.1.0"
)

sources=$(cd "$(dirname "$0")/.." && pwd)/.cache/sources

fail() {
    echo "sources.sh: $1" >&2
    exit 1
}

from_debian() {
    local suite package version
    read -r suite package version <<<"${pins[$1]}"
    [[ -d $work/$suite ]] || open_suite "$work/$suite" deb-src "$suite"
    (cd "$work" && apt-get -qq -c "$suite/apt.conf" source --download-only --only-source "$package" >/dev/null)
    local descriptions=("$work/${package}_$version"-*.dsc)
    [[ -f ${descriptions[-1]} ]] || fail "Debian $suite no longer has $package $version; change its pin"
    dpkg-source --no-check --no-copy --extract "${descriptions[-1]}" "$work/$1" >/dev/null
}

from_upstream() {
    local address tag
    [[ -v upstream[$1] ]] || fail "apt knows no Debian mirror; run apt-get update, or use a Debian container"
    read -r address tag <<<"${upstream[$1]}"
    GIT_TERMINAL_PROMPT=0 git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$tag" \
        "$address" "$work/$1" || fail "$1 could not be downloaded; connect to the internet and try again"
}

# The folder is moved into place only once it is whole.
fetch() {
    echo "Fetching the source of $1"
    if [[ -n $mirror ]]; then from_debian "$1"; else from_upstream "$1"; fi
    echo "${pins[$1]}" >"$work/$1/.pin"
    rm -rf "${sources:?}/$1"
    mv "$work/$1" "$sources/$1"
}

mirror=$(debian_mirror)
(($# > 0)) || set -- "${!pins[@]}"
mkdir -p "$sources"
work=$(mktemp -d "$sources/.fetching.XXXXXX")
trap 'rm -rf "$work"' EXIT
for name in "$@"; do
    [[ -v pins[$name] ]] || fail "no library is called $name"
    [[ $(cat "$sources/$name/.pin" 2>/dev/null) == "${pins[$name]}" ]] || fetch "$name"
done
