# shellcheck shell=sh disable=SC2034
# What the scripts that build packages share. They run from the project's root.

umask 022
version=$(sed -n 's/^[[:space:]]*Release = "\(.*\)"$/\1/p' app/about/about.go)
id=$(sed -n 's/^[[:space:]]*ID = "\(.*\)"$/\1/p' app/about/about.go)
: "${version:?is not in app/about/about.go}" "${id:?is not in app/about/about.go}"

mkdir -p dist
dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

has() {
	command -v "$1" >/dev/null 2>&1
}

# build OUTPUT LINKER_FLAGS [GO_FLAG...]
build() {
	output=$1 linker_flags=$2
	shift 2
	echo "Building ${output##*/}. The first build for a system takes a few minutes."
	CGO_ENABLED=1 go build -trimpath -tags migrated_fynedo -ldflags "-s -w $linker_flags" "$@" -o "$output" .
}

# fill prints a template with its blanks filled in.
fill() {
	sed -e "s/@VERSION@/$version/g" -e "s/@VERSION_COMMAS@/$(echo "$version" | tr . ,)/g" -e "s/@ID@/$id/g" "$1"
}

# draw_icons writes SIZE.png, icon.ico and icon.icns into $work.
draw_icons() {
	go run ./packaging/icons "$work"
}
