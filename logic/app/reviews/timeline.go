package reviews

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// windTicks is how much of a recording one step of winding plays.
const windTicks = 5 * logic.TicksPerSecond

// timeline has a recorded round at any tick, and the ticks at which the cursor stops. It must first be wound to its end.
type timeline struct {
	shown *match.Round // the round at the cursor
	// stops has, for each seat, the ticks in which its pieces appeared, and last the end of the round. A seat that has
	// no pieces has a stop in each second.
	stops [logic.MaxSeats][]int32

	lastMove [logic.MaxSeats]int32 // each seat's last stop at which it was still in play

	playback *replay.Playback
	events   logic.Events
	placed   [logic.MaxSeats]int32 // the number of each seat's latest piece that has a stop
	wound    bool
}

func newTimeline(setup *match.Setup, recording *replay.Recording) *timeline {
	playback := replay.NewPlayback(setup, recording)
	return &timeline{shown: playback.Round.Clone(), playback: playback}
}

// wind plays a little more of the recording, and notes its stops.
func (t *timeline) wind() {
	round := t.playback.Round
	for range windTicks {
		t.events.Reset()
		t.playback.Step(&t.events)
		t.wound = t.playback.Ended()
		for seat := range round.Boards() {
			if t.wound || t.beginsMove(seat) {
				t.stops[seat] = append(t.stops[seat], round.Tick)
				t.placed[seat] = round.Status[seat].Pieces + 1
				if !t.wound && !round.IsOut(seat) {
					t.lastMove[seat] = round.Tick
				}
			}
		}
		if t.wound {
			return
		}
	}
}

// beginsMove reports whether the tick that has just been played is a stop of a seat. A piece that comes from the hold
// belongs to the same move as the one that it replaces.
func (t *timeline) beginsMove(seat int) bool {
	round := t.playback.Round
	if round.IsOut(seat) || !round.FrontGame(seat).Info().Pieces {
		return round.Clock() >= 0 && round.Clock()%logic.TicksPerSecond == 0
	}
	spawned := slices.ContainsFunc(t.events.List, func(e logic.Event) bool {
		return e.Kind == logic.EventSpawn && int(e.Seat) == seat+1
	})
	return spawned && round.Status[seat].Pieces >= t.placed[seat]
}

// end is the round's last tick.
func (t *timeline) end() int32 { return t.stops[0][len(t.stops[0])-1] }

// moveStart returns a seat's last stop that is no later than a tick, or else its first.
func (t *timeline) moveStart(seat int, tick int32) int32 {
	if stop, found := neighbour(t.stops[seat], tick+1, -1); found {
		return stop
	}
	return t.stops[seat][0]
}

// seek shows the round at a tick.
func (t *timeline) seek(tick int32) {
	t.playback.Seek(tick)
	t.shown.CopyFrom(t.playback.Round)
}

// neighbour returns the first of some ticks after the given one, or for a step of -1 the last before it.
// The ticks are in order.
func neighbour(ticks []int32, from int32, step int) (tick int32, found bool) {
	i, exact := slices.BinarySearch(ticks, from)
	if step < 0 {
		i--
	} else if exact {
		i++
	}
	if i < 0 || i >= len(ticks) {
		return 0, false
	}
	return ticks[i], true
}

// nearest returns the one of some ticks that is nearest to the given one.
func nearest(ticks []int32, to int32) int32 {
	distance := func(tick int32) int32 { return max(tick-to, to-tick) }
	return slices.MinFunc(ticks, func(a, b int32) int { return int(distance(a) - distance(b)) })
}
