#!/usr/bin/env bash
# Makes a package from the finished build in BUILD, leaves it in OUT, and prints its path. It carries
# the players that `make players` has built. The zip is for Windows, and needs that one.
set -euo pipefail
usage="usage: package.sh deb|tar|zip BUILD OUT"
kind=${1:?$usage}
build=$(realpath "${2:?$usage}")
out=$(realpath -m "${3:?$usage}")
root=$(cd "$(dirname "$0")/.." && pwd)
version=$("$build/murk" --version)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

package_deb() {
    cpack --config "$build/CPackConfig.cmake" -B "$work" >/dev/null
}

package_tar() {
    local name library copy package
    name=murk-${version#murk }-linux-$(uname -m)
    cmake --install "$build" --strip --prefix "$work/$name" >/dev/null

    # The libraries that few systems have.
    mkdir -p "$work/$name/lib/murk"
    while read -r library; do
        copy=$work/$name/lib/murk/${library##*/}
        cp "$library" "$copy"
        # shellcheck disable=SC2016
        patchelf --set-rpath '$ORIGIN' "$copy"
        package=$(dpkg -S "*/${library##*/}" | cut -d: -f1 | sed -n 1p)
        cp "/usr/share/doc/$package/copyright" "$work/$name/share/doc/murk/licences/$package.txt"
    done < <(ldd "$build/murk" | awk '/libdraco|libmeshoptimizer|libpugixml|libstb|libRecast|libutf8proc/ { print $3 }')

    tar -C "$work" --owner=0 --group=0 -czf "$work/$name.tar.gz" "$name"
}

package_zip() {
    local name=murk-${version#murk }-windows-x86_64 source
    cmake --install "$build" --prefix "$work/linux" >/dev/null
    mkdir -p "$work/$name/share"
    mv "$work"/linux/share/{doc,murk} "$work/$name/share/"
    cp "$root/build/windows/murk.exe" "$work/$name/"
    # murk.exe holds the libraries that on Linux are the system's.
    for source in "$root"/.cache/sources/*/; do
        cp "$source/debian/copyright" "$work/$name/share/doc/murk/licences/$(basename "$source").txt"
    done
    (cd "$work" && cmake -E tar cf "$name.zip" --format=zip "$name")
}

"package_$kind"
made=("$work"/*."$kind"*)
mkdir -p "$out"
mv "${made[0]}" "$out/"
echo "$out/${made[0]##*/}"
