#!/usr/bin/env bash
# Fails unless each program would start on a macOS 12 with nothing installed.
#
#   check.sh PROGRAM...

# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

for program in "$@"; do
	commands=$(otool -l "$program")
	foreign=$(awk '$1 ~ /^(name|path)$/ && $2 !~ "^/(usr/lib|System/Library)/" { print $2 }' <<<"$commands")
	[ -z "$foreign" ] || die "$program refers to something outside the system: $foreign"

	oldest=$(awk '$1 == "minos" { print $2 }' <<<"$commands")
	[ "$oldest" = 12.0 ] || die "$program needs macOS $oldest, not 12.0"

	# Homebrew's SDL2 is a shim that loads SDL3 by name, which otool cannot see.
	if LC_ALL=C grep -aqE 'libSDL3|/opt/homebrew|/usr/local/(opt|Cellar)' "$program"; then
		die "$program names SDL3 or a Homebrew folder"
	fi
done
