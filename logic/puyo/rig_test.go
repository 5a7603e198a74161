package puyo

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

// rig plays one board and notes its events. Tick 0 is that of the first spawn.
type rig struct {
	*Board
	t       *testing.T
	due     int32
	attacks []int32 // of each link
	log     []timedEvent
}

type timedEvent struct {
	logic.Event
	tick int32
}

// newRig returns a board with the field whose first pair, such as "RG" for a red
// pivot and a green partner, has just appeared.
func newRig(t *testing.T, rules Rules, pair string, rows ...string) *rig {
	t.Helper()
	r := &rig{Board: New(rules, logic.Start{Seed: 1}), t: t}
	r.SetField(fieldOf(t, rows...))
	r.next[0] = coloursOf(pair)
	r.step(logic.Pad{})
	return r
}

func coloursOf(pair string) Colours {
	return Colours{Cell(strings.IndexByte(letters, pair[0])), Cell(strings.IndexByte(letters, pair[1]))}
}

func fieldOf(tb testing.TB, rows ...string) Field {
	tb.Helper()
	f, err := ParseRows(rows...)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

// stack is the given rows on top of n copies of another.
func stack(n int, row string, top ...string) []string {
	return append(top, slices.Repeat([]string{row}, n)...)
}

func (r *rig) step(in logic.Pad) {
	var events logic.Events
	r.Step(in, r.due, &events)
	r.due -= r.status.Taken
	for _, event := range events.List {
		r.log = append(r.log, timedEvent{event, r.ticks})
	}
	if events.Has(logic.EventPop) {
		r.attacks = append(r.attacks, r.status.Attack)
	}
}

// tap gives each button a tick.
func (r *rig) tap(buttons ...logic.Buttons) {
	for _, b := range buttons {
		r.step(logic.Tap(b))
	}
}

func (r *rig) hold(b logic.Buttons, ticks int) {
	for range ticks {
		r.step(logic.Pad{Held: b})
	}
}

func (r *rig) wait(ticks int) { r.hold(0, ticks) }

// until holds the buttons up to the next event of the kind, and returns its tick.
func (r *rig) until(kind logic.Kind, held logic.Buttons) int32 {
	r.t.Helper()
	before := len(r.times(kind))
	for range 10_000 {
		r.hold(held, 1)
		if len(r.times(kind)) > before {
			return r.ticks
		}
	}
	r.t.Fatalf("no %v came", kind)
	return 0
}

// place locks the pair straight below where it is, without any drop bonus.
func (r *rig) place() int32 {
	r.t.Helper()
	r.control.Piece = r.control.Piece.Dropped(&r.field, &r.rules)
	return r.until(logic.EventLock, 0)
}

// turn plays a pair into a new field and waits for the next.
func (r *rig) turn(pair string, rows ...string) {
	r.t.Helper()
	r.SetField(fieldOf(r.t, rows...))
	r.control.Piece.Colours = coloursOf(pair)
	r.place()
	r.until(logic.EventSpawn, 0)
}

func (r *rig) times(kind logic.Kind) (ticks []int32) {
	for _, event := range r.log {
		if event.Kind == kind {
			ticks = append(ticks, event.tick)
		}
	}
	return ticks
}

func (r *rig) wantTimes(kind logic.Kind, want ...int32) {
	r.t.Helper()
	if got := r.times(kind); !slices.Equal(got, want) {
		r.t.Errorf("%v in ticks %v, want %v", kind, got, want)
	}
}

func (r *rig) wantAttacks(want ...int32) {
	r.t.Helper()
	if !slices.Equal(r.attacks, want) {
		r.t.Errorf("the links sent %v, want %v", r.attacks, want)
	}
}

func (r *rig) wantPair(x, y int8, facing Facing) {
	r.t.Helper()
	if p := r.control.Piece; p.X != x || p.Y != y || p.Facing != facing {
		r.t.Errorf("the pair is at %d,%d facing %d, want %d,%d facing %d", p.X, p.Y, p.Facing, x, y, facing)
	}
}

func (r *rig) wantField(rows ...string) {
	r.t.Helper()
	wantRows(r.t, r.field, rows...)
}

func wantRows(t *testing.T, f Field, rows ...string) {
	t.Helper()
	if got := f.Rows(); !slices.Equal(got, rows) {
		t.Errorf("the field is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(rows, "\n"))
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func underBoth(t *testing.T, test func(t *testing.T, rules Rules)) {
	t.Run("classic", func(t *testing.T) { test(t, Classic()) })
	t.Run("tsu", func(t *testing.T) { test(t, Tsu()) })
}

// The chains below are of plain fours. "RP" sets them off where it appears, and
// its purple half is left over.

func oneLink() []string { return []string{"RR.R.."} }

func twoLinks() []string {
	return []string{
		"...G..",
		"...G..",
		"RR.RGG",
	}
}

// fiveLinks is folded into the three columns on the right.
func fiveLinks() []string {
	return []string{
		"....R.",
		"...RB.",
		"...RR.",
		"...GYB",
		"...YGG",
		"...YGB",
		"RR.RYB",
	}
}
