//go:build !windows

package platform

// systemStickyKeys returns nil, as only Windows has a Sticky Keys shortcut to guard against.
func systemStickyKeys() stickyKeys { return nil }
