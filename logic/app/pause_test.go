package app

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
)

func twoPads(t *testing.T) *rig {
	r := newRig(t)
	r.join(padA, padB)
	r.begin(twoPeople())
	return r
}

func TestNoMatchIsPlayedAgainstAnEmptySeat(t *testing.T) {
	moments := map[string]func(*rig){
		"in play":          func(r *rig) { r.unplug(padB) },
		"in the pause":     func(r *rig) { r.pad(padA, "start"); r.unplug(padB) },
		"in the count":     func(r *rig) { r.pad(padA, "start", "start"); r.unplug(padB) },
		"in the options":   func(r *rig) { r.keys("P"); r.choose("Options"); r.unplug(padB); r.keys("Escape") },
		"between rounds":   func(r *rig) { r.lose(padA); r.unplug(padB) },
		"asked to restart": func(r *rig) { r.keys("R"); r.unplug(padB); r.keys("Escape") },
		"restarting":       func(r *rig) { r.keys("R"); r.unplug(padB); r.keys("R") },
		"in the results": func(r *rig) {
			r.lose(padA)
			r.lose(padA)
			r.awaitMenu()
			r.unplug(padB)
			r.pad(padA, "start")
		},
	}
	for name, unplug := range moments {
		t.Run(name, func(t *testing.T) {
			r := twoPads(t)
			unplug(r)
			round, tick := r.round(), r.round().Tick
			for _, try := range []func(){
				func() { r.pad(padA, "start") }, func() { r.pad(padA, "south") }, func() { r.pad(padA, "east") },
				func() { r.keys("P") }, func() { r.keys("R", "R") }, func() { r.choose("Wait") }, func() { r.choose("Restart") },
			} {
				r.wait(2 * logic.TicksPerSecond)
				try()
				r.wait(2 * logic.TicksPerSecond)
				r.wantScreen("Paused")
			}
			equal(t, "the round stood still", r.round() == round && round.Tick == tick, true)

			r.join(padC)
			r.pad(padC, "start")
			r.until("a live round", func() bool { return !r.round().Over && r.round().Clock() > 20 })
			r.pad(padC, "dpright")
			equal(t, "columns", r.columns(), [2]int{2, 3})
		})
	}
}

func TestAMatchWithAnEmptySeatCanBeLeft(t *testing.T) {
	r := twoPads(t)
	r.unplug(padB)
	r.wait(shell.LateTicks)
	r.pad(padA, "dpup", "south", "dpup", "south")
	r.wantScreen("title")
}

func TestAPersonAlonePlaysOnWithAnyDevice(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.begin(setupOf(match.Versus, match.Puyo, match.Human, match.Idle))
	r.unplug(padA)
	r.keys("Enter")
	r.countIn()
	r.keys("Left")
	equal(t, "columns", r.columns(), [2]int{1, 2})
}

func TestResumingCountsThreeFirst(t *testing.T) {
	r := twoPads(t)
	tick := r.round().Tick
	r.pad(padA, "start", "start")
	for range 3*match.ResumeBeat - 1 {
		r.pad(padB, "dpup")
	}
	equal(t, "tick", r.round().Tick, tick)
	equal(t, "beats and resumes", [2]int{r.count(logic.EventBeat), r.count(logic.EventResume)}, [2]int{3, 0})
	equal(t, "music paused", r.Sound().Paused, true)

	r.pad(padB, "start", "start")
	equal(t, "the count after another pause", r.Arena().Resuming, 3*match.ResumeBeat)
	r.wait(3*match.ResumeBeat + 1)
	equal(t, "tick after the count", r.round().Tick, tick+1)
	equal(t, "pauses and resumes", [2]int{r.count(logic.EventPause), r.count(logic.EventResume)}, [2]int{1, 1})
	equal(t, "pairs dropped", r.round().Status[1].Pieces, 0)
}

func TestThereIsNoCountWhereNobodyNeedsOne(t *testing.T) {
	for name, start := range map[string]func(*rig){
		"early in the countdown": func(r *rig) { r.Play(twoPeople(), 1, nil) },
		"between rounds":         func(r *rig) { r.begin(twoPeople()); r.lose(input.LeftKeys) },
		"with no person":         func(r *rig) { r.begin(setupOf(match.Versus, match.Puyo, match.Idle, match.Idle)) },
	} {
		r := newRig(t)
		start(r)
		r.keys("P", "P")
		equal(t, name+": resumes", r.count(logic.EventResume), 1)
	}
}

func TestEndingAMatchTakesAnAnswer(t *testing.T) {
	for item, question := range map[string]string{"Restart": "Start over?", "Quit to title": "Leave this game?"} {
		r := twoPads(t)
		round := r.round()
		r.pad(padA, "start")
		r.point(item)
		r.pad(padA, "south")
		r.wantScreen(question)
		r.pad(padA, "south")
		r.wantScreen("Paused")
		equal(t, "the round after a double press", r.round(), round)
		r.pad(padA, "south", "dpup", "south")
		equal(t, item+" ended the round", r.Arena() == nil || r.round() != round, true)
	}
}

func TestTheResultsCallAComboACombo(t *testing.T) {
	for want, games := range map[string][logic.MaxSeats]match.Game{
		"Best chain": {match.Puyo, match.Puyo}, "Best combo": {match.Tetro, match.Tetro}, "Chain / combo": {match.Tetro, match.Puyo},
	} {
		r, setup := newRig(t), twoPeople()
		setup.FirstTo = 1
		for seat, game := range games {
			setup.Seats[seat].Rules = game.DefaultRules(match.Versus)
		}
		r.begin(setup)
		r.lose(input.LeftKeys)
		r.awaitMenu()
		equal(t, "label", r.Menu().Table.Rows[3][1], want)
	}
}
