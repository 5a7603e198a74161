package match

// These tests need no player, and so can stand inside the package.

import (
	"reflect"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestChainsOfPlainFoursBecomeLines(t *testing.T) {
	c := converter{route: puyosToLines}
	scoring := puyo.TsuScoring()
	four, _ := puyo.ParseRows("RRRR..")
	var chain puyo.Chain
	var lines int32
	for _, want := range []int32{0, 1, 3, 6, 10, 16, 22} {
		before := scoring.Garbage(chain)
		link, _ := four.NextLink(&scoring, chain.Links)
		chain = chain.Then(link)
		lines += c.lines(scoring.Garbage(chain)-before, true)
		wantEqual(t, "lines so far", lines, want)
	}
}

func TestLinesByPuyos(t *testing.T) {
	for lines, puyos := range []int32{0, 3, 9, 15, 25, 43, 65, 100} {
		wantEqual(t, "at the threshold", new(converter).lines(puyos, true), int32(lines))
		wantEqual(t, "just below it", new(converter).lines(max(puyos-1, 0), true), int32(max(lines-1, 0)))
	}
	wantEqual(t, "far beyond the last", new(converter).lines(5000, true), 7)
}

func TestCarryEndsWithItsChain(t *testing.T) {
	var c converter
	c.lines(2, true)
	wantEqual(t, "within the chain", c.lines(3, true), 1)
	c.lines(0, false)
	wantEqual(t, "in the next chain", c.lines(2, true), 0)
}

func TestGaugeByClear(t *testing.T) {
	for c, want := range map[tetro.Clear]int32{
		{Lines: 1}: 0, {Lines: 2}: 1, {Lines: 3}: 2, {Lines: 4}: 4, {Lines: 5}: 4,
		{Lines: 1, Spin: tetro.MiniSpin}: 0,
		{Lines: 1, Spin: tetro.FullSpin}: 2, {Lines: 2, Spin: tetro.FullSpin}: 3, {Lines: 3, Spin: tetro.FullSpin}: 4,
		{Lines: 4, BackToBack: true}:                          5,
		{Lines: 4, BackToBack: true, Combo: 3, Perfect: true}: 6,
		{Lines: 1, Combo: 1}:                                  0,
		{Lines: 1, Combo: 2}:                                  1, {Lines: 1, Combo: 6}: 1, {Lines: 1, Combo: 7}: 2, {Lines: 1, Combo: 10}: 2,
		{Lines: 1, Combo: 11}: 3, {Lines: 1, Combo: 14}: 3, {Lines: 1, Combo: 15}: 4,
	} {
		if got := gaugeFor(c); got != want {
			t.Errorf("%+v: got %d, want %d", c, got, want)
		}
	}
}

func TestPuyosByGauge(t *testing.T) {
	for gauge, want := range map[int32]int32{0: 0, 1: 6, 2: 8, 4: 12, 6: 16, 10: 28, 17: 68, 18: 75, 19: 83, 60: 1272} {
		c := converter{gauge: gauge}
		wantEqual(t, "while the combo runs", c.puyos(true), 0)
		wantEqual(t, "at its end", c.puyos(false), want)
		wantEqual(t, "after that", c.puyos(false), 0)
	}
}

func TestVerdict(t *testing.T) {
	const playing, lost, cleared = logic.Playing, logic.Lost, logic.Cleared
	rules := Puyo.DefaultRules(Versus)
	for _, c := range []struct {
		mode     Mode
		outcomes [2]logic.Outcome
		winner   int
	}{
		{Versus, [2]logic.Outcome{lost, playing}, 2},
		{Versus, [2]logic.Outcome{playing, lost}, 1},
		{Versus, [2]logic.Outcome{lost, lost}, 0},
		{Versus, [2]logic.Outcome{playing, cleared}, 2},
		{Versus, [2]logic.Outcome{cleared, lost}, 1},
		{Versus, [2]logic.Outcome{cleared, cleared}, 0},
		{Solo, [2]logic.Outcome{lost}, 0},
		{Solo, [2]logic.Outcome{cleared}, 1},
	} {
		r := NewRound(&Setup{Mode: c.mode, Seats: [logic.MaxSeats]Seat{{Rules: rules}, {Rules: rules}}}, 1)
		r.Status[0].Outcome, r.Status[1].Outcome = c.outcomes[0], c.outcomes[1]
		var events logic.Events
		r.judge(&events)
		wantEqual(t, "over", r.Over, true)
		wantEqual(t, "winner", r.Winner, c.winner)
		wantEqual(t, "event", events.List[0], logic.Event{Kind: logic.EventRoundEnd, Seat: uint8(c.winner)})
	}
}

// Only then is a struct copy a snapshot, and the same on every machine.
func TestStatesAreWholeNumbersInFixedArrays(t *testing.T) {
	var visit func(path string, typ reflect.Type)
	visit = func(path string, typ reflect.Type) {
		switch kind := typ.Kind(); {
		case kind == reflect.Array:
			visit(path, typ.Elem())
		case kind == reflect.Struct:
			for i := range typ.NumField() {
				visit(path+"."+typ.Field(i).Name, typ.Field(i).Type)
			}
		case kind > reflect.Uint64:
			t.Errorf("%s is a %v", path, kind)
		}
	}
	for _, game := range Games(Solo) {
		board := NewRound(&Setup{Mode: Solo, Seats: [logic.MaxSeats]Seat{{Rules: game.DefaultRules(Solo)}}}, 1).Board[0]
		visit(game.String(), reflect.TypeOf(board).Elem())
	}
	for _, typ := range []reflect.Type{
		reflect.TypeFor[exchange](), reflect.TypeFor[swapState](), reflect.TypeFor[logic.Status](), reflect.TypeFor[Tally](),
		reflect.TypeFor[fightState](),
	} {
		visit(typ.String(), typ)
	}
}

// The functions below reach inside for the tests that play rounds.

func (r *Round) SetGauge(seat int, gauge int32) {
	r.exchange.lane(seat, r.Rival(seat)).converter.gauge = gauge
}

// RotateSeats moves each seat's state to the seat before it, and that of the first seat to the last.
func (r *Round) RotateSeats() {
	seats := r.Boards()
	before := *r
	rotated := func(set logic.SeatSet) (moved logic.SeatSet) {
		for seat := range set.All() {
			moved = moved.With((seat + seats - 1) % seats)
		}
		return moved
	}

	r.exchange.alive = rotated(before.exchange.alive)
	r.exchange.blocks = rotated(before.exchange.blocks)
	r.exchange.fever = rotated(before.exchange.fever)
	r.Winner = Result{Winners: rotated(before.Result().Winners)}.Winner()
	for seat := range seats {
		from := (seat + 1) % seats
		r.Board[seat] = before.Board[from]
		r.Back[seat] = before.Back[from]
		r.swap.seats[seat] = before.swap.seats[from]
		r.Status[seat] = before.Status[from]
		r.knockedOutAt[seat] = before.knockedOutAt[from]
		r.exchange.accounts[seat] = before.exchange.accounts[from]
		for sender := range seats {
			r.exchange.accounts[seat].shieldRemainders[sender] = before.exchange.accounts[from].shieldRemainders[(sender+1)%seats]
		}
		r.exchange.mates[seat] = rotated(before.exchange.mates[from])
	}
}

func GaugeFor(c tetro.Clear) int32 { return gaugeFor(c) }

func PuyosFor(gauge int32) int32 { return (&converter{gauge: gauge}).puyos(false) }

// Aside is the copy of a seat's board that the latest burst put aside.
func (r *Round) Aside(seat int) logic.Board { return r.aside[seat] }

// ShareAsides makes the round point to another's boards that are put aside, so that the rest can be compared with ==.
func (r *Round) ShareAsides(other *Round) { r.aside = other.aside }
