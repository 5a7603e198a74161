#!/usr/bin/env bash
# Unpacks a package outside the checkout and runs it on this system, with no
# display. It prints some seeded games, which must be the same on every system.
#
#   smoke.sh ARCHIVE

# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

archive=${1:?usage: smoke.sh ARCHIVE}
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT

case $archive in
*-linux-*.tar.gz)
	tar -xzf "$archive" -C "$scratch" --strip-components=1
	rensa=./rensa
	;;
*-windows-*.zip)
	unzip -q "$archive" -d "$scratch"
	rensa=./rensa.exe
	;;
*-macos.zip)
	ditto -x -k "$archive" "$scratch"
	codesign --verify --strict "$scratch/Rensa.app"
	plutil -lint "$scratch/Rensa.app/Contents/Info.plist" >&2
	rensa=./Rensa.app/Contents/MacOS/rensa
	;;
*) die "$archive is not one of Rensa's packages" ;;
esac

cd "$scratch" || exit
export RENSA_HOME=home SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

version=$("$rensa" version)
say "$version"
[[ $version == *2.32.10* ]] || die "the package does not use its own SDL"

"$rensa" screenshot --seed 1 --tick 600 picture.png >&2
[ -s picture.png ] || die "the screenshot is empty"

"$rensa" play --p1 cpu:1 --p2 random --seed 1 --ticks 600 --events events.jsonl >&2
grep -q '"kind":"lock"' events.jsonl || die "no piece landed in ten seconds of play"

simulate() { "$rensa" simulate --seed 1 --rounds 3 --ticks 6000 --json "$@"; }
simulate --game puyo --p1 cpu:4 --p2 cpu:2
simulate --game tetro --p1 cpu:4 --p2 cpu:2
simulate --game drill --mode solo
