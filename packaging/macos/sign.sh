#!/usr/bin/env bash
# Signs an application bundle: ad hoc, or, if MACOS_CERTIFICATE is set, with
# that Developer ID, followed by Apple's notarisation. See docs/releasing.md.
#
#   sign.sh APP

# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

app=${1:?usage: sign.sh APP}

# The identity lives in a keychain of its own for as long as the script runs.
import_certificate() {
	local password
	password=$(uuidgen)
	base64 --decode <<<"$MACOS_CERTIFICATE" >"$scratch/certificate.p12"
	security create-keychain -p "$password" "$keychain"
	security unlock-keychain -p "$password" "$keychain"
	security import "$scratch/certificate.p12" -k "$keychain" -P "$MACOS_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
	security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
	# codesign only looks in keychains on the search list.
	security list-keychains -d user | xargs security list-keychains -d user -s "$keychain"
}

notarise() {
	ditto -c -k --keepParent "$app" "$scratch/app.zip"
	xcrun notarytool submit "$scratch/app.zip" --wait \
		--apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
	# This fails if Apple refused the app.
	xcrun stapler staple "$app"
}

if [ -z "${MACOS_CERTIFICATE:-}" ]; then
	codesign --force --sign - "$app"
else
	: "${MACOS_CERTIFICATE_PASSWORD:?}" "${APPLE_ID:?}" "${APPLE_TEAM_ID:?}" "${APPLE_APP_PASSWORD:?}"
	scratch=$(mktemp -d)
	keychain=$scratch/signing.keychain-db
	trap 'security delete-keychain "$keychain" || true; rm -rf "$scratch"' EXIT
	import_certificate
	codesign --force --options runtime --timestamp --keychain "$keychain" --sign "Developer ID Application" "$app"
	notarise
fi
codesign --verify --strict --verbose "$app"
