# Sourced with a target such as windows-amd64: chooses its compilers and flags.
# shellcheck shell=bash disable=SC2034 # The sourcing script reads the arrays.

export GOOS=${1%-*} GOARCH=${1#*-} CGO_ENABLED=1 CC=cc AR=ar
target_cflags=(-O2)
library_optimisation=-O2 # for SDL and FreeType

case $1 in
linux-amd64 | linux-arm64)
	[ "$1" = "$(go env GOHOSTOS)-$(go env GOHOSTARCH)" ] || die "$1 can only be built on $1"
	cmake_target=(-DCMAKE_POSITION_INDEPENDENT_CODE=ON)
	;;
windows-amd64)
	CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar
	# The exe has a limit of size. So the libraries are compiled to be small, and SDL goes without Direct3D 12,
	# OpenGL ES and Vulkan. It would try Direct3D 9 and 11 before any of those.
	library_optimisation=-Os
	cmake_target=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
		-DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres -DHAVE_D3D12_H=OFF -DSDL_OPENGLES=OFF -DSDL_VULKAN=OFF)
	;;
darwin-amd64 | darwin-arm64)
	[ "$(go env GOHOSTOS)" = darwin ] || die "$1 can only be built on a Mac"
	export MACOSX_DEPLOYMENT_TARGET=12.0
	target_cflags+=(-arch "${GOARCH/amd64/x86_64}" "-mmacosx-version-min=$MACOSX_DEPLOYMENT_TARGET")
	cmake_target=("-DCMAKE_OSX_ARCHITECTURES=${GOARCH/amd64/x86_64}"
		"-DCMAKE_OSX_DEPLOYMENT_TARGET=$MACOSX_DEPLOYMENT_TARGET"
		"-DCMAKE_IGNORE_PREFIX_PATH=/opt/homebrew;/usr/local")
	;;
*)
	die "the target must be linux-amd64, linux-arm64, windows-amd64, darwin-amd64 or darwin-arm64, not '$1'"
	;;
esac
