# shellcheck shell=bash
# Shared by the scripts that make the desktop packages.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")

fail() {
    echo "${0##*/}: $1" >&2
    exit 1
}

# need PROGRAM DEBIAN-PACKAGE
need() {
    command -v "$1" >/dev/null || fail "$1 is needed: install $2"
}

# Prints a template with the version in it. Windows and macOS take only its three numbers.
fill() {
    local numbers=${version%%[-+]*}
    sed "s/@VERSION@/$numbers/g; s/@VERSION_COMMAS@/${numbers//./,}/g" "$1"
}

# draw_icon SIZE FILE [MARGIN]
draw_icon() {
    local margin=${3:-0}
    rsvg-convert --page-width "$1" --page-height "$1" --left "$margin" --top "$margin" \
        -w $(($1 - 2 * margin)) -h $(($1 - 2 * margin)) -o "$2" "$root/ui/art/icon.svg"
}
