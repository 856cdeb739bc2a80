#!/usr/bin/env bash
# Makes a .deb and a tarball from the finished build in BUILD, and leaves them in OUT.
set -euo pipefail
build=$(realpath "${1:?usage: package.sh BUILD OUT}")
out=$(realpath -m "${2:?usage: package.sh BUILD OUT}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"

cpack --config "$build/CPackConfig.cmake" -B "$work" >/dev/null

version=$("$build/murk" --version)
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
done < <(ldd "$build/murk" | awk '/libdraco|libmeshoptimizer|libstb|libRecast|libutf8proc/ { print $3 }')

tar -C "$work" --owner=0 --group=0 -czf "$work/$name.tar.gz" "$name"
for made in "$work"/*.deb "$work/$name.tar.gz"; do
    mv "$made" "$out/"
    echo "$out/${made##*/}"
done
