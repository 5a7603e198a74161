package draw

import (
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/app/view"
	"rensa/logic/boss"
	"rensa/logic/cause"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// recordRound has a set-up's CPUs play a round, for at most the given seconds.
func recordRound(setup match.Setup, seconds int32) *replay.Replay {
	round := match.NewRound(&setup, 1)
	recording := replay.NewRecording(1)
	for runner := cpu.NewRunner(&setup, round); !round.Over && round.Clock() < seconds*logic.TicksPerSecond; {
		pads := runner.Step(nil)
		recording.Note(round, pads)
	}
	return &replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}}
}

// reviewedSetup seats CPUs of rising strength, with a seat for each of the rules.
func reviewedSetup(mode match.Mode, rules ...match.Rules) match.Setup {
	setup := match.Setup{Mode: mode, FirstTo: 1}
	if mode != match.Solo {
		setup.Count = int32(len(rules))
	}
	for seat := range rules {
		setup.Seats[seat] = match.Seat{Rules: rules[seat], Who: match.CPU(min(2+seat, 3))}
	}
	return setup
}

func reviewing(recorded *replay.Replay) func(*scene) {
	return then(func(s *scene) { s.app.Watch(recorded) }, press(logic.Pause), wait(20), choosingLabel(text.Review), wait(20))
}

func TestTheReviewOfEveryKindOfRoundHasRoom(t *testing.T) {
	const whole = 150 // seconds
	puyoRules := match.Puyo.DefaultRules(match.Versus)
	tetroRules := match.Tetro.DefaultRules(match.Versus)
	swapRules := match.Swap.DefaultRules(match.Versus)
	drillRules := match.Drill.DefaultRules(match.Versus)
	feverRules, _ := match.Preset(match.Puyo, "fever")
	fight := reviewedSetup(match.Boss, match.Puyo.DefaultRules(match.Boss), match.Tetro.DefaultRules(match.Boss))
	fight.Boss = boss.Terms{Giant: logic.Gekka, Difficulty: logic.Hard}

	ways := map[string]func(*scene){}
	for name, recorded := range map[string]*replay.Replay{
		"duel":   recordRound(reviewedSetup(match.Versus, puyoRules, puyoRules), whole),
		"mixed":  recordRound(reviewedSetup(match.Versus, tetroRules, puyoRules), whole),
		"four":   recordRound(reviewedSetup(match.Versus, tetroRules, puyoRules, puyoRules, tetroRules), 40),
		"fever":  recordRound(reviewedSetup(match.Versus, feverRules, feverRules), whole),
		"swap4":  recordRound(reviewedSetup(match.Versus, swapRules, swapRules, swapRules, swapRules), 20),
		"swap":   recordRound(reviewedSetup(match.Versus, swapRules, swapRules), whole),
		"drill":  recordRound(reviewedSetup(match.Versus, drillRules, drillRules), whole),
		"boss":   recordRound(fight, 30),
		"solo":   recordRound(reviewedSetup(match.Solo, match.Puyo.DefaultRules(match.Solo)), 40),
		"short":  recordRound(reviewedSetup(match.Versus, puyoRules, puyoRules), 2),
		"unborn": recordRound(reviewedSetup(match.Versus, puyoRules, puyoRules), 0),
	} {
		ways["review-"+name] = then(reviewing(recorded), checkEveryTurningPoint)
		if name == "duel" {
			ways["review-plain"] = then(reviewing(recorded), press(logic.Left, logic.Left))
			ways["review-drawer"] = then(reviewing(recorded), choosingLabel(text.MoreActions))
			ways["review-practise"] = then(reviewing(recorded), press(logic.Down, logic.Right))
		}
	}
	checkScreens(t, ways)
}

// checkEveryTurningPoint goes once round the turning points of the review on show.
func checkEveryTurningPoint(s *scene) {
	page, _ := s.app.Menu().Content.(*view.Review)
	for range page.Graph.Marks {
		s.press(logic.Next)
		for _, fault := range faults(s) {
			s.tb.Error(fault)
		}
	}
}

func TestEveryCausesNameHasRoomInTheReview(t *testing.T) {
	rules := match.Puyo.DefaultRules(match.Versus)
	recorded := recordRound(reviewedSetup(match.Versus, rules, rules), 2)
	checkScreens(t, map[string]func(*scene){"review-causes": then(reviewing(recorded), func(s *scene) {
		page, _ := s.app.Menu().Content.(*view.Review)
		for _, kind := range cause.All() {
			page.Speech.Title = text.CauseName(kind).In(s.app.Language())
			for _, fault := range faults(s) {
				s.tb.Error(fault)
			}
		}
	})})
}

func TestAFrameOfTheReviewAllocatesNothing(t *testing.T) {
	for _, name := range []string{"review", "blocks-review"} {
		s := offscreenScene(t, 640, 360, settings.Default())
		show(name)(s)
		s.wait(20)
		s.draw()
		if count := allocs.In(func() { s.painter.compose(s.app.Frame(), 0, false) }); count > 0 {
			t.Errorf("%s: %d allocations", name, count)
		}
	}
}
