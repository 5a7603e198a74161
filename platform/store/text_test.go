package store

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestDecodeTextReadsWhatEditorsSave(t *testing.T) {
	for _, text := range []string{"", "a", "RRGG..", "\n", "　連鎖の例\nＲＲＧＧ．．\n", strings.Repeat("RGBYPO\n", 2000)} {
		for name, save := range editors() {
			got, err := io.ReadAll(DecodeText(strings.NewReader(save(text))))
			if got := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(got)); err != nil || got != text {
				t.Errorf("%s: got %.40q, %v; want %.40q", name, got, err, text)
			}
		}
	}
}

func TestDecodeTextPassesOnAnError(t *testing.T) {
	broken := errors.New("the disk is gone")
	if _, err := io.ReadAll(DecodeText(iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("error = %v, want %v", err, broken)
	}
}
