package app

import (
	"strings"
	"testing"
)

func (r *rig) labelUnderCursor() string { return r.Menu().Items[r.Menu().Cursor].Label }

func TestAQuestionIsWholeAtOnce(t *testing.T) {
	for _, c := range []struct{ screen, button, subject string }{
		{"queue", "Undo result", "beat"},
		{"person", "Delete", "Mofu"},
	} {
		r := newRig(t)
		must(t, r.Show(c.screen))
		r.choose(c.button)
		if !strings.Contains(r.Menu().Body, c.subject) {
			t.Errorf("%q opens with the text %q, which lacks %q", r.screen(), r.Menu().Body, c.subject)
		}
		equal(t, "the cursor of "+r.screen(), r.labelUnderCursor(), "No")
	}
}

func TestTheRestartKeyAsksWithTheCursorOnNo(t *testing.T) {
	r := newRig(t)
	r.begin(twoPeople())
	round := r.round()
	r.keys("R")
	r.wantScreen("Start over?")
	r.keys("Enter")
	r.wantScreen("play")
	equal(t, "the round goes on", r.round() == round, true)
}
