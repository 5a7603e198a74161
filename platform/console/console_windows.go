package console

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// parentProcess is AttachConsole's ATTACH_PARENT_PROCESS.
const parentProcess = 0xFFFFFFFF

func kernel32(name string) *windows.LazyProc {
	return windows.NewLazySystemDLL("kernel32.dll").NewProc(name)
}

func attach() {
	streams := []struct {
		file       **os.File
		id         uint32
		device     string
		redirected bool
	}{
		{&os.Stdin, windows.STD_INPUT_HANDLE, "CONIN$", usable(os.Stdin)},
		{&os.Stdout, windows.STD_OUTPUT_HANDLE, "CONOUT$", usable(os.Stdout)},
		{&os.Stderr, windows.STD_ERROR_HANDLE, "CONOUT$", usable(os.Stderr)},
	}
	if attached, _, _ := kernel32("AttachConsole").Call(parentProcess); attached == 0 {
		return // Started by a double click, or already a console program.
	}
	for _, stream := range streams {
		if !stream.redirected {
			// Package os knows a console when it can also read it, and then
			// writes UTF-16, so the terminal's code page does not matter.
			device, err := os.OpenFile(stream.device, os.O_RDWR, 0)
			if err != nil {
				continue
			}
			*stream.file = device
		}
		// The runtime prints panics to this handle, not to os.Stderr.
		_ = windows.SetStdHandle(stream.id, windows.Handle((*stream.file).Fd()))
	}
}

func usable(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

func visible(stream *os.File) bool {
	var mode uint32
	if windows.GetConsoleMode(windows.Handle(stream.Fd()), &mode) != nil {
		return usable(stream)
	}
	// A console that no other process shares closes the moment this one exits.
	var process uint32
	sharers, _, _ := kernel32("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
	return sharers != 1
}
