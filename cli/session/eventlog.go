package session

import (
	"bytes"
	"errors"
	"io"
	"strconv"

	"rensa/logic"
)

// droppedKind is the kind of the event log's line that says how many events had to be left out.
const droppedKind = "dropped"

// eventLog writes events as lines of JSON. It builds them by hand, because encoding/json would allocate.
type eventLog struct {
	lines   []byte // the buffer, which every tick uses again
	gap     int    // events left out since the last that was written
	dropped int    // events left out in the whole run

	// namesRivals adds to an attack whom it hits or who sent it, which in a duel goes without saying.
	namesRivals bool
}

// write writes a tick's events in one piece. If the writer has no room for them, it counts them as dropped.
func (l *eventLog) write(w io.Writer, tick int32, events []logic.Event) error {
	l.lines = l.lines[:0]
	if l.gap > 0 {
		l.begin(tick, 0, droppedKind, l.gap)
		l.end()
	}
	count := 0
	for _, e := range events {
		if !e.Kind.Decorates() {
			l.begin(tick, e.Seat, e.Kind.String(), int(e.N))
			l.addRival(e)
			if e.Back {
				l.lines = append(l.lines, `,"back":true`...)
			}
			l.end()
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

// begin starts an event's line in the buffer, with the keys that every event has.
func (l *eventLog) begin(tick int32, seat uint8, kind string, n int) {
	b := l.lines
	b = append(b, `{"tick":`...)
	b = strconv.AppendInt(b, int64(tick), 10)
	b = append(b, `,"seat":`...)
	b = strconv.AppendInt(b, int64(seat), 10)
	b = append(b, `,"kind":"`...)
	b = append(b, kind...)
	b = append(b, `","n":`...)
	b = strconv.AppendInt(b, int64(n), 10)
	l.lines = b
}

// addRival adds the other seat of an attack to the line that has been begun.
func (l *eventLog) addRival(e logic.Event) {
	if !l.namesRivals || e.Other == 0 {
		return
	}
	key := `,"to":`
	if e.Kind == logic.EventReceive {
		key = `,"from":`
	}
	l.lines = append(l.lines, key...)
	l.lines = strconv.AppendInt(l.lines, int64(e.Other), 10)
}

// end closes the line that has been begun.
func (l *eventLog) end() { l.lines = append(l.lines, "}\n"...) }

// Missed counts the events that never reached the reader, given the lines that were
// written but not sent.
func (s *Session) Missed(unsent []byte) int {
	lines := bytes.Count(unsent, []byte("\n"))
	gapLines := bytes.Count(unsent, []byte(droppedKind))
	return s.events.dropped + lines - gapLines
}
