#!/usr/bin/env bash
# Builds murk-player for 64-bit Arm in BUILD. Debian's Arm libraries are unpacked into BUILD/root,
# so that the system's own list of architectures stays as it is.
set -euo pipefail
build=$(realpath -m "${1:?usage: arm_player.sh BUILD}")
root=$build/root
cd "$(dirname "$0")/.."

if [[ ! -d $root ]]; then
    mkdir -p "$build"/apt/{lists,archives}/partial
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o Dir::State::Lists="$build/apt/lists" -o Dir::State::status=/dev/null
        -o Dir::Cache="$build/apt" -o Debug::NoLocking=true)
    "${apt[@]}" update
    "${apt[@]}" install --yes --download-only --no-install-recommends libsdl2-2.0-0 libstdc++6 \
        lib{utf8proc,vorbis}-dev
    (cd "$build/apt/archives" && "${apt[@]}" download lib{lua5.4,sdl2,stb,xxhash,zstd}-dev)
    for package in "$build"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$root.partial"; done
    mv "$root.partial" "$root"
fi

# The system's headers serve, apart from the few that Debian keeps for each processor.
libraries=$root/usr/lib/aarch64-linux-gnu
mkdir -p "$build/sdl"
cat >"$build/sdl/SDL2Config.cmake" <<END
add_library(SDL2::SDL2 INTERFACE IMPORTED)
target_include_directories(SDL2::SDL2 INTERFACE /usr/include/SDL2)
target_link_libraries(SDL2::SDL2 INTERFACE "$libraries/libSDL2-2.0.so.0")
END

# Only the player is built, so the importers' libraries are never linked.
cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_CXX_FLAGS="-O1 -DNDEBUG -Wno-psabi -isystem $root/usr/include/aarch64-linux-gnu" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined -DCMAKE_SKIP_RPATH=ON \
    -DCMAKE_LIBRARY_PATH="$libraries" -DSDL2_DIR="$build/sdl" \
    -DMURK_{draco,freetype,meshoptimizer,recast,tiff,webp}_LIBRARY=unused \
    -DMURK_tiff_INCLUDE=/usr/include
cmake --build "$build" --parallel "${JOBS:-$(nproc)}" --target murk-player
