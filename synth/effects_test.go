package synth

import (
	"math"
	"slices"
	"testing"

	"rensa/logic"
)

func TestEveryKindHasItsOwnSound(t *testing.T) {
	heard := map[logic.Kind]recording{}
	for kind := range logic.KindCount {
		r := alone(5*second+10, event(kind, 1, 4))
		if kind == logic.EventSpawn {
			if r.peak() != 0 {
				t.Errorf("%v should be silent", kind)
			}
			continue
		}
		if r.peak() < 1500 || float64(r.peak()) > knee*math.MaxInt16 && kind != logic.EventFinale {
			t.Errorf("%v peaks at %d: too faint, or enough to work the limiter", kind, r.peak())
		}
		if r.from(5*second).peak() != 0 {
			t.Errorf("%v does not end", kind)
		}
		for other, sound := range heard {
			if slices.Equal(r, sound) {
				t.Errorf("%v sounds like %v", kind, other)
			}
		}
		heard[kind] = r
	}
}

func TestVariantsDiffer(t *testing.T) {
	for _, pair := range [][2]logic.Event{
		{event(logic.EventRotate, 1, 1), event(logic.EventRotate, 2, 1)},
		{event(logic.EventCountdown, 0, 1), event(logic.EventCountdown, 0, 0)},
		{event(logic.EventRoundEnd, 1, 0), event(logic.EventRoundEnd, 0, 0)},
		{event(logic.EventDrill, 1, 3), event(logic.EventDrill, 1, 0)},
		{event(logic.EventClang, 1, 1), event(logic.EventClang, 1, 0)},
		{event(logic.EventCombo, 1, 1), event(logic.EventCombo, 1, 2)},
	} {
		a, b := alone(second, pair[0]), alone(second, pair[1])
		if a.peak() == 0 || b.peak() == 0 || slices.Equal(a, b) {
			t.Errorf("%+v and %+v should both sound, and differently", pair[0], pair[1])
		}
	}
}

func TestBiggerEventsAreLouder(t *testing.T) {
	for kind, sizes := range map[logic.Kind][]int32{
		logic.EventGarbage: {1, 6, 30}, logic.EventSend: {1, 6, 30}, logic.EventReceive: {1, 6, 30},
		logic.EventOffset: {1, 6, 30}, logic.EventLineClear: {1, 2, 3, 4}, logic.EventLand: {1, 9},
	} {
		last := math.Inf(-1)
		for _, n := range sizes {
			loudness := alone(second, event(kind, 1, n)).loudness()
			if loudness < last+0.5 {
				t.Errorf("%v of %d: %.1f dBFS after %.1f", kind, n, loudness, last)
			}
			last = loudness
		}
	}
}

func TestEachLinkRisesAStepInTheMusicsKey(t *testing.T) {
	// Semitones above the tonic; the twentieth link stays on the nineteenth's note.
	rises := []int{0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24, 26, 28, 29, 31, 31}
	for track, tonicHz := range map[logic.Track]float32{logic.VersusTrack: 440, logic.DrillTrack: 466.16} {
		p := newPlayer(track)
		p.Levels.Music = 0
		for i, rise := range rises {
			r := p.run(second, event(logic.EventPop, 1, int32(i+1))).from(8)[:8*tickSamples]
			at := func(semitones int) float64 { return r.strength(tonicHz * ratio(float32(semitones))) }
			if at(rise) < 300 || at(rise) < 10*max(at(rise-1), at(rise+1)) {
				t.Errorf("track %d, link %d: %.0f on its note, %.0f below and %.0f above", track, i+1, at(rise), at(rise-1), at(rise+1))
			}
		}
	}
}

func TestEachSeatIsHeardFromItsBoard(t *testing.T) {
	for _, c := range []struct {
		boards int
		seat   uint8
		lean   float64 // dB to the left
	}{
		{0, 1, 0}, {0, 4, 0}, {1, 1, 0},
		{2, 1, 6.6}, {2, 2, -6.6}, {2, 0, 0},
		{3, 1, 13}, {3, 2, 0}, {3, 3, -13},
		{4, 1, 13}, {4, 2, 4.4}, {4, 3, -4.4}, {4, 4, -13}, {4, 0, 0},
	} {
		p := newPlayer(logic.NoTrack)
		p.Boards, p.Levels.FX = c.boards, 0
		r := p.run(10, event(logic.EventLock, c.seat, 0))
		if lean := r.lean(); math.Abs(lean-c.lean) > 0.1 {
			t.Errorf("%+v: leans %.1f dB", c, lean)
		}
	}
}

func TestSoftDropSoundsOnceInSixTicksForEachSeat(t *testing.T) {
	dropEvery := func(ticks int) recording {
		p := newPlayer(logic.NoTrack)
		return p.follow(second, func(tick int) (events []logic.Event) {
			for seat := range 2 {
				if since := tick - 2*seat; since >= 0 && since%ticks == 0 {
					events = append(events, event(logic.EventSoftDrop, uint8(seat+1), 0))
				}
			}
			return events
		})
	}
	if !slices.Equal(dropEvery(1), dropEvery(6)) || slices.Equal(dropEvery(6), dropEvery(12)) {
		t.Error("soft drop does not sound exactly every sixth tick")
	}
	one, other := event(logic.EventSoftDrop, 1, 0), event(logic.EventSoftDrop, 2, 0)
	if alone(5, one, other).peak() <= alone(5, one).peak() {
		t.Error("one seat silenced the other")
	}
}

func TestTheLargestOfATicksEventsSpeaksForThem(t *testing.T) {
	small, large := event(logic.EventLand, 1, 1), event(logic.EventLand, 1, 9)
	if !slices.Equal(alone(20, small, large, small), alone(20, large)) {
		t.Error("three landings at once should sound as the largest")
	}
}

func TestTheMatchFanfareReplacesTheRounds(t *testing.T) {
	round, match := event(logic.EventRoundEnd, 2, 0), event(logic.EventMatchEnd, 2, 0)
	if !slices.Equal(alone(second, round, match), alone(second, match)) {
		t.Error("both were played")
	}
}
