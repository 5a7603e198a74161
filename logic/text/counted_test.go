package text

import "testing"

func TestAppendCountedSaysWhatInSaysWithoutAllocating(t *testing.T) {
	for _, language := range languages {
		for _, phrase := range []*Phrase{TaskClearLines, TaskPopMany, TaskChain} {
			for _, count := range []int32{1, 2, 12} {
				var buffer [96]byte
				want := phrase.In(language, Number(count))
				if got := string(phrase.AppendCounted(buffer[:0], language, count)); got != want {
					t.Errorf("got %q, want %q", got, want)
				}
				if testing.AllocsPerRun(3, func() { phrase.AppendCounted(buffer[:0], language, count) }) > 0 {
					t.Errorf("%q allocates", want)
				}
			}
		}
	}
}
