package session

import (
	"io"
	"strings"
	"testing"

	"rensa/logic"
)

type fullSpool struct{}

func (fullSpool) Write([]byte) (int, error) { return 0, io.ErrShortBuffer }

func TestEventsThatAreLeftOutAreMarkedAndCounted(t *testing.T) {
	var s Session
	log := &s.events
	var out strings.Builder
	events := []logic.Event{{Kind: logic.EventMove, Seat: 1, N: -1}, {Kind: logic.EventCursor}}
	for _, err := range []error{
		log.write(fullSpool{}, 1, events), log.write(fullSpool{}, 2, events), log.write(&out, 3, events), log.write(&out, 4, nil),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	const want = `{"tick":3,"seat":0,"kind":"dropped","n":2}` + "\n" + `{"tick":3,"seat":1,"kind":"move","n":-1}` + "\n"
	if out.String() != want {
		t.Errorf("wrote\n%swant\n%s", &out, want)
	}
	if sent, unsent := s.Missed(nil), s.Missed([]byte(want)); sent != 2 || unsent != 3 {
		t.Errorf("missed %d with those lines sent and %d without, want 2 and 3", sent, unsent)
	}
}

func TestAnAttackNamesItsOtherSeatExceptInADuel(t *testing.T) {
	events := []logic.Event{
		{Kind: logic.EventSend, Seat: 1, Other: 2, N: 6}, {Kind: logic.EventReceive, Seat: 2, Other: 1, N: 6},
	}
	for namesRivals, want := range map[bool]string{
		false: `{"tick":9,"seat":1,"kind":"send","n":6} {"tick":9,"seat":2,"kind":"receive","n":6} `,
		true:  `{"tick":9,"seat":1,"kind":"send","n":6,"to":2} {"tick":9,"seat":2,"kind":"receive","n":6,"from":1} `,
	} {
		var out strings.Builder
		log := eventLog{namesRivals: namesRivals}
		if err := log.write(&out, 9, events); err != nil || strings.ReplaceAll(out.String(), "\n", " ") != want {
			t.Errorf("wrote %s (%v), want %s", &out, err, want)
		}
	}
}

func TestAnEventOfTheBoardAtTheBackSaysSo(t *testing.T) {
	var written strings.Builder
	events := []logic.Event{{Kind: logic.EventPop, Seat: 1, N: 2, Back: true}, {Kind: logic.EventSwapCombo, Seat: 1, N: 1}}
	want := `{"tick":7,"seat":1,"kind":"pop","n":2,"back":true}` + "\n" + `{"tick":7,"seat":1,"kind":"swap_combo","n":1}` + "\n"
	if err := new(eventLog).write(&written, 7, events); err != nil || written.String() != want {
		t.Errorf("wrote %s(%v), want %s", written.String(), err, want)
	}
}
