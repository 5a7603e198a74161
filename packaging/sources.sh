#!/usr/bin/env bash
# Unpacks the pinned sources of the C libraries into DIR/{sdl,ttf,gfx,freetype}.
#
#   sources.sh DIR
#
# Each library has two origins: its makers' archive, and Debian's repack of the
# same release, fetched from the mirror that apt already uses. RENSA_SOURCES
# gives the order in which they are tried (default: "debian upstream").

# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

dest=${1:?usage: sources.sh DIR}
archives=$RENSA_CACHE/sources
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

private_apt() {
	apt-get -qq -o Dir::Etc::SourceList="$scratch/sources.list" -o Dir::Etc::SourceParts=- \
		-o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch/cache" \
		-o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 "$@"
}

# from_debian PACKAGE/SUITE FILE leaves the system's own apt state alone.
from_debian() {
	local mirror
	have apt-get || return
	# shellcheck disable=SC2016 # apt expands $(REPO_URI).
	mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$' || true)
	[ -n "$mirror" ] || return
	mkdir -p "$scratch/lists/partial" "$scratch/cache"
	echo "deb-src $mirror ${1#*/} main" >"$scratch/sources.list"
	private_apt update &&
		(cd "$scratch" && private_apt source --tar-only --download-only "${1%/*}" >/dev/null) &&
		mv "$scratch/${1%/*}"_*.orig.tar.?z "$2"
}

# from_upstream URL FILE
from_upstream() { curl --fail --silent --show-error --location --retry 3 --output "$2" "$1"; }

matches() { [ -f "$1" ] && [ "$(sha256 <"$1")" = "$2" ]; }

# unpack NAME URL SHA256 PACKAGE/SUITE SHA256
unpack() {
	local name=$1 origin address sum
	for origin in ${RENSA_SOURCES:-debian upstream}; do
		case $origin in
		upstream) address=$2 sum=$3 ;;
		debian) address=$4 sum=$5 ;;
		*) die "RENSA_SOURCES may name debian and upstream, not $origin" ;;
		esac
		if ! matches "$archives/$sum" "$sum"; then
			"from_$origin" "$address" "$scratch/$name" || continue
			if ! matches "$scratch/$name" "$sum"; then
				say "Ignoring $address: its SHA-256 is not $sum."
				continue
			fi
			mv "$scratch/$name" "$archives/$sum"
		fi
		mkdir -p "$dest/$name"
		tar -xf "$archives/$sum" -C "$dest/$name" --strip-components=1
		return
	done
	die "could not fetch the pinned sources of $name"
}

mkdir -p "$archives"

unpack sdl \
	https://github.com/libsdl-org/SDL/releases/download/release-2.32.10/SDL2-2.32.10.tar.gz \
	5f5993c530f084535c65a6879e9b26ad441169b3e25d789d83287040a9ca5165 \
	libsdl2/forky \
	31bac5add36f98b55e3fcf4456f0dab50a06cf06bbcde283be567f64b05b95f3

unpack ttf \
	https://github.com/libsdl-org/SDL_ttf/releases/download/release-2.24.0/SDL2_ttf-2.24.0.tar.gz \
	0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd \
	libsdl2-ttf/trixie \
	13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8

unpack gfx \
	https://downloads.sourceforge.net/project/sdl2gfx/SDL2_gfx-1.0.4.tar.gz \
	63e0e01addedc9df2f85b93a248f06e8a04affa014a835c2ea34bfe34e576262 \
	libsdl2-gfx/trixie \
	af55b6515d6850779a9d69a4775d3c8cc5859872d4e8f31935ea5bfe6b10b7b2

unpack freetype \
	https://downloads.sourceforge.net/project/freetype/freetype2/2.13.3/freetype-2.13.3.tar.xz \
	0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289 \
	freetype/trixie \
	686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de
