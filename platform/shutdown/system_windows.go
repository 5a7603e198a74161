package shutdown

import (
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	wmEndSession = 0x16           // WM_ENDSESSION, the message for log-off and shutdown
	sessionClass = "RensaSession" // the class of the hidden window that receives WM_ENDSESSION
)

var (
	kernel32 = windows.NewLazySystemDLL("kernel32.dll")
	user32   = windows.NewLazySystemDLL("user32.dll")
)

// watcher is the channel for requests to end the program. It is global because Windows calls back without a context,
// and Go never frees a callback.
var watcher atomic.Pointer[chan<- os.Signal]

// listen registers for Windows's requests to end the program, the first time that it is called.
var listen = sync.OnceFunc(func() {
	// Go's own handler cannot be relied on, because AttachConsole empties the table of handlers.
	const add = 1
	handler := windows.NewCallback(onConsoleEvent)
	_, _, _ = kernel32.NewProc("SetConsoleCtrlHandler").Call(handler, add)

	go runSessionWindow()
})

// watchSystem passes on Ctrl-C, the closing of the console, log-off and shutdown.
func watchSystem(requests chan<- os.Signal) (stop func()) {
	watcher.Store(&requests)
	listen()
	return func() { watcher.CompareAndSwap(&requests, nil) }
}

// request passes on a request to end, and reports whether anyone is watching for one.
func request() bool {
	requests := watcher.Load()
	if requests == nil {
		return false
	}
	select {
	case *requests <- syscall.SIGTERM:
	default:
	}
	return true
}

// onConsoleEvent is called by Windows for Ctrl-C, Ctrl-Break and the closing of the console.
func onConsoleEvent(event uintptr) (handled uintptr) {
	if !request() {
		return 0
	}
	if event != windows.CTRL_C_EVENT && event != windows.CTRL_BREAK_EVENT {
		// Windows ends the process as soon as this function returns, so it waits for the saving.
		time.Sleep(grace)
	}
	return 1
}

// runSessionWindow keeps a hidden window. A program that uses user32.dll hears of
// log-off and shutdown only as a message to its windows, which SDL 2 ignores.
func runSessionWindow() {
	// A window's messages go to the thread that made it.
	runtime.LockOSThread()

	class := windowClass{
		name:      windows.StringToUTF16Ptr(sessionClass),
		procedure: windows.NewCallback(onWindowMessage),
	}
	_, _, _ = user32.NewProc("RegisterClassW").Call(uintptr(unsafe.Pointer(&class)))
	createWindow := user32.NewProc("CreateWindowExW")
	window, _, _ := createWindow.Call(0, uintptr(unsafe.Pointer(class.name)), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
	if window != 0 {
		dispatchMessages()
	}
}

// dispatchMessages hands each of this thread's messages to its window, until there are no more.
func dispatchMessages() {
	getMessage := user32.NewProc("GetMessageW")
	dispatchMessage := user32.NewProc("DispatchMessageW")

	var message [6]uint64 // room for a MSG
	for {
		got, _, _ := getMessage.Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
		if int32(got) <= 0 {
			return
		}
		_, _, _ = dispatchMessage.Call(uintptr(unsafe.Pointer(&message)))
	}
}

// onWindowMessage is called by Windows for each message to the hidden window.
func onWindowMessage(window, message, wParam, lParam uintptr) uintptr {
	sessionEnds := uint32(message) == wmEndSession && wParam != 0
	if sessionEnds && request() {
		// The session ends as soon as this function returns, so it waits for the saving.
		time.Sleep(grace)
	}
	result, _, _ := user32.NewProc("DefWindowProcW").Call(window, message, wParam, lParam)
	return result
}

// windowClass is WNDCLASSW, with the fields that stay zero left blank.
type windowClass struct {
	_         uint32
	procedure uintptr
	_         [2]int32
	_         [5]uintptr
	name      *uint16
}
