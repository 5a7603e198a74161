//go:build !windows

package platform

func systemStickyKeys() stickyKeys { return nil }
