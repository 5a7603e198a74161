package tetrocoach

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// endedAfter returns a coach whose board topped out after so many seconds.
func endedAfter(seconds int32) *coach {
	return &coach{tally: tally{seconds: seconds, endTick: seconds * logic.TicksPerSecond}}
}

func TestStartingGarbageIsNoOlderThanTheRound(t *testing.T) {
	for seconds, want := range map[int32]cause.Kind{12: cause.None, 25: cause.DugSlowly} {
		c := endedAfter(seconds)
		c.tally.endCells = tetro.CellsOf("###.######", "###.######", "###.######")
		if got := c.slowDigging().Kind; got != want {
			t.Errorf("after %d seconds the cause is %q, want %q", seconds, got, want)
		}
	}
}

func TestACancelIsMissedOnlyIfThereWasOne(t *testing.T) {
	c := endedAfter(60)
	attack := rise{tick: c.ticksBeforeEnd(2), lines: 18, onto: 4}
	c.tally.rises = []rise{attack}
	if got := c.findCause().Kind; got != cause.NoAnswer {
		t.Errorf("with no answer the cause is %q", got)
	}

	c.faults = []finding.Verdict{{Moment: finding.Moment{Kind: missedCancel, Tick: attack.tick - 1}}}
	if got := c.findCause().Kind; got != cause.MissedCancel {
		t.Errorf("with an answer the cause is %q", got)
	}
}

func TestAClearCancelsWhatTheDialMakesOfIt(t *testing.T) {
	for dial, want := range map[match.Dial]int32{match.MostHelp: 8, match.EvenDial: 4, match.LeastHelp: 1} {
		attacked := turn{dial: match.DialStep(dial), seen: look{tray: logic.Tray{Due: 8}}}
		if got := attacked.cancels(tetro.Clear{Attack: 4}); got != want {
			t.Errorf("on dial %d four lines cancel %d, want %d", dial, got, want)
		}
	}
}

func TestAClimbOfOnePieceIsToldInTheSingular(t *testing.T) {
	if said := endedAfter(5).slowClimb().Explain(text.English); !strings.Contains(said, "one more piece") {
		t.Errorf("the review says %q", said)
	}
}
