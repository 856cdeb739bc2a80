#!/usr/bin/env bash
# Unpacks the Blender of a Debian suite into the user's cache, and prints the program to run:
#     MURK_BLENDER=$(scripts/fetch_blender.sh trixie) build/murk run my-game
# It needs no privileges and installs nothing. Remove the suite's folder to get a later version.
set -euo pipefail
# shellcheck source=scripts/private_apt.sh
source "$(dirname "$0")/private_apt.sh"
suite=${1:?usage: fetch_blender.sh SUITE}
home=${XDG_CACHE_HOME:-$HOME/.cache}/murk-blenders/$suite
root=$home/root
program=$home/blender

fail() {
    echo "fetch_blender.sh: $1" >&2
    exit 1
}

download() {
    [[ -n $(debian_mirror) ]] || fail "apt knows no Debian mirror; run apt-get update, or set MURK_BLENDERS"
    open_suite "$home/apt" deb "$suite"
    # Blender's extension manager imports the last two.
    apt-get -qq -c "$home/apt/apt.conf" --download-only install \
        blender python3-numpy python3-requests python3-cattr
}

# Writes a script $1 that runs the program $2 on the suite's own loader and libraries. Blender
# then takes the loader for itself, so the add-on is told what to export with.
write_launcher() {
    local loader libraries
    loader=$(find "$root/usr/lib" -maxdepth 2 -type f -name 'ld-linux*.so.*' -print -quit)
    libraries=$(printf '%s:' "${loader%/*}"{,/blas,/lapack,/pulseaudio,/libproxy})$root/usr/lib
    cat >"$1.part" <<END
#!/bin/bash
export BLENDER_SYSTEM_RESOURCES=${root@Q}/usr/share/blender BLENDER_SYSTEM_PYTHON=${root@Q}/usr
export MURK_BLENDER=\${MURK_BLENDER:-${program@Q}}
exec ${loader@Q} --library-path ${libraries@Q} --argv0 "\$0" ${2@Q} "\$@"
END
    chmod +x "$1.part"
    mv "$1.part" "$1"
}

unpack() {
    local package python
    rm -rf "$root"
    for package in "$home"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
    # Blender starts Python by itself to install an extension.
    python=$(realpath "$root/usr/bin/python3")
    mv "$python" "$python.elf"
    write_launcher "$python" "$python.elf"
    write_launcher "$program" "$root/usr/bin/blender"
    rm -rf "$home/apt"
}

if [[ ! -x $program ]]; then
    echo "Fetching the Blender of Debian $suite into $home" >&2
    download >&2
    unpack
fi
echo "$program"
