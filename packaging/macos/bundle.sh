#!/usr/bin/env bash
# Lays out an application bundle. It needs no Mac, so that it can be tested anywhere.
#
#   bundle.sh APP PROGRAM ICNS VERSION

here=$(dirname "$0")
# shellcheck source=packaging/common.sh
. "$here/../common.sh"

[ $# = 4 ] || die "usage: bundle.sh APP PROGRAM ICNS VERSION"
contents=$1/Contents

mkdir -p "$contents/MacOS" "$contents/Resources"
install -m 755 "$2" "$contents/MacOS/rensa"
install -m 644 "$3" "$contents/Resources/rensa.icns"
fill_in_version "$4" <"$here/Info.plist" >"$contents/Info.plist"
