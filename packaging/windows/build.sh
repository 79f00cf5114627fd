#!/bin/sh
# Cross-builds logatlas.exe with MinGW-w64, and zips it with its licences.
set -eu
cd "$(dirname "$0")/../.."
. packaging/common.sh

mingw=x86_64-w64-mingw32
for tool in $mingw-gcc $mingw-windres zip; do
	has "$tool" || fail "The Windows package needs MinGW-w64 and zip, and $tool is missing. Install them and try again:" \
		"  Fedora: sudo dnf install mingw64-gcc zip" \
		"  Arch:   sudo pacman -S mingw-w64-gcc zip" \
		"  macOS:  brew install mingw-w64"
done

name=logatlas-$version-windows-amd64
tree=$work/$name

draw_icons
fill packaging/windows/logatlas.manifest >"$work/logatlas.manifest"
fill packaging/windows/logatlas.rc >"$work/logatlas.rc"
(cd "$work" && $mingw-windres --codepage=65001 -O coff -o resources.o logatlas.rc)

# Handing the resources to the linker keeps a .syso file out of the checkout.
export GOOS=windows GOARCH=amd64 CC=$mingw-gcc
build "$tree/logatlas.exe" "-linkmode=external -extldflags '-static \"$work/resources.o\"'"

cp LICENSE "$tree/LICENSE.txt"
cp THIRD_PARTY_NOTICES.md "$tree"
# Parts of MinGW-w64's C runtime are linked in.
runtime_notice=/usr/share/doc/mingw-w64-common/copyright
if [ -f $runtime_notice ]; then
	cp $runtime_notice "$tree/MINGW_NOTICES.txt"
else
	echo "Before you pass the zip on, add the licence of your MinGW-w64 runtime to it." >&2
fi

(cd "$work" && zip -qrX "$name.zip" "$name")
mv "$work/$name.zip" "$tree/logatlas.exe" "$dist"
echo "Wrote dist/$name.zip and dist/logatlas.exe"
