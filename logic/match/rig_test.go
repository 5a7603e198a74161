package match_test

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

// setupOf returns a set-up with a seat for each "game:preset".
func setupOf(mode match.Mode, seats ...string) *match.Setup {
	s := &match.Setup{Mode: mode, FirstTo: match.DefaultFirstTo}
	if len(seats) > match.MinVersusSeats {
		s.Count = int32(len(seats))
	}
	for i, seat := range seats {
		name, preset, _ := strings.Cut(seat, ":")
		s.Seats[i] = match.Seat{Rules: must(match.Preset(must(match.ParseGame(name)), preset)), Who: match.Random}
	}
	return s
}

func versus(seat string) *match.Setup { return setupOf(match.Versus, seat, seat) }

// seatCounts lists every number of seats that versus can have.
func seatCounts() (counts []int) {
	for count := match.MinVersusSeats; count <= logic.MaxSeats; count++ {
		counts = append(counts, count)
	}
	return counts
}

// repeatTo repeats a list of seats until it has the given length.
func repeatTo(count int, seats ...string) []string { return slices.Repeat(seats, count)[:count] }

func must[T match.Rules | match.Game | puyo.Field | []byte | *replay.Replay](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// digger is a masher that keeps drilling, mostly downwards, and so gets somewhere.
type digger struct{ logic.Player }

func (d digger) Buttons(view logic.View) logic.Pad {
	pad := d.Player.Buttons(view)
	pad.Held |= logic.Clockwise
	if !pad.Held.Has(logic.Sideways) {
		pad.Held |= logic.Down
	}
	return pad
}

// A seater gives a round of a set-up its players.
type seater func(*match.Setup, *match.Round) *match.Runner

func runnerOf(setup *match.Setup, r *match.Round) *match.Runner {
	runner := cpu.NewRunner(setup, r)
	for i, seat := range setup.Playing() {
		if seat.Rules.Game == match.Drill && seat.Who == match.Random {
			runner.Players[i] = digger{runner.Players[i]}
		}
	}
	return &runner
}

// record plays a round to its end, or for the given ticks.
func record(setup *match.Setup, seed uint64, ticks int32) (*replay.Recording, *match.Round) {
	r, rec := match.NewRound(setup, seed), replay.NewRecording(seed)
	for runner := runnerOf(setup, r); !r.Over && r.Tick < ticks; {
		pads := runner.Step(nil)
		rec.Note(r, pads)
	}
	return rec, r
}

// rig plays a round by hand and keeps its events.
type rig struct {
	*match.Round
	t      *testing.T
	events logic.Events
}

// newRig returns a round in which control has just begun.
func newRig(t *testing.T, setup *match.Setup) *rig {
	r := &rig{Round: match.NewRound(setup, 1), t: t}
	r.wait(int(setup.Countdown()))
	return r
}

func (r *rig) board(seat int) *puyo.Board { return r.Board[seat].(*puyo.Board) }

func (r *rig) state(seat int) *puyo.VisibleState {
	state := r.board(seat).Visible()
	return &state
}

func (r *rig) setField(seat int, rows ...string) {
	r.board(seat).SetField(must(puyo.ParseRows(rows...)))
}

func (r *rig) step(p1, p2 logic.Pad) { r.Step(match.Pads{p1, p2}, &r.events) }

func (r *rig) wait(ticks int) {
	for range ticks {
		r.step(logic.Pad{}, logic.Pad{})
	}
}

// until holds each seat's buttons up to the next such event of the seat, counted
// from 0, and returns it.
func (r *rig) until(kind logic.Kind, seat int, p1, p2 logic.Buttons) logic.Event {
	r.t.Helper()
	for range 10_000 {
		before := len(r.events.List)
		r.step(logic.Pad{Held: p1}, logic.Pad{Held: p2})
		for _, event := range r.events.List[before:] {
			if event.Kind == kind && int(event.Seat) == seat+1 {
				return event
			}
		}
	}
	r.t.Fatalf("no %v came for P%d", kind, seat+1)
	return logic.Event{}
}

func (r *rig) wantTrays(p1, p2 logic.Tray) {
	r.t.Helper()
	wantEqual(r.t, "trays, as pending and due", [2]logic.Tray{r.Tray(0), r.Tray(1)}, [2]logic.Tray{p1, p2})
}

func (r *rig) wantAmounts(kind logic.Kind, seat int, want ...int32) {
	r.t.Helper()
	var got []int32
	for _, event := range r.events.List {
		if event.Kind == kind && int(event.Seat) == seat+1 {
			got = append(got, event.N)
		}
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("%v of seat %d: got %v, want %v", kind, seat+1, got, want)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q", err, cause)
	}
}

func underBoth(t *testing.T, test func(t *testing.T, r *rig)) {
	for _, seat := range []string{"puyo:classic", "puyo:tsu"} {
		t.Run(seat, func(t *testing.T) { test(t, newRig(t, versus(seat))) })
	}
}

// The fields below pop at the next lock, if the pair falls where it appears.

// twoLinks sends 1 and 3 under classic rules, and 0 and 5 under tsu.
func twoLinks() []string {
	return []string{
		".....G",
		".....G",
		".....R",
		".....R",
		"....GR",
		"....GR",
	}
}

// oneLink sends the given garbage under classic rules.
func oneLink(garbage int) []string { return slices.Repeat([]string{"....RR"}, 2*garbage) }
