# shellcheck shell=bash
# Sourced by the scripts that download from another Debian suite, with no privileges.

# Prints the address of the machine's own Debian mirror, or nothing.
debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sort -u | sed -n 1p || true
}

# open_suite FOLDER deb|deb-src SUITE: writes FOLDER/apt.conf, for `apt-get -c`, and gets the suite's
# lists. That apt is told that nothing is installed, so it fetches every library down to libc.
open_suite() {
    mkdir -p "$1"/{lists,archives}/partial
    touch "$1/status"
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) $3 main" \
        >"$1/suite.list"
    cat >"$1/apt.conf" <<END
Dir { State "$1"; State::status "$1/status"; Cache "$1"; };
Dir::Etc { SourceList "$1/suite.list"; SourceParts "/dev/null"; };
Dir::Etc { Preferences "/dev/null"; PreferencesParts "/dev/null"; };
APT { Install-Recommends "false"; Default-Release ""; Sandbox::User "$(id -un)"; };
Acquire::Languages "none";
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
END
    apt-get -qq -c "$1/apt.conf" --error-on=any update
}
