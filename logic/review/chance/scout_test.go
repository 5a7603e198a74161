package chance_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/chance"
	"rensa/logic/review/chance/corpus"
)

func TestACPUHasTheGradeThatItPlaysAt(t *testing.T) {
	setup := duelOf(t, match.Puyo, "tsu", match.Rival(logic.Keko, 25), match.Rival(logic.Keko, 25))
	setup.Seats[1].Rules = match.Tetro.DefaultRules(match.Versus)
	if got := chance.NewScout(setup).Strengths(); got != (chance.Strengths{25, 20}) {
		t.Errorf("got %v", got)
	}
}

func TestTheScoutFindsOutTheGradesOfCPUsThatPassForPeople(t *testing.T) {
	var allMisses, allSeats int
	for _, mode := range modes {
		var misses, seats int
		for i := range max(*rounds, 1) {
			round := testRound(t, mode, i)
			var found chance.Strengths
			for r, strengths := range corpus.Moments(round, second, true) {
				found = strengths
				if r.Clock() == 30*second {
					break
				}
			}

			known := chance.NewScout(&round.Setup).Strengths()
			for seat := range round.Setup.Boards() {
				miss := int(found[seat]) - int(known[seat])
				misses += max(miss, -miss)
				seats++
			}
		}
		t.Logf("%s: after 30 s, the scout misses by %.2f of a level", mode, float64(misses)/float64(seats)/logic.GradesPerLevel)
		allMisses += misses
		allSeats += seats
	}
	if allMisses > 4*allSeats {
		t.Errorf("the scout misses %d seats by %d grades in all", allSeats, allMisses)
	}
}

// ponderer is a player that waits before each move.
type ponderer struct{ logic.Player }

func (p ponderer) Buttons(view logic.View) logic.Pad {
	if s := view.Own.(*puyo.Board).Visible(); s.Phase == puyo.Steering && s.Control.Age < 3*second/2 {
		return logic.Pad{}
	}
	return p.Player.Buttons(view)
}

// masher drops each piece at once, a little to one side.
type masher struct{ random logic.Rand }

func (m *masher) Buttons(view logic.View) logic.Pad {
	button := []logic.Buttons{logic.Left, logic.Right}[m.random.Intn(2)]
	if view.Own.(*puyo.Board).Visible().Control.Age > 8 {
		button = logic.HardDrop
	}
	return logic.Pad{Held: button, Pressed: button}
}

// gradeAfter is how the scout rates a player of classic, after some minutes of play alone.
func gradeAfter(t *testing.T, minutes int, player func(expert logic.Player) logic.Player) logic.Grade {
	setup := duelOf(t, match.Puyo, "classic", match.Human, match.Human)
	setup.Mode = match.Solo
	scout := chance.NewScout(setup)
	setup.Seats[0].Who = match.CPU(4)

	ticks := minutes * 60 * second
	for seed := uint64(1); ticks > 0; seed++ {
		runner := runnerOf(setup, seed)
		runner.Players[0] = player(runner.Players[0])
		for ; !runner.Round.Over && ticks > 0; ticks-- {
			runner.Step(nil)
			scout.Watch(runner.Round)
		}
	}
	return scout.Strengths()[0]
}

func TestPaceAloneMakesNeitherAnExpertNorABeginner(t *testing.T) {
	careful := gradeAfter(t, 4, func(expert logic.Player) logic.Player { return ponderer{expert} })
	hasty := gradeAfter(t, 4, func(logic.Player) logic.Player { return &masher{logic.NewRand(1, logic.PlayerStream)} })
	if careful < 25 || hasty > 22 {
		t.Errorf("a slow builder of long chains has the grade %s, and a masher %s", careful, hasty)
	}
}
