package synth

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
)

func TestWAVHeader(t *testing.T) {
	const want = "RIFF\x24\xee\x02\x00WAVE" +
		"fmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00" +
		"data\x00\xee\x02\x00"
	var got bytes.Buffer
	if err := WriteWAVHeader(&got, SampleRate); err != nil || got.String() != want {
		t.Errorf("got %q, %v\nwant %q", got.String(), err, want)
	}
}

func TestWAVHeaderRefusesImpossibleLengths(t *testing.T) {
	for _, frames := range []int{-1, 1 << 30} {
		if err := WriteWAVHeader(io.Discard, frames); err == nil || !strings.Contains(err.Error(), "6 hours") {
			t.Errorf("%d frames: %v", frames, err)
		}
	}
}

func TestWAVHeaderReportsAFailedWrite(t *testing.T) {
	r, w := io.Pipe()
	r.CloseWithError(io.ErrShortWrite)
	if err := WriteWAVHeader(w, 1); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}
