package platform

import (
	"testing"
	"testing/fstest"
)

func TestOnlyWhatOutlastsAReplugIdentifiesAPad(t *testing.T) {
	sysfs := fstest.MapFS{
		"class/input/event7/device/uniq": {Data: []byte("a0:ab:51:00:00:01\n")},
		"class/input/event7/device/phys": {Data: []byte("usb-0000:00:14.0-2/input0\n")},
	}
	const windows = `\\?\HID#VID_0079&PID_0006#7&2a1c3b4d&0&0000`
	for path, want := range map[string][2]string{
		"/dev/input/event7": {"a0:ab:51:00:00:01", "usb-0000:00:14.0-2/input0"},
		"/dev/input/event8": {},
		"/dev/hidraw3":      {},
		"XInput#0":          {},
		"":                  {},
		windows:             {"", windows},
	} {
		serial, port := lastingIdentity(path, sysfs)
		if got := [2]string{serial, port}; got != want {
			t.Errorf("%q gives %q, want %q", path, got, want)
		}
	}
}
