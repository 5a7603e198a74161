package session

import (
	"bytes"
	"errors"
	"io"
	"strconv"

	"rensa/logic"
)

// droppedKind stands in the log where events had to be left out.
const droppedKind = "dropped"

// eventLog writes events as lines of JSON: by hand, so as not to allocate.
type eventLog struct {
	lines   []byte
	gap     int // events left out since the last that was written
	dropped int // in all
}

// write writes a tick's events in one piece.
func (l *eventLog) write(w io.Writer, tick int32, events []logic.Event) error {
	l.lines = l.lines[:0]
	if l.gap > 0 {
		l.add(tick, 0, droppedKind, l.gap)
	}
	count := 0
	for _, e := range events {
		if !e.Kind.Decorates() {
			l.add(tick, e.Seat, e.Kind.String(), int(e.N))
			count++
		}
	}
	if len(l.lines) == 0 {
		return nil
	}
	_, err := w.Write(l.lines)
	if errors.Is(err, io.ErrShortBuffer) {
		l.gap += count
		l.dropped += count
		return nil
	}
	l.gap = 0
	return err
}

func (l *eventLog) add(tick int32, seat uint8, kind string, n int) {
	b := strconv.AppendInt(append(l.lines, `{"tick":`...), int64(tick), 10)
	b = strconv.AppendInt(append(b, `,"seat":`...), int64(seat), 10)
	b = append(append(b, `,"kind":"`...), kind...)
	l.lines = append(strconv.AppendInt(append(b, `","n":`...), int64(n), 10), "}\n"...)
}

// Missed counts the events that never reached the reader, given the lines that were
// written but not sent.
func (s *Session) Missed(unsent []byte) int {
	return s.events.dropped + bytes.Count(unsent, []byte("\n")) - bytes.Count(unsent, []byte(droppedKind))
}
