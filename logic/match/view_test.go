package match_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

// onlooker is a player who presses nothing, and keeps what it saw last.
type onlooker struct{ view logic.View }

func (o *onlooker) Buttons(view logic.View) logic.Pad {
	o.view = view
	return logic.Pad{}
}

// watching returns a function that says which seat the first seat watches now.
func watching(r *rig) func() int {
	first := new(onlooker)
	runner := match.Runner{Round: r.Round, Players: [logic.MaxSeats]logic.Player{first}}
	return func() int {
		runner.Ask(0)
		return slices.Index(r.Board[:], first.view.Rival)
	}
}

// loaded is a field of so many rows of puyos, none of which pop.
func loaded(rows int) []string { return repeatTo(rows, "RGBRGB", "GBRGBR") }

func fourSeats(labels ...int) *match.Setup {
	return inTeams(setupOf(match.Versus, repeatTo(4, "puyo:classic")...), labels...)
}

func TestASeatWatchesTheRivalWithMostToFireAndDoesNotWaver(t *testing.T) {
	r := newRig(t, fourSeats())
	watched := watching(r)
	wantEqual(t, "at first", watched(), 1)
	r.setField(3, loaded(3)...)
	wantEqual(t, "once P4 has built", watched(), 3)
	r.setField(1, loaded(4)...)
	wantEqual(t, "while P2 is only a row ahead", watched(), 3)
	r.setField(1, loaded(5)...)
	wantEqual(t, "once P2 is well ahead", watched(), 1)
	r.Concede(1, nil)
	wantEqual(t, "once P2 is out", watched(), 3)
}

func TestASeatWatchesWhoeverAttacksItButNeverAMate(t *testing.T) {
	r := newRig(t, fourSeats(1, 1, 2, 2))
	watched := watching(r)
	r.setField(1, loaded(9)...)
	r.setField(2, loaded(6)...)
	wantEqual(t, "before the attack", watched(), 2)
	r.setField(3, repeatTo(4, "RRRRRR")...)
	r.until(logic.EventLock, 3, 0, 0)
	wantEqual(t, "during the attack", watched(), 3)
}

func TestAViewSaysWhomEachBystanderHits(t *testing.T) {
	r := newRig(t, fourSeats(1, 2, 1, 1))
	view := r.View(0)
	wantEqual(t, "shares", [2]logic.Share{view.OwnShare, view.RivalShare}, [2]logic.Share{0, logic.ShareAmong(3)})
	wantEqual(t, "a mate", view.Bystanders[0], logic.Bystander{Board: r.Board[2], HitsRival: true})
	wantEqual(t, "a second rival", r.View(1).Bystanders[0], logic.Bystander{Board: r.Board[0], HitsOwn: true})

	r.Concede(2, nil)
	wantEqual(t, "bystanders with one seat out", r.View(0).BystanderCount, 1)
}

// budget is a deadline that passes after so many units of thought.
type budget struct{ left int }

func (b *budget) Passed() bool { return b.left <= 0 }

// glutton is a CPU that thinks until the deadline.
type glutton struct{ thought int }

func (g *glutton) Buttons(view logic.View) logic.Pad {
	for !view.Deadline.Passed() {
		view.Deadline.(*budget).left--
		g.thought++
	}
	return logic.Pad{}
}

func TestCPUsShareTheTimeBeforeTheDeadlineEvenly(t *testing.T) {
	for person := range logic.MaxSeats {
		setup := fourSeats()
		for seat := range logic.MaxSeats {
			setup.Seats[seat].Who = match.CPU(1)
		}
		setup.Seats[person].Who = match.Human
		runner := runnerOf(setup, match.NewRound(setup, 1))
		var gluttons [logic.MaxSeats]glutton
		for seat := range runner.Thinkers.All() {
			runner.Players[seat] = &gluttons[seat]
		}

		for range 30 {
			runner.Deadline = &budget{left: 10}
			runner.Step(nil)
		}
		want := [logic.MaxSeats]glutton{{100}, {100}, {100}, {100}}
		want[person].thought = 0
		wantEqual(t, "thought", gluttons, want)
	}
}
