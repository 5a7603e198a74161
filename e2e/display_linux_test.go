package e2e

import (
	"context"
	"fmt"
	"strings"
	"syscall"
	"testing"
)

// X's key codes, which name positions whatever the layout, by their US letters.
const (
	keyEscape = "Escape" // its code, 9, would be taken for the digit
	keyQ      = "24"
	keyW      = "25"
	keyE      = "26"
	keyR      = "27"
	keyP      = "33"
	keyEnter  = "36"
	keyA      = "38"
	keyS      = "39"
	keyD      = "40"
	keyF      = "41"
	keyZ      = "52"
	keyX      = "53"
	keyC      = "54"
	keyM      = "58"
	keyPeriod = "60"
	keySlash  = "61"
	keyShiftR = "62"
	keySpace  = "65"
	keyUp     = "111"
	keyLeft   = "113"
	keyRight  = "114"
	keyDown   = "116"
)

// display is an X server for one test.
type display struct {
	t    *testing.T
	name string
}

// newDisplay is so small that the game opens its smallest and cheapest window.
func newDisplay(t *testing.T) display {
	t.Helper()
	need(t, "Xvfb", "xdotool")
	ctx, stop := context.WithCancel(context.Background())
	server := command(ctx, nil, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "712x400x24")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	var complaints strings.Builder
	server.Stderr = &complaints
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		stop()
		_ = server.Wait()
	})
	var number int
	if _, err := fmt.Fscan(stdout, &number); err != nil {
		t.Fatalf("Xvfb did not start: %v: %s", server.Wait(), &complaints)
	}
	return display{t, fmt.Sprint(":", number)}
}

func (d display) run(tool string, args ...string) {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), patience)
	defer cancel()
	if output, err := command(ctx, []string{"DISPLAY=" + d.name}, tool, args...).CombinedOutput(); err != nil {
		d.t.Fatalf("%s %s: %v: %s", tool, args, err, output)
	}
}

// xdotool takes its commands as one line.
func (d display) xdotool(line string) {
	d.t.Helper()
	d.run("xdotool", strings.Fields(line)...)
}

// onWindow waits for the game's window, and runs xdotool commands on it.
func (d display) onWindow(line string) {
	d.t.Helper()
	d.xdotool("search --sync --onlyvisible --name ^Rensa$ " + line)
}

// keys returns an action that taps keys, one after another.
func (d display) keys(codes ...string) func() {
	return func() { d.xdotool("key " + strings.Join(codes, " ")) }
}

// chord returns an action that holds keys down together.
func (d display) chord(codes ...string) func() {
	keys := strings.Join(codes, "+")
	return func() { d.xdotool("keydown " + keys + " sleep 0.1 keyup " + keys) }
}
