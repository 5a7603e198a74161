//go:build release && linux

package release_test

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

const screenWidth, screenHeight = 1400, 900

// display is a private X server whose screen can be read from a file.
type display struct {
	env    string
	screen string
}

func newDisplay(t *testing.T) display {
	t.Helper()
	dir := t.TempDir()
	server := launcher{words: []string{"Xvfb"}}.command(t, "-displayfd", "1", "-nolisten", "tcp", "-noreset",
		"-fbdir", dir, "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })

	var number int
	_, err = fmt.Fscan(stdout, &number)
	must(t, err)
	return display{env: fmt.Sprintf("DISPLAY=:%d", number), screen: filepath.Join(dir, "Xvfb_screen0")}
}

// press focuses the game's window, which no window manager is there to do, and
// presses a key. It does nothing while there is no window, so keep trying.
func (d display) press(t *testing.T, key string) {
	xdotool := launcher{env: []string{d.env}, words: []string{"xdotool"}}
	if xdotool.command(t, "search", "--onlyvisible", "--name", "Rensa", "windowfocus").Run() == nil {
		xdotool.output(t, "key", key)
	}
}

// photograph saves the screen in build/screenshots and fails if it is nearly blank.
func (d display) photograph(t *testing.T) {
	t.Helper()
	// The file is an X window dump, which ends with the pixels.
	dump := []byte(read(t, d.screen))
	pixels := dump[len(dump)-4*screenWidth*screenHeight:]
	picture := image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))
	colours := map[uint32]bool{}
	for i := range screenWidth * screenHeight {
		rgb := binary.LittleEndian.Uint32(pixels[4*i:]) & 0xFFFFFF
		colours[rgb] = true
		picture.SetRGBA(i%screenWidth, i/screenWidth, color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255})
	}

	path := inProject(t, "build/screenshots/"+t.Name()+".png")
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	file, err := os.Create(path)
	must(t, err)
	must(t, png.Encode(file, picture))
	must(t, file.Close())
	if len(colours) < 100 {
		t.Errorf("the screen has only %d colours; see %s", len(colours), path)
	}
}
