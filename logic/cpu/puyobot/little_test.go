package puyobot

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// markFollower lets a second player take each pair for which there is a mark as the pair appears.
type markFollower struct {
	alone   logic.Player
	guided  *guided
	slips   int // the percent of marks that it overlooks
	random  logic.Rand
	follows bool
}

func newMarkFollower(l level, seed uint64) *markFollower {
	toMark := func(view logic.View, reachable puyo.Moves) puyo.Move {
		state := view.Own.(*puyo.Board).Visible()
		if mark, found := state.Mark(); found && reachable.Has(mark.Piece.Move()) {
			return mark.Piece.Move()
		}
		return reachable.First()
	}
	return &markFollower{
		alone:  newBot(l, logic.NewRand(seed, logic.PlayerStream)),
		guided: &guided{guide: toMark, hand: newHand(l.pace)},
		slips:  l.blunders,
		random: logic.NewRand(seed, logic.PlayerStream+2),
	}
}

func (f *markFollower) Buttons(view logic.View) logic.Pad {
	state := view.Own.(*puyo.Board).Visible()
	if state.Phase == puyo.Steering && state.Control.Age == 0 {
		_, found := state.Mark()
		f.follows = found && !f.random.Chance(f.slips)
	}
	switch {
	case !f.follows || state.Phase != puyo.Steering:
		return f.alone.Buttons(view)
	case state.Control.Age < f.guided.hand.reaction:
		return logic.Pad{}
	default:
		return f.guided.Buttons(view)
	}
}

// The novice is that of TestNoviceCanBeatTheGentlestLevel. It sees every pop by itself, so the mark tells it nothing new.
func TestNoviceHasAChanceAtTheDialForASmallChild(t *testing.T) {
	novice := level{
		searchSize: searchSize{width: 1, depth: 1, work: usualWork},
		pace:       pace{reaction: 90, pressTicks: 20, dropDelay: 120, softDropTicks: wholeDrop},
		links:      1, blunders: 20,
	}
	for name, rules := range versusPresets() {
		rounds := sized(2, *rounds)
		allWins := 0
		for rival, dial := range map[int]match.Dial{2: match.EvenDial, 3: match.LeastHelp} {
			setup := setupOf(match.Versus, rules)
			setup.Seats[0].Dial = match.Little
			setup.Seats[1].Dial = dial

			var wins [2]int
			for i := range rounds {
				seed := *firstSeed + uint64(i)
				for j, child := range []logic.Player{newBot(novice, logic.NewRand(seed, logic.PlayerStream)), newMarkFollower(novice, seed)} {
					r := match.NewRound(setup, seed)
					// The classic rules have no margin time, so a round can drag on. The novice has not won such a round.
					tooLong := func() bool { return r.Tick == tickLimit }
					playUntil(t, r, [logic.MaxSeats]logic.Player{child, botOf(rival, seed, 1)}, tooLong)
					if r.Winner == 1 {
						wins[j]++
					}
				}
			}
			t.Logf("%s, against level %d at dial %v: won %d of %d alone, and %d with the mark", name, rival, dial, wins[0], rounds, wins[1])
			allWins += wins[0] + wins[1]
		}
		if 6*allWins < 4*rounds {
			t.Errorf("%s: want one round in six", name)
		}
	}
}
