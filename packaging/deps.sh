#!/usr/bin/env bash
# Installs the system packages that a job lacks, with apt, Homebrew or MSYS2.
# Where it may not (no rights, another package manager, or RENSA_INSTALL=no),
# it prints the command to run and fails.
#
#   deps.sh build|test|dist-linux|dist-windows|dist-macos|sign-windows|check-online|check-release|lint ...

# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

# The SDL libraries count as present however they were installed.
have_sdl() { have "${CC:-cc}" && pkg-config --exists sdl2 SDL2_gfx SDL2_ttf 2>/dev/null; }

# unless PROGRAM PACKAGE names the package if the program is missing.
unless() { have "$1" || echo "$2"; }

apt_packages() {
	local sources="ca-certificates cmake curl ninja-build pkg-config xz-utils"
	case $1 in
	build) have_sdl || echo gcc libc6-dev pkg-config libsdl2-dev libsdl2-gfx-dev libsdl2-ttf-dev ;;
	test) echo xvfb xdotool libgl1-mesa-dri x11-xkb-utils python3 ;;
	lint) unless shellcheck shellcheck ;;
	dist-windows) echo "$sources" gcc-mingw-w64-x86-64 zip ;;
	dist-linux)
		echo "$sources" libasound2-dev libdbus-1-dev libdecor-0-dev libegl-dev libgl-dev \
			libpipewire-0.3-dev libpulse-dev libudev-dev libwayland-dev libx11-dev libxcursor-dev \
			libxext-dev libxfixes-dev libxi-dev libxkbcommon-dev libxrandr-dev libxss-dev
		;;
	sign-windows) unless osslsigncode osslsigncode ;;
	check-online) echo coturn iproute2 nftables xclip ;;
	check-release) echo desktop-file-utils git libglib2.0-bin shared-mime-info icnsutils openssl osslsigncode qemu-user unzip wine wine64 ;;
	*) die "$1 cannot be done on Linux" ;;
	esac
}

brew_packages() {
	xcode-select -p >/dev/null 2>&1 || die "Apple's compiler is missing. Run: xcode-select --install"
	case $1 in
	build) have_sdl || echo pkgconf sdl2 sdl2_gfx sdl2_ttf ;;
	test) ;;
	lint) unless shellcheck shellcheck ;;
	dist-macos) unless cmake cmake && unless ninja ninja && unless pkg-config pkgconf ;;
	*) die "$1 cannot be done on macOS" ;;
	esac
}

msys2_packages() {
	local p=${MINGW_PACKAGE_PREFIX:?open the UCRT64 shell of MSYS2}
	case $1 in
	build) have_sdl || echo "$p-gcc $p-pkgconf $p-SDL2 $p-SDL2_gfx $p-SDL2_ttf" ;;
	test) ;;
	*) die "$1 cannot be done on Windows; use Debian or Ubuntu in WSL" ;;
	esac
}

# Other systems get advice, since their package names cannot be checked here.
other_packages() {
	if [ "$1" != build ] || have_sdl; then return; fi
	say "Rensa needs a C compiler, pkg-config and the SDL2, SDL2_gfx and SDL2_ttf headers:"
	say "  Fedora: sudo dnf install gcc pkgconf SDL2-devel SDL2_gfx-devel SDL2_ttf-devel"
	say "  Arch:   sudo pacman -S --needed gcc pkgconf sdl2-compat sdl2_gfx sdl2_ttf"
	say "  macOS:  install Homebrew, then: brew install pkgconf sdl2 sdl2_gfx sdl2_ttf"
	exit 1
}

installed() {
	[ "$manager" = apt ] && [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

case $(uname -s) in
Darwin) if have brew; then manager=brew; else manager=other; fi ;;
MINGW* | MSYS*) if have pacman; then manager=msys2; else manager=other; fi ;;
*) if have apt-get; then manager=apt; else manager=other; fi ;;
esac

missing=
for job in "$@"; do
	packages=$("${manager}_packages" "$job")
	for package in $packages; do
		installed "$package" || missing="$missing $package"
	done
done
[ -n "$missing" ] || exit 0

allowed=${RENSA_INSTALL:-yes}
case $manager in
brew) command="brew install$missing" ;;
msys2) command="pacman -S --needed --noconfirm$missing" ;;
apt)
	sudo=
	if [ "$(id -u)" != 0 ]; then
		sudo="sudo "
		# sudo can only ask for a password at a terminal.
		have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; } || allowed=no
	fi
	# One unreachable third-party repository fails the update, not the install.
	command="${sudo}apt-get update; ${sudo}apt-get install -y --no-install-recommends$missing"
	# Debian would start coturn's service, now and at every boot, as a relay for anybody.
	# A link to /dev/null masks it.
	units=/etc/systemd/system
	if [[ "$missing " == *" coturn "* && ! -e $units/coturn.service ]]; then
		command="${sudo}mkdir -p $units && ${sudo}ln -s /dev/null $units/coturn.service && { $command; }"
	fi
	;;
esac

if [ "$allowed" = no ]; then
	say "Some system packages are missing. Install them with:"
	say "  $command"
	exit 1
fi
say "Installing the missing system packages:"
say "  $command"
DEBIAN_FRONTEND=noninteractive sh -c "$command" >&2
