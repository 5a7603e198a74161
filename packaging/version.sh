#!/usr/bin/env bash
# Prints the checkout's version: 1.2.0 on the tag v1.2.0, 1.2.0-3-gabc1234 three
# commits later, and dev where there is no tag.

version=$(git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null) || version=dev
echo "${version#v}"
