#!/bin/sh
# Installs what the window needs to build (a C compiler, OpenGL and X11 headers)
# and any Debian packages named as arguments. Does nothing when none is missing.
set -eu

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

has() {
	command -v "$1" >/dev/null 2>&1
}

as_root() {
	if [ "$(id -u)" -eq 0 ]; then
		"$@"
	else
		sudo "$@"
	fi
}

setup_debian() {
	missing=
	for package in gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxrandr-dev \
		libxinerama-dev libxi-dev libxxf86vm-dev "$@"; do
		# pkgconf stands in for pkg-config on newer releases.
		[ "$package" = pkg-config ] && has pkg-config && continue
		dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
	done
	[ -n "$missing" ] || return 0
	[ "$(id -u)" -eq 0 ] || has sudo ||
		fail "Some packages are missing, and so is sudo. As root, run:" "  apt-get update && apt-get install$missing"
	echo "Installing:$missing"
	# One broken repository fails the update, though the others may serve all that is needed.
	as_root apt-get update || echo "apt-get update failed; trying the package lists at hand." >&2
	# shellcheck disable=SC2086 # one word a package
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
}

setup_other() {
	has "$(go env CC)" && pkg-config --exists gl x11 xcursor xrandr xinerama xi xxf86vm 2>/dev/null && return
	fail "The window needs a C compiler, pkg-config, and the OpenGL and X11 headers. Install them and try again:" \
		"  Fedora: sudo dnf install gcc pkgconf mesa-libGL-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel" \
		"  Arch:   sudo pacman -S gcc pkgconf libglvnd xorgproto libxcursor libxrandr libxinerama libxi libxxf86vm" \
		"Or build the command line alone, which needs only Go: go build -tags nogui"
}

has go || fail "Go is missing. Install it from https://go.dev/dl/ and try again."

case "$(uname -s)" in
Darwin)
	xcode-select -p >/dev/null 2>&1 || fail "The window needs Apple's command line tools. Run: xcode-select --install"
	;;
MINGW* | MSYS* | CYGWIN*)
	has gcc || fail "The window needs a C compiler. In MSYS2's UCRT64 shell, run: pacman -S mingw-w64-ucrt-x86_64-gcc"
	;;
*)
	if has apt-get && has dpkg-query; then setup_debian "$@"; else setup_other; fi
	;;
esac
