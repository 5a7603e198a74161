package platform

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// These are the actions SPI_GETSTICKYKEYS and SPI_SETSTICKYKEYS of SystemParametersInfo.
const (
	getStickyKeys = 0x3a
	setStickyKeys = 0x3b
)

type windowsStickyKeys struct{ systemParametersInfo *windows.LazyProc }

func systemStickyKeys() stickyKeys {
	user32 := windows.NewLazySystemDLL("user32.dll")
	return windowsStickyKeys{user32.NewProc("SystemParametersInfoW")}
}

func (w windowsStickyKeys) flags() (uint32, bool) { return w.call(getStickyKeys, 0) }
func (w windowsStickyKeys) setFlags(flags uint32) { w.call(setStickyKeys, flags) }

// call gets or sets the flags, and reports whether that worked. It never asks for the user's
// profile to be written, so even if the game is killed the change ends with the Windows session.
func (w windowsStickyKeys) call(action uintptr, flags uint32) (uint32, bool) {
	setting := struct{ size, flags uint32 }{size: 8, flags: flags} // a STICKYKEYS
	ok, _, _ := w.systemParametersInfo.Call(action, uintptr(setting.size), uintptr(unsafe.Pointer(&setting)), 0)
	return setting.flags, ok != 0
}
