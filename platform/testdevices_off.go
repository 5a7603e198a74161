//go:build !virtualpads

package platform

// pollTestDevices does nothing in a build without virtual pads.
func pollTestDevices() {}
