#!/usr/bin/env bash
# Prints the path of a pinned Go tool, building it into the cache if need be.
#
#   tool.sh golangci-lint|actionlint|go-winres

# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

case ${1:-} in
golangci-lint) package=github.com/golangci/golangci-lint/v2/cmd/golangci-lint version=v2.15.0 ;;
actionlint) package=github.com/rhysd/actionlint/cmd/actionlint version=v1.7.12 ;;
go-winres) package=github.com/tc-hib/go-winres version=v0.3.3 ;;
*) die "usage: tool.sh golangci-lint|actionlint|go-winres" ;;
esac

bin=$RENSA_CACHE/tools/$1-$version
for tool in "$(go env GOPATH)/bin/$1" "$bin/$1"; do
	if [[ $(go version -m "$tool" 2>/dev/null) =~ [[:space:]]mod[[:space:]][^[:space:]]+[[:space:]]${version}[[:space:]] ]]; then
		echo "$tool"
		exit
	fi
done

say "Building $1 $version."
CGO_ENABLED=0 GOBIN=$bin go install "$package@$version"
echo "$bin/$1"
