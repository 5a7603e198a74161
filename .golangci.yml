version: "2"

run:
  timeout: 15m
  build-tags:
    - release
    - routers
    - virtualpads

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocheckcompilerdirectives
    - gocritic
    - godox
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocritic:
      # logic/style_test.go holds the rest of "one statement does one thing".
      enabled-checks:
        - initClause
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^any$
          msg: use a real type
        - pattern: ^(fmt\.Print(f|ln)?|print|println)$
          msg: write to an io.Writer, so that tests can read the output
    misspell:
      locale: UK
      # Comments only: identifiers have to follow image/color and SDL.
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        # Turns interface{} into any, which forbidigo then refuses.
        - name: use-any

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
