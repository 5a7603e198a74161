#!/usr/bin/env bash
# Builds SDL2, SDL2_ttf, SDL2_gfx and FreeType as static libraries for one
# target, unless the cache has them, and prints the prefix that holds them.
#
#   sdl.sh linux-amd64|linux-arm64|windows-amd64|darwin-amd64|darwin-arm64

here=$(dirname "$0")
# shellcheck source=packaging/common.sh
. "$here/common.sh"
# shellcheck source=packaging/target.sh
. "$here/target.sh" "${1:-}"

# Go's build cache does not notice changed C headers, but it does notice a
# changed include path. Naming the prefix after the pins keeps it right.
pins=$(grep -Eo '[0-9a-f]{64}' "$here/sources.sh" | sha256 | cut -c1-8)
prefix=$RENSA_CACHE/sdl/$1-$pins
recipe=$(cat "$0" "$here/target.sh" | sha256)

# with_cmake NAME OPTION...
with_cmake() {
	cmake -S "$work/$1" -B "$work/$1-build" -G Ninja "${cmake_target[@]}" \
		-DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$library_optimisation -DNDEBUG" \
		-DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
		-DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_SHARED_LIBS=OFF "${@:2}"
	cmake --build "$work/$1-build" --target install
}

# by_hand NAME LIBRARY SOURCE... is for the two small libraries, whose own
# build systems go looking for the machine's SDL and FreeType.
by_hand() (
	cd "$work/$1"
	"$CC" "${target_cflags[@]}" -I"$prefix/include/SDL2" -I"$prefix/include/freetype2" -c "${@:3}"
	"$AR" rcs "$prefix/lib/lib$2.a" ./*.o
	cp SDL*.h "$prefix/include/SDL2"
)

# SDL silently leaves out any driver whose headers are missing. Each of these
# must be there, and be loaded at run time so that no player needs them all.
require_linux_drivers() {
	local driver
	for driver in VIDEO_DRIVER_X11_DYNAMIC VIDEO_DRIVER_X11_DYNAMIC_XRANDR \
		VIDEO_DRIVER_WAYLAND_DYNAMIC VIDEO_DRIVER_WAYLAND_DYNAMIC_LIBDECOR \
		VIDEO_OPENGL_GLX VIDEO_OPENGL_EGL AUDIO_DRIVER_PIPEWIRE_DYNAMIC \
		AUDIO_DRIVER_PULSEAUDIO_DYNAMIC AUDIO_DRIVER_ALSA_DYNAMIC \
		JOYSTICK_LINUX JOYSTICK_HIDAPI UDEV_DYNAMIC; do
		grep -q "^#define SDL_$driver " "$prefix/include/SDL2/SDL_config.h" ||
			die "SDL was built without $driver; packaging/deps.sh dist-linux installs its headers"
	done
}

# The game's fonts are all OpenType, so FreeType needs no driver for any other format.
drop_font_formats() {
	local modules=$work/freetype/include/freetype/config/ftmodule.h
	grep -Ev '(t1|t1cid|t42|pfr|winfnt|pcf|bdf)_driver_class|sdf_renderer_class' "$modules" >"$modules.new"
	mv "$modules.new" "$modules"
}

collect_licences() {
	mkdir "$prefix/licences"
	cp "$work/sdl/LICENSE.txt" "$prefix/licences/SDL2"
	cp "$work/sdl/src/hidapi/LICENSE-bsd.txt" "$prefix/licences/SDL2 (HIDAPI)"
	cp "$work/sdl/src/video/yuv2rgb/LICENSE" "$prefix/licences/SDL2 (yuv2rgb)"
	cp "$work/ttf/LICENSE.txt" "$prefix/licences/SDL2_ttf"
	cp "$work/freetype/docs/FTL.TXT" "$prefix/licences/FreeType"
	# These two have their full text only in a header's first comment.
	sed '/\*\//q' "$work/gfx/SDL2_gfxPrimitives.h" >"$prefix/licences/SDL2_gfx"
	sed '/\*\//q' "$work/freetype/src/gzip/zlib.h" >"$prefix/licences/FreeType (zlib)"
}

build() {
	with_cmake sdl -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON \
		-DSDL_RPATH=OFF -DSDL_HIDAPI_LIBUSB=OFF -DSDL_LIBSAMPLERATE=OFF -DSDL_SNDIO=OFF \
		-DSDL_JACK=OFF -DSDL_NAS=OFF -DSDL_ESD=OFF -DSDL_ARTS=OFF
	if [ "$GOOS" = linux ]; then require_linux_drivers; fi
	drop_font_formats
	with_cmake freetype -DFT_DISABLE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON \
		-DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
	by_hand ttf SDL2_ttf SDL_ttf.c
	by_hand gfx SDL2_gfx SDL2_framerate.c SDL2_gfxPrimitives.c SDL2_imageFilter.c SDL2_rotozoom.c
	collect_licences
}

if [ "$(cat "$prefix/recipe" 2>/dev/null)" != "$recipe" ]; then
	say "Building SDL for $1. This takes a few minutes, once; the log is $prefix.log."
	work=$(mktemp -d)
	trap '[ -f "$prefix/recipe" ] || tail -n 40 "$prefix.log" >&2; rm -rf "$work"' EXIT
	rm -rf "$prefix"
	mkdir -p "$prefix"
	: >"$prefix.log"
	"$here/sources.sh" "$work" >&2
	(build) >>"$prefix.log" 2>&1
	echo "$recipe" >"$prefix/recipe"
fi
echo "$prefix"
