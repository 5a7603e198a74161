package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const progressInterval = 100 * time.Millisecond

// progress counts rounds on one line of a terminal. The zero value shows nothing.
type progress struct {
	terminal io.Writer
	total    int
	shown    time.Time
	width    int // of what is on the line
}

// newProgress shows progress on w only if a person is watching it.
func newProgress(w io.Writer, total int) progress {
	if !isTerminal(w) {
		return progress{}
	}
	return progress{terminal: w, total: total}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p *progress) show(done int) {
	if p.terminal != nil && time.Since(p.shown) >= progressInterval {
		// A line that cannot be shown is no reason to stop playing.
		p.width, _ = fmt.Fprintf(p.terminal, "\r%d of %d rounds", done, p.total)
		p.shown = time.Now()
	}
}

// erase uses spaces, because not every Windows console knows escape codes.
func (p *progress) erase() {
	if p.width > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%s\r", strings.Repeat(" ", p.width))
	}
}
