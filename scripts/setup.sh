#!/usr/bin/env bash
# Installs the missing packages of each group named: build, test, lint, package, sanitize, arm, bench or assets.
set -euo pipefail

declare -A groups=(
    [build]="g++ git cmake ninja-build python3-glad libsdl2-dev libglm-dev libfmt-dev
        libtomlplusplus-dev nlohmann-json3-dev libcli11-dev liblua5.4-dev libzstd-dev libxxhash-dev
        libstb-dev libtinygltf-dev libdraco-dev libtiff-dev librecast-dev libfreetype-dev
        libgl1 libegl1 libgl1-mesa-dri"
    [test]="libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool ffmpeg blender python3-numpy
        vorbis-tools groff-base glslang-tools x11-xkb-utils"
    [lint]="clang-format clang-22 clang-tidy-22 flake8 mypy python3-numpy lua-check shellcheck"
    [package]="dpkg-dev file patchelf"
    [sanitize]="clang libclang-rt-dev lld"
    [arm]="g++-aarch64-linux-gnu qemu-user"
    [bench]="libbullet-dev xvfb xauth"
    [assets]="blender python3-numpy vorbis-tools"
)

wanted=()
for group in "$@"; do
    read -r -d '' -a packages <<<"${groups[$group]}" || true
    wanted+=("${packages[@]}")
done

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If the build fails, install its equivalents of: ${wanted[*]}" >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] ||
        missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
echo "Installing ${missing[*]}"
if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null; }; then
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
fi
