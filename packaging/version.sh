#!/usr/bin/env bash
# Prints the name of the checkout in the working directory: 1.2.0 on the tag
# v1.2.0, and dev-0123456789ab on a commit without a tag. Changes that are not
# committed add their checksum, because two builds of one name may play each
# other online. Outside git it prints dev, and the program names itself.

# shellcheck source=packaging/common.sh
. "$(dirname "$0")/common.sh"

if [ ! -e .git ] || ! commit=$(git rev-parse --verify --quiet HEAD 2>/dev/null); then
	echo dev
	exit
fi

# changes prints the name and the hash of each file that differs from the commit.
changes() {
	{
		git diff --name-only --no-renames -z HEAD
		git ls-files --others --exclude-standard -z
	} | while IFS= read -r -d '' file; do
		echo "$file"
		if [ -f "$file" ]; then git hash-object -- "$file"; fi
	done
}

changed=$(changes)
if [ -n "$changed" ]; then
	sum=$(sha256 <<<"$changed")
	echo "dev-${commit:0:12}+${sum:0:8}"
elif tag=$(git describe --tags --exact-match --match 'v[0-9]*' 2>/dev/null); then
	echo "${tag#v}"
else
	echo "dev-${commit:0:12}"
fi
