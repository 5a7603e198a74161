package cli

import (
	"io"
	"os"
	"sync"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

// showProgress shows a bar with the time left, if w is a terminal. Each call of count moves it on by one of the
// total, and erase removes it. The things are named in the plural, such as "rounds".
func showProgress(w io.Writer, total int, things string) (count, erase func()) {
	progress := mpb.New(mpb.WithOutput(w))
	bar := progress.AddBar(int64(total), mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.CountersNoUnit("%d of %d "+things)),
		mpb.AppendDecorators(decor.AverageETA(decor.ET_STYLE_GO), decor.Name(" left")))

	erase = sync.OnceFunc(func() {
		bar.Abort(true)
		progress.Wait()
	})
	return bar.Increment, erase
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
