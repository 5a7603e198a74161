# Shared by the packaging scripts, which all keep to macOS's bash 3.2.
# shellcheck shell=bash

set -euo pipefail

# Slow results live outside the checkout, so that every clone shares them.
export RENSA_CACHE=${RENSA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rensa}

say() { printf '%s\n' "$*" >&2; }

die() {
	say "${0##*/}: $*"
	exit 1
}

have() { command -v "$1" >/dev/null; }

# sha256 prints the digest of standard input.
sha256() {
	if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1
}

# fill_in_version VERSION copies a template. Windows and macOS want three plain
# numbers in places, so @NUMBERS@ is 1.2.0 for 1.2.0-rc1, and 0.0.0 for dev.
fill_in_version() {
	local numbers=0.0.0
	if [[ $1 =~ ^[0-9]+\.[0-9]+\.[0-9]+ ]]; then numbers=${BASH_REMATCH[0]}; fi
	sed -e "s/@VERSION@/$1/" -e "s/@NUMBERS@/$numbers/"
}
