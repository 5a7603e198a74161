//go:build !virtualpads

package platform

func pollTestDevices() {}
