package console

import (
	"os"
	"testing"
)

func pipe(t *testing.T) *os.File {
	t.Helper()
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = reader.Close()
		_ = writer.Close()
	})
	return writer
}

func TestPipeIsVisibleUntilClosed(t *testing.T) {
	stream := pipe(t)
	if !visible(stream) {
		t.Error("an open pipe counts as unseen")
	}
	if err := stream.Close(); err != nil {
		t.Fatal(err)
	}
	if visible(stream) {
		t.Error("a closed pipe counts as seen")
	}
}
