package puyobot

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// duel puts the strongest level on a staircase that its first pair can fire,
// against a rival who touches nothing.
func duel(t *testing.T, rules puyo.Rules, rival puyo.Field) (*match.Round, [logic.MaxSeats]logic.Player) {
	seed := seedOpeningWithRed(rules)
	r := match.NewRound(setupOf(match.Versus, rules), seed)
	boardOf(r, 0).SetField(staircase(t))
	boardOf(r, 1).SetField(rival)
	return r, [logic.MaxSeats]logic.Player{botOf(strongest, seed, 0), idle{}}
}

// turns reports when the first seat has played so many pairs and their chains.
func turns(r *match.Round, pairs int32) func() bool {
	return func() bool { return r.Status[0].Pieces >= pairs && boardOf(r, 0).Visible().Phase == puyo.Waiting }
}

func TestFiresOnlyWhenItShould(t *testing.T) {
	nearlyFull := fieldOf(t, slices.Repeat([]string{"OOOOOO"}, 9)...)
	for _, c := range []struct {
		name    string
		rival   puyo.Field
		garbage int32
		fires   bool
	}{
		{"it builds on while the rival could answer", staircase(t), 0, false},
		{"it finishes a buried rival", nearlyFull, 0, true},
		{"it cancels garbage that would bury it", staircase(t), 50, true},
		{"it keeps its chain from a single garbage", staircase(t), 1, false},
	} {
		for name, rules := range versusPresets() {
			r, players := duel(t, rules, c.rival)
			r.AddGarbage(0, c.garbage)
			// Under classic, five links are quick enough that the judge often fires them regardless.
			if name == "classic" {
				players[0] = botOf(4, r.Seed, 0)
			}
			playUntil(t, r, players, func() bool { return r.Status[0].Pieces == 1 })
			state := boardOf(r, 0).Visible()
			if _, chain, _ := state.Outlook(); (chain.Links >= 5) != c.fires {
				t.Errorf("%s, under %s: the first pair made %d links", c.name, name, chain.Links)
			}
		}
	}
}

func TestCountersBeforeTheRivalsChainEnds(t *testing.T) {
	rival := staircase(t)
	rival.Drop(0, puyo.Red) // it pops at the rival's first lock
	r, players := duel(t, puyo.Tsu(), rival)
	dropping := logic.Pad{Held: logic.Down}
	for !r.Status[1].Chaining {
		r.Step(match.Pads{{}, dropping}, nil)
	}
	playUntil(t, r, players, func() bool { return r.Status[0].BestChain > 0 && !r.Status[0].Chaining })
	if own := r.Ledger(0); own.Received == 0 || own.Cancelled < own.Received {
		t.Errorf("it answered five links with %d: %+v", r.Status[0].BestChain, own)
	}
}

func TestDigsOut(t *testing.T) {
	setup := setupOf(match.Solo, puyo.Tsu())
	setup.Seats[0].GarbageRows = 8
	r := match.NewRound(setup, 1)
	playUntil(t, r, [logic.MaxSeats]logic.Player{botOf(4, 1, 0)}, turns(r, 80))
	field := boardOf(r, 0).Visible().Field
	if left := field.Holding(puyo.Garbage).Count(); r.Over || left > 24 {
		t.Errorf("%d of 48 garbage are left in%s", left, pictureOf(field))
	}
}
