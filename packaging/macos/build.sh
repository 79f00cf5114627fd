#!/bin/sh
# Builds LogAtlas.app for this Mac's processor.
set -eu
cd "$(dirname "$0")/../.."
. packaging/common.sh

[ "$(uname -s)" = Darwin ] || fail "LogAtlas.app can be built only on macOS, since the window needs Apple's SDK."

bundle=$work/LogAtlas.app
mkdir -p "$bundle/Contents/Resources"
# Otherwise the C compiler targets the system that it runs on.
export MACOSX_DEPLOYMENT_TARGET=12.0
build "$bundle/Contents/MacOS/logatlas" ""
fill packaging/macos/Info.plist >"$bundle/Contents/Info.plist"
draw_icons
cp "$work/icon.icns" LICENSE THIRD_PARTY_NOTICES.md "$bundle/Contents/Resources"
codesign --force --sign - "$bundle" # ad hoc, which needs no certificate

rm -rf "$dist/LogAtlas.app"
mv "$bundle" "$dist"
echo "Wrote dist/LogAtlas.app"
