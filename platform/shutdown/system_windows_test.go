package shutdown

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// wantHeard runs the test again as a process with a console of its own, where
// provoke must be heard as a request to end.
func wantHeard(t *testing.T, provoke func()) {
	const childRole = "RENSA_TEST_CHILD"
	if os.Getenv(childRole) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=30s")
		child.Env = append(os.Environ(), childRole+"=1")
		child.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
		// Not a pipe: Wine may start its desktop from the child, and that would hold one open for good.
		log, err := os.Create(t.Name() + ".log")
		if err != nil {
			t.Fatal(err)
		}
		child.Stdout, child.Stderr = log, log
		if err := errors.Join(child.Run(), log.Close()); err != nil {
			output, _ := os.ReadFile(log.Name())
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	kernel32 := windows.NewLazySystemDLL("kernel32.dll")
	// Like AttachConsole, this empties the table of handlers.
	if ok, _, err := kernel32.NewProc("AllocConsole").Call(); ok == 0 {
		t.Fatal(err)
	}
	_, _, _ = kernel32.NewProc("SetConsoleCtrlHandler").Call(0, 0) // Ctrl-C may be inherited as ignored
	asked, stop := Watch()
	defer stop()
	for asked.Err() == nil {
		provoke()
		time.Sleep(50 * time.Millisecond)
	}
}

func TestCtrlCIsHeardInANewConsole(t *testing.T) {
	wantHeard(t, func() { _ = windows.GenerateConsoleCtrlEvent(windows.CTRL_C_EVENT, 0) })
}

func TestTheEndOfTheSessionIsHeard(t *testing.T) {
	user32 := windows.NewLazySystemDLL("user32.dll")
	class := windows.StringToUTF16Ptr(sessionClass)
	wantHeard(t, func() {
		// A game that is running has a window of this class too.
		for window := uintptr(0); ; {
			window, _, _ = user32.NewProc("FindWindowExW").Call(0, window, uintptr(unsafe.Pointer(class)), 0)
			if window == 0 {
				return
			}
			var owner uint32
			_, _ = windows.GetWindowThreadProcessId(windows.HWND(window), &owner)
			if owner == windows.GetCurrentProcessId() {
				_, _, _ = user32.NewProc("SendNotifyMessageW").Call(window, wmEndSession, 1, 0)
			}
		}
	})
}
