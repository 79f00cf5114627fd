version: "2"

run:
  tests: true
  build-tags: [migrated_fynedo, window, clickhouse]

linters:
  default: standard
  enable: [errorlint, gocritic, nilerr, revive, unconvert, unparam]
  settings:
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: exported
          arguments: [disableStutteringCheck, disableChecksOnMethods]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: unreachable-code
  exclusions:
    # Closing a file that was only read, or printing a message, has no useful failure.
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
