package platform

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	getStickyKeys = 0x3a
	setStickyKeys = 0x3b
)

type windowsStickyKeys struct{ systemParametersInfo *windows.LazyProc }

func systemStickyKeys() stickyKeys {
	return windowsStickyKeys{windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")}
}

func (w windowsStickyKeys) flags() (uint32, bool) { return w.call(getStickyKeys, 0) }
func (w windowsStickyKeys) setFlags(flags uint32) { w.call(setStickyKeys, flags) }

// call never asks for the user's profile to be written, so even if the game is
// killed the change ends with the Windows session.
func (w windowsStickyKeys) call(action uintptr, flags uint32) (uint32, bool) {
	setting := struct{ size, flags uint32 }{8, flags}
	ok, _, _ := w.systemParametersInfo.Call(action, uintptr(setting.size), uintptr(unsafe.Pointer(&setting)), 0)
	return setting.flags, ok != 0
}
