#!/usr/bin/env bash
# Runs a Go command so that it links the static libraries of sdl.sh.
#
#   static.sh windows-amd64 go build -o rensa.exe .

here=$(dirname "$0")
# shellcheck source=packaging/common.sh
. "$here/common.sh"

[ $# -ge 2 ] || die "usage: static.sh TARGET COMMAND..."
prefix=$("$here/sdl.sh" "$1")
# shellcheck source=packaging/target.sh
. "$here/target.sh" "$1"

# The binding asks pkg-config for flags. Silencing it keeps the machine's own SDL out.
export PKG_CONFIG=true
# The binding uses no intrinsics, and cgo would parse their header hundreds of times.
export CGO_CFLAGS="${target_cflags[*]} -I$prefix/include -I$prefix/include/SDL2 -DSDL_DISABLE_IMMINTRIN_H"
sdl_libraries=$(PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --static --libs sdl2)
export CGO_LDFLAGS="${target_cflags[*]} -L$prefix/lib -lSDL2_gfx -lSDL2_ttf -lfreetype $sdl_libraries"
if [ "$GOOS" = windows ]; then CGO_LDFLAGS+=" -static"; fi

# Without inlining, these packages are a megabyte smaller, and no frame spends time in them.
for packages in crypto/... vendor/... net/... regexp/... math/big encoding/{asn1,gob,json} golang.org/x/{crypto,net}/... \
	github.com/{pelletier,pion,quic-go,urfave,vbauerster}/... rensa/cli rensa/platform/{network,store/...} \
	rensa/draw/art/{cast,giant,medallions,scenery,signs} rensa/logic/{adventure/...,clip,links,people,rewards,settings,turns} \
	rensa/logic/{puyo/notation,tetro/fumen,review/{fevercoach,finding,modecoach,puyocoach,tetrocoach}} \
	rensa/logic/app/{bosses,campaign,help,learn,options,party,records,replays,reviews,solo,title,versus,wardrobe,widgets}; do
	GOFLAGS="${GOFLAGS:-} -gcflags=$packages=-l"
done
export GOFLAGS

exec "${@:2}"
