#!/bin/sh
# Adds Rensa to this user's applications menu. The game also runs without this.
set -eu

here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/rensa
icon=$data/icons/hicolor/256x256/apps/rensa.png
entry=$data/applications/rensa.desktop

install -D -m 755 "$here/rensa" "$program"
install -D -m 644 "$here/rensa.png" "$icon"
mkdir -p "$data/applications"
# The full path, because a desktop's PATH need not hold ~/.local/bin.
{
	grep -v '^Exec=' "$here/rensa.desktop"
	printf 'Exec="%s"\n' "$program"
} >"$entry"

echo "Rensa is in your applications menu. To remove it, delete:"
printf '  %s\n' "$program" "$icon" "$entry"
