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

// masher drops each piece at once, a little to one side.
type masher struct{ random logic.Rand }

func (m *masher) Buttons(view logic.View) logic.Pad {
	button := []logic.Buttons{logic.Left, logic.Right}[m.random.Intn(2)]
	if view.Own.(*puyo.Board).Visible().Control.Age > 8 {
		button = logic.HardDrop
	}
	return logic.Pad{Held: button, Pressed: button}
}

// gradeAfter is how the scout rates a player of classic who has placed so many pieces alone. The scout is shown each
// tick of steering several times over, which makes the same moves seem slower. A nil player is the CPU of level 4.
func gradeAfter(t *testing.T, pieces int32, player logic.Player, slowness int) logic.Grade {
	setup := duelOf(t, match.Puyo, "classic", match.Human, match.Human)
	setup.Mode = match.Solo
	scout := chance.NewScout(setup)
	setup.Seats[0].Who = match.CPU(4)

	for seed := uint64(1); pieces > 0; seed++ {
		runner := runnerOf(setup, seed)
		if player != nil {
			runner.Players[0] = player
		}
		r := runner.Round
		for !r.Over && r.Status[0].Pieces < pieces {
			runner.Step(nil)
			scout.Watch(r)
			for i := 1; i < slowness && rensaOf(r, 0).Visible().Phase == puyo.Steering; i++ {
				scout.Watch(r)
			}
		}
		pieces -= r.Status[0].Pieces
	}
	return scout.Strengths()[0]
}

func TestPaceAloneMakesNeitherAnExpertNorABeginner(t *testing.T) {
	if careful := gradeAfter(t, 60, nil, 8); careful < 25 || careful > 38 {
		t.Errorf("a slow builder of long chains has the grade %s", careful)
	}
	if hasty := gradeAfter(t, 400, &masher{logic.NewRand(1, logic.PlayerStream)}, 1); hasty > 23 {
		t.Errorf("a masher has the grade %s", hasty)
	}
}
