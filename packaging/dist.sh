#!/usr/bin/env bash
# Makes the package for one system in dist/.
#
#   dist.sh linux|windows|macos VERSION

cd "$(dirname "$0")/.." || exit
# shellcheck source=packaging/common.sh
. packaging/common.sh

[[ ${1:-} =~ ^(linux|windows|macos)$ && ${2:-} =~ ^[0-9A-Za-z.+-]+$ ]] ||
	die "usage: dist.sh linux|windows|macos VERSION"
system=$1 version=$2
dist=$PWD/dist
stage=$PWD/build/$system

# compile TARGET FILE [LINKER-FLAG]
compile() {
	say "Compiling for $1. The first time takes a few minutes."
	# The tag prints the same help without text/template, which would add 2 MB.
	# Functions that are aligned to 8 bytes, and not to 32, save another 0.3 MB.
	packaging/static.sh "$1" go build -tags urfave_cli_no_template -trimpath -o "$2" \
		-ldflags "-s -w -funcalign=8 -X rensa/cli.version=$version ${3:-}" .
}

# add_licences TARGET DIR
add_licences() {
	cp LICENSE "$2/LICENSE.txt"
	packaging/notices.sh "$1" >"$2/NOTICES.txt"
}

package_linux() {
	local target name
	target=linux-$(go env GOHOSTARCH)
	name=rensa-$version-$target
	mkdir "$stage/$name"
	compile "$target" "$stage/$name/rensa"
	cp packaging/linux/{rensa.desktop,rensa-replay.xml,install.sh} "$stage/$name"
	cp build/icons/256.png "$stage/$name/rensa.png"
	add_licences "$target" "$stage/$name"
	archive=$dist/$name.tar.gz
	tar -czf "$archive" -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mode=go=rX "$name"
}

package_windows() {
	local winres
	winres=$(packaging/tool.sh go-winres)
	fill_in_version "$version" <packaging/windows/winres.json >build/icons/winres.json
	# Go links any .syso file that it finds beside main.go.
	trap 'rm -f rsrc_windows_amd64.syso' EXIT
	"$winres" make --in build/icons/winres.json --arch amd64 --out rsrc
	compile windows-amd64 "$stage/rensa.exe" -H=windowsgui
	packaging/windows/sign.sh "$stage/rensa.exe"
	add_licences windows-amd64 "$stage"
	archive=$dist/rensa-$version-windows-amd64.zip
	rm -f "$archive"
	zip -q -9 -X -j "$archive" "$stage"/*
}

package_macos() {
	local app=$stage/Rensa.app
	compile darwin-arm64 "$stage/arm64"
	compile darwin-amd64 "$stage/amd64"
	packaging/macos/check.sh "$stage/arm64" "$stage/amd64"
	lipo -create -output "$stage/rensa" "$stage/arm64" "$stage/amd64"
	packaging/macos/bundle.sh "$app" "$stage/rensa" build/icons/rensa.icns "$version"
	add_licences darwin-arm64 "$app/Contents/Resources"
	# Last, because macOS calls an app that changed after signing damaged.
	packaging/macos/sign.sh "$app"
	archive=$dist/rensa-$version-macos.zip
	rm -f "$archive"
	ditto -c -k --keepParent "$app" "$archive"
}

packaging/deps.sh build "dist-$system"
rm -rf "$stage"
mkdir -p "$stage" "$dist"
go run ./packaging/icon build/icons
"package_$system"
say "Made dist/${archive##*/}"
