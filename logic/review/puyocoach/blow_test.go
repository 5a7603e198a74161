package puyocoach

import (
	"testing"

	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// coachOf returns a coach that has seen some turns, each a hundred ticks after the one before.
func coachOf(turns ...turn) *coach {
	for i := range turns {
		turns[i].start = &match.Round{Tick: int32(100 * i)}
		turns[i].lockedAt = int32(100*i + 50)
	}
	return &coach{turns: turns, level: levelOf(regularGrade)}
}

func holding(links int32) turn {
	return turn{reading: reading{held: puyo.Chain{Links: links}, played: option{held: links}}}
}

func TestABlowIsFoundOnTopOfStartingGarbage(t *testing.T) {
	setup := &match.Setup{Mode: match.Versus, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: match.Puyo.DefaultRules(match.Versus), Dial: match.LeastHelp}
	setup.Seats[1].Rules = setup.Seats[0].Rules
	round := match.NewRound(setup, 1)
	c := New(setup, 0).(*coach)
	for range 3 {
		round.Tick += 100
		c.beginTurn(round.Clone())
	}
	ended := c.turns[2].seen.Field
	if _, found := c.findBlow(&ended); found || c.turns[2].isBuried() {
		t.Error("the starting garbage counts as an attack")
	}

	c.attacks = []attack{{tick: 250, garbage: 300}}
	c.turns[2].threat = 300
	c.turns[2].fallen = 30
	for i := range 30 {
		ended.Drop(i%puyo.Width, puyo.Garbage)
	}
	if b, found := c.findBlow(&ended); !found || b.garbage != 300 {
		t.Errorf("the blow is one of %d garbage", b.garbage)
	}
}

func TestAChainIsOverspentOnlyIfNoneAsGoodFollowed(t *testing.T) {
	spending := turn{reading: reading{threat: 6, played: option{chain: puyo.Chain{Links: 5}, attack: 69}}}
	for later, want := range map[int32]bool{4: true, 5: false} {
		c := coachOf(spending, holding(later))
		b := blow{attack: attack{tick: 120}, first: 1, turns: c.turns[1:]}
		if got := c.chainedPuyos(&b, &yardstick{}).cause.Kind; (got == cause.Overspent) != want {
			t.Errorf("with a later %d-chain the cause is %q", later, got)
		}
	}
}

func TestOnlyGarbageThatEndedAChainIsSaidToHaveCoveredIt(t *testing.T) {
	hit := holding(6)
	hit.fallen = 3
	for after, want := range map[int32]bool{0: true, 6: false} {
		c := coachOf(hit, holding(after), holding(0))
		b := blow{first: 2, turns: c.turns[2:]}
		if got := c.blameLostChain(&b); (got != nil) != want {
			t.Errorf("with %d links left after the garbage, the cause is %+v", after, got)
		}
	}
}
