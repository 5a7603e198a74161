package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"
)

const (
	maxSpoolBytes = 4 * megabyte
	// atomicPipeWrite is how many bytes every system's pipes take whole or not at all, so that no line is torn.
	atomicPipeWrite = 512

	openPatience   = 200 * time.Millisecond
	readerPatience = 2 * time.Second
	readerRetry    = 100 * time.Millisecond
)

// Spool writes lines to a file or a pipe in the background, so that its caller never
// waits for a reader.
type Spool struct {
	path     string
	wake     chan struct{} // there is more to write; closed at the end
	progress chan struct{} // something was written; closed when the writer has ended

	mutex   sync.Mutex
	waiting bytes.Buffer
	err     error
}

// OpenSpool creates or empties a file. A named pipe may get its reader later.
func OpenSpool(path string) (*Spool, error) {
	s := &Spool{path: path, wake: make(chan struct{}, 1), progress: make(chan struct{}, 1)}
	go s.run()
	select {
	case <-s.progress:
	case <-time.After(openPatience): // Opening a pipe lasts until it has a reader.
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s, s.err
}

// Write queues whole lines, all or none. Its error is io.ErrShortBuffer if the reader
// is too far behind, or else that of an earlier write to the file.
func (s *Spool) Write(lines []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case s.err != nil:
		return 0, s.err
	case s.waiting.Len()+len(lines) > maxSpoolBytes:
		return 0, io.ErrShortBuffer
	}
	nudge(s.wake)
	return s.waiting.Write(lines)
}

// Finish waits for the remaining lines to be written. It gives up if the program at the other end of a pipe stops
// reading, or soon after hurry is closed, and returns the lines that are left.
// Nothing may be written afterwards.
func (s *Spool) Finish(hurry <-chan struct{}) (unsent []byte, err error) {
	close(s.wake)
	var deadline <-chan time.Time
	for reading := true; reading; {
		select {
		case _, reading = <-s.progress:
		case <-hurry:
			hurry = nil
			deadline = time.After(readerPatience)
		case <-deadline:
			reading = false
		case <-time.After(readerPatience):
			reading = false
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	unsent = s.waiting.Bytes()
	s.waiting = bytes.Buffer{}
	return unsent, s.err
}

func (s *Spool) run() {
	defer close(s.progress)
	// The file is opened only for writing. A pipe that was opened for reading too would never show that its reader has
	// gone.
	file, err := os.OpenFile(s.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err == nil {
		nudge(s.progress)
		err = errors.Join(s.feed(file), file.Close())
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.err = cannotWrite(s.path, err)
}

// feed writes the waiting lines to the file as they come, until Finish is called.
func (s *Spool) feed(file *os.File) error {
	info, err := file.Stat()
	isPipe := err == nil && info.Mode()&fs.ModeNamedPipe != 0
	buffer := make([]byte, atomicPipeWrite)
	for range s.wake {
		for lines := s.peek(buffer); len(lines) > 0; lines = s.peek(buffer) {
			n, err := file.Write(lines)
			s.discard(n)
			switch {
			case err == nil:
				nudge(s.progress)
			case isPipe:
				time.Sleep(readerRetry) // The pipe's reader has gone, but another may come.
			default:
				return err
			}
		}
	}
	return nil
}

// peek copies as many of the oldest lines as fit.
func (s *Spool) peek(buffer []byte) []byte {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lines := buffer[:copy(buffer, s.waiting.Bytes())]
	if end := bytes.LastIndexByte(lines, '\n'); end >= 0 {
		return lines[:end+1]
	}
	return lines
}

func (s *Spool) discard(n int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waiting.Next(n)
}

// nudge signals on a channel without waiting. If a signal is there already, that one serves.
func nudge(signal chan<- struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
