#!/bin/sh
# Adds Rensa to this user's applications menu, and lets a double click open a replay. The game also runs without this.
set -eu

here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/rensa
icon=$data/icons/hicolor/256x256/apps/rensa.png
entry=$data/applications/rensa.desktop
file_type=$data/mime/packages/rensa-replay.xml

install -D -m 755 "$here/rensa" "$program"
install -D -m 644 "$here/rensa.png" "$icon"
install -D -m 644 "$here/rensa-replay.xml" "$file_type"
mkdir -p "$data/applications"
# The full path, because a desktop's PATH need not hold ~/.local/bin.
{
	grep -v '^Exec=' "$here/rensa.desktop"
	printf 'Exec="%s" %%f\n' "$program"
} >"$entry"

# A machine without these two programs has no file manager that would read what they write.
if command -v update-mime-database >/dev/null; then
	update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null; then
	update-desktop-database "$data/applications"
fi

echo "Rensa is in your applications menu. To remove it, delete:"
printf '  %s\n' "$program" "$icon" "$entry" "$file_type"
