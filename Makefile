# Needs Go and make. On Debian and Ubuntu the rest is installed on first use.

TAGS := migrated_fynedo
EXE := $(shell go env GOEXE)
LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)/golangci-lint$(EXE)

# Without this, Go would quietly leave the window out where it finds no C compiler.
export CGO_ENABLED := 1

# Property tests draw the same cases on every run. Give another seed to search further.
export RAPID_SEED ?= 1

.PHONY: run build test test-window test-clickhouse screenshots lint bench timings notices setup package package-linux package-windows package-macos

run: build
	bin/logatlas$(EXE) demo

build: setup
	@test -e bin/logatlas$(EXE) || echo "The first build compiles the window toolkit, which takes a few minutes."
	go build -tags $(TAGS) -o bin/logatlas$(EXE) .

test: setup
	go test -tags $(TAGS) ./...

# Starts two real servers of its own, on loopback. It needs Debian or Ubuntu, or clickhouse-server on the PATH.
test-clickhouse:
	@sh scripts/setup.sh clickhouse-server
	go test -tags nogui,clickhouse -count 1 -run TestClickHouse ./app/cli

# These two use the real window, on an X display of their own. They need Linux.
STAGE := xvfb xdotool libgl1-mesa-dri libglx-mesa0

test-window: build
	@sh scripts/setup.sh $(STAGE)
	go test -tags window -count 1 ./scripts/stage

screenshots: build
	@sh scripts/setup.sh $(STAGE)
	go run ./scripts/screenshots

lint: setup $(LINT)
	go vet -tags $(TAGS),window,clickhouse ./...
	go vet -tags nogui ./...
	$(LINT) run --allow-parallel-runners

# One package at a time, so that benchmarks do not compete.
bench: setup
	go test -tags $(TAGS) -p 1 -run '^$$' -bench . -benchmem ./...

package: package-linux package-windows

package-linux:
	@sh scripts/setup.sh dpkg-dev desktop-file-utils
	@sh packaging/linux/build.sh

package-windows:
	@sh scripts/setup.sh gcc-mingw-w64-x86-64-win32 zip
	@sh packaging/windows/build.sh

package-macos: setup
	@sh packaging/macos/build.sh

timings: build
	go run ./scripts/timings

notices:
	go run ./scripts/notices

setup:
	@sh scripts/setup.sh

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
