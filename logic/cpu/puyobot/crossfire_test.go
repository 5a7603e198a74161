package puyobot

import (
	"flag"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

var (
	partyLevel  = flag.Int("party-level", strongest, "the level of the CPUs that are compared with ones that see only a duel")
	partyRounds = flag.Int("party-rounds", 0, "the rounds of each kind in that comparison")
)

// fourSeats returns a set-up in which the seats that have the same label are a team.
func fourSeats(rules puyo.Rules, labels ...int) *match.Setup {
	setup := setupOf(match.Versus, rules)
	setup.Count = logic.MaxSeats
	for seat, team := range match.TeamsOf(labels) {
		setup.Seats[seat] = match.Seat{Rules: setup.Seats[0].Rules, Team: team}
	}
	return setup
}

// fireStaircase plays until a seat has begun a chain of five links, and no other has begun any.
func fireStaircase(t *testing.T, r *match.Round, seat int) {
	field := staircase(t)
	field.Drop(0, puyo.Red)
	boardOf(r, seat).SetField(field)
	var pads match.Pads
	pads[seat].Held = logic.Down
	for !r.Status[seat].Chaining {
		r.Step(pads, nil)
	}
}

func outlookOf(r *match.Round) [2]int32 {
	b := botOf(4, r.Seed, 0)
	view := r.View(0)
	b.watch(boardOf(r, 0), &view)
	incoming, lead := b.outlook(&view, 0)
	return [2]int32{incoming, lead}
}

func TestForeseesWhomABystandersChainWillHit(t *testing.T) {
	// The chain has 68 garbage left to make, and the bot watches the second seat.
	for name, c := range map[string]struct {
		labels []int
		want   [2]int32 // the garbage on the bot, and on its rival
	}{
		"a mate":           {[]int{1, 2, 1, 2}, [2]int32{0, 51}},
		"the rival's mate": {[]int{1, 2, 2, 1}, [2]int32{51, 0}},
		"a third party":    {nil, [2]int32{40, 40}},
	} {
		r := match.NewRound(fourSeats(puyo.Tsu(), c.labels...), 1)
		fireStaircase(t, r, 2)
		if got := outlookOf(r); got != c.want {
			t.Errorf("%s fires: got %v, want %v", name, got, c.want)
		}
	}
}

func TestGarbageOnARivalsTrayIsNoShelter(t *testing.T) {
	r := match.NewRound(fourSeats(puyo.Tsu()), 1)
	r.AddGarbage(0, 30)
	r.AddGarbage(1, 40)
	if got := outlookOf(r); got != [2]int32{30, 40} {
		t.Errorf("got %v", got)
	}
}

// duellist is a player who takes a match for a duel with the next rival.
type duellist struct {
	logic.Player
	round *match.Round
	seat  int
}

func (d duellist) Buttons(logic.View) logic.Pad {
	view := d.round.View(d.seat)
	return d.Player.Buttons(logic.View{Own: view.Own, OwnTray: view.OwnTray, Rival: view.Rival, RivalTray: view.RivalTray})
}

// winsAgainstDuellists counts the rounds that two CPUs win and lose against two duellists of the same level.
// All keep their level's tactics but search only as far as level 3, so that many rounds can be played.
func winsAgainstDuellists(setup *match.Setup, count int) (wins, losses int) {
	quick := levelOf(*partyLevel)
	quick.searchSize = levelOf(3).searchSize
	for i := range uint64(count) {
		seed := *firstSeed + i
		r := match.NewRound(setup, seed)
		// A duellist watches the next seat, so without teams it must sit before each kind of player in turn.
		duellists := setup.Mates(1)
		if !setup.HasTeams() {
			duellists = duellists.With([...]int{0, 2, 3}[seed%3])
		}
		runner := match.Runner{Round: r}
		for seat := range r.Boards() {
			random := logic.NewRand(seed, logic.PlayerStream+logic.Stream(seat))
			runner.Players[seat] = newBot(quick, random)
			if setup.Seats[seat].Rules.Game == match.Tetro {
				runner.Players[seat] = tetrobot.New(min(*partyLevel, 4), random)
			}
			if duellists.Has(seat) {
				runner.Players[seat] = duellist{runner.Players[seat], r, seat}
			}
		}
		for !r.Over && r.Tick < tickLimit {
			runner.Step(nil)
		}

		switch winners := r.Result().Winners; {
		case winners&duellists != 0:
			losses++
		case winners != 0:
			wins++
		}
	}
	return wins, losses
}

// Without teams the CPUs that see every board win more often. In teams they only hold their own.
func TestAgainstCPUsThatSeeOnlyADuel(t *testing.T) {
	if *partyRounds == 0 {
		t.Skip("takes minutes: give it -party-rounds")
	}
	mixed := fourSeats(puyo.Tsu(), 1, 2, 1, 2)
	mixed.Seats[2].Rules = match.Tetro.DefaultRules(match.Versus)
	mixed.Seats[3].Rules = mixed.Seats[2].Rules
	for name, setup := range map[string]*match.Setup{
		"all against all": fourSeats(puyo.Classic()),
		"two against two": fourSeats(puyo.Tsu(), 1, 2, 1, 2),
		"mixed teams":     mixed,
	} {
		t.Run(name, func(t *testing.T) {
			wins, losses := winsAgainstDuellists(setup, *partyRounds)
			t.Logf("level %d: %d wins and %d losses", *partyLevel, wins, losses)
			leastPercent := 50
			if setup.HasTeams() {
				leastPercent = 40
			}
			if 100*wins <= leastPercent*(wins+losses) {
				t.Errorf("they win no more than %d%% of the rounds", leastPercent)
			}
		})
	}
}

func TestThreeOfTheStrongestDoLittleOnceTheDeadlineHasPassed(t *testing.T) {
	r := match.NewRound(fourSeats(puyo.Tsu()), 1)
	runner := match.Runner{Round: r, Players: [logic.MaxSeats]logic.Player{idle{}}, Deadline: passed{}}
	var bots []*bot
	for seat := 1; seat < r.Boards(); seat++ {
		bots = append(bots, botOf(strongest, r.Seed, seat))
		runner.Players[seat] = bots[seat-1]
	}

	for r.Clock() < 20*logic.TicksPerSecond {
		runner.Step(nil)
		var work int32
		for _, b := range bots {
			work += b.planner.search.work
		}
		if work > bots[0].level.work/2 {
			t.Fatalf("tick %d: they did %d work, and one may do %d in time", r.Tick, work, bots[0].level.work)
		}
	}
	for seat := 1; seat < r.Boards(); seat++ {
		if r.Status[seat].Pieces < 3 || r.IsOut(seat) {
			t.Errorf("P%d does not play on: %+v", seat+1, r.Status[seat])
		}
	}
}
