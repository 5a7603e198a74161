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

// attach joins the console of the parent process, and connects each stream that was not redirected to it.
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
	attached, _, _ := kernel32("AttachConsole").Call(parentProcess)
	if attached == 0 {
		// The program was started by a double click, or has a console already.
		return
	}

	for _, stream := range streams {
		if !stream.redirected {
			// Package os recognises a console only if it is also open for reading. It
			// then writes UTF-16, so the terminal's code page does not matter.
			device, err := os.OpenFile(stream.device, os.O_RDWR, 0)
			if err != nil {
				continue
			}
			*stream.file = device
		}
		// The runtime prints panics to this handle, not to os.Stderr.
		_ = windows.SetStdHandle(stream.id, handleOf(*stream.file))
	}
}

func handleOf(stream *os.File) windows.Handle { return windows.Handle(stream.Fd()) }

// usable reports whether a stream leads anywhere: to a file, a pipe or a console.
func usable(stream *os.File) bool {
	kind, err := windows.GetFileType(handleOf(stream))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

func visible(stream *os.File) bool {
	var mode uint32
	isConsole := windows.GetConsoleMode(handleOf(stream), &mode) == nil
	if !isConsole {
		return usable(stream)
	}

	// A console that no other process shares closes the moment this one exits.
	var process uint32
	sharers, _, _ := kernel32("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
	return sharers != 1
}
