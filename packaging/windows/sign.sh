#!/usr/bin/env bash
# Signs a Windows program in place if WINDOWS_CERTIFICATE is set, and otherwise
# leaves it as it is. See docs/releasing.md.
#
#   sign.sh EXE

here=$(dirname "$0")
# shellcheck source=packaging/common.sh
. "$here/../common.sh"

exe=${1:?usage: sign.sh EXE}
[ -n "${WINDOWS_CERTIFICATE:-}" ] || exit 0
# Without a time stamp, the signature would end with the certificate.
: "${WINDOWS_CERTIFICATE_PASSWORD:?}" "${WINDOWS_TIMESTAMP_URL:?}"

"$here/../deps.sh" sign-windows
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
base64 --decode <<<"$WINDOWS_CERTIFICATE" >"$scratch/certificate.p12"
# Other users of the machine could read the password on a command line.
printf %s "$WINDOWS_CERTIFICATE_PASSWORD" >"$scratch/password"
osslsigncode sign -pkcs12 "$scratch/certificate.p12" -readpass "$scratch/password" \
	-h sha256 -n Rensa -ts "$WINDOWS_TIMESTAMP_URL" -in "$exe" -out "$scratch/signed.exe" >&2
cat "$scratch/signed.exe" >"$exe"
