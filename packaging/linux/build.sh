#!/bin/sh
# Builds a .tar.gz and, where Debian's tools are at hand, a .deb of the same files.
set -eu
cd "$(dirname "$0")/../.."
. packaging/common.sh

[ "$(uname -s)" = Linux ] || fail "The Linux packages can be built only on Linux."

name=logatlas-$version-linux-$(go env GOARCH)
tree=$work/$name

# put writes its input to a path under share/.
put() {
	install -D -m 644 /dev/stdin "$tree/share/$1"
}

put_completion() {
	"$tree/bin/logatlas" completion "$1" >"$work/completion"
	put "$2" <"$work/completion"
}

lay_out() {
	build "$tree/bin/logatlas" "-bindnow" -buildmode=pie
	fill packaging/linux/logatlas.desktop | put "applications/$id.desktop"
	fill packaging/linux/mime.xml | put "mime/packages/$id.xml"
	draw_icons
	for size in 16 24 32 48 64 128 256 512; do
		put "icons/hicolor/${size}x$size/apps/$id.png" <"$work/$size.png"
	done
	put_completion bash bash-completion/completions/logatlas
	put_completion zsh zsh/site-functions/_logatlas
	put_completion fish fish/vendor_completions.d/logatlas.fish
	fill packaging/linux/logatlas.1 | gzip -9n | put man/man1/logatlas.1.gz
	install -D -m 644 -t "$tree/share/doc/logatlas" LICENSE THIRD_PARTY_NOTICES.md CHANGELOG.md
	desktop-file-validate "$tree/share/applications/$id.desktop"
}

# linked_packages names the packages of the libraries that the program links, with their least versions.
linked_packages() (
	cd "$work"
	mkdir debian && touch debian/control # dpkg-shlibdeps insists on one
	dpkg-shlibdeps --warnings=0 -O "$1" >substvars
	sed -n 's/^shlibs:Depends=//p' substvars
)

# The control file adds the X11 libraries that GLFW loads as it runs.
pack_deb() {
	root=$work/deb
	maintainer="The LogAtlas authors <nobody@logatlas.invalid>"
	architecture=$(dpkg --print-architecture)
	mkdir -p "$root/DEBIAN"
	mv "$tree" "$root/usr"
	mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
	mv "$root/usr/share/doc/logatlas/LICENSE" "$root/usr/share/doc/logatlas/copyright"
	fill packaging/linux/changelog | sed -e "s/@MAINTAINER@/$maintainer/" -e "s/@DATE@/$(date -R)/" |
		gzip -9n >"$root/usr/share/doc/logatlas/changelog.gz"
	linked=$(linked_packages "$root/usr/bin/logatlas")
	fill packaging/linux/control | sed -e "s/@ARCHITECTURE@/$architecture/" -e "s/@LINKED@/$linked/" \
		-e "s/@MAINTAINER@/$maintainer/" \
		-e "s/@SIZE@/$(du -sk --apparent-size "$root/usr" | cut -f1)/" >"$root/DEBIAN/control"
	(cd "$root" && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)
	dpkg-deb --root-owner-group -Zxz --build "$root" "$dist/logatlas_${version}_$architecture.deb" >/dev/null
	echo "Wrote dist/logatlas_${version}_$architecture.deb"
}

has desktop-file-validate || fail "desktop-file-validate is missing. Install the package desktop-file-utils and try again."
lay_out
tar -C "$work" --owner=0 --group=0 --sort=name -czf "$dist/$name.tar.gz" "$name"
echo "Wrote dist/$name.tar.gz"
if has dpkg-deb && has dpkg-shlibdeps; then
	pack_deb
else
	echo "No .deb was built: that needs dpkg-deb and dpkg-shlibdeps, as on Debian or Ubuntu." >&2
fi
