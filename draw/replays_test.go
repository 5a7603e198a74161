package draw

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// recordedParty records a round between CPUs with long names. Seats that have the same label are a team.
func recordedParty(labels ...int) *replay.Replay {
	names := [...]string{"Maximilienne", "Bartholomeus", "WWWWWWWWWWWW", "ゆうたろう"}
	setup := match.Setup{Count: int32(len(labels)), FirstTo: 1}
	teams := match.TeamsOf(labels)
	for seat := range labels {
		rules := match.Puyo.DefaultRules(match.Versus)
		setup.Seats[seat] = match.Seat{Rules: rules, Who: match.CPU(2), Name: names[seat], Team: teams[seat]}
	}

	round := match.NewRound(&setup, 1)
	recording := replay.NewRecording(1)
	for runner := cpu.NewRunner(&setup, round); !round.Over; {
		pads := runner.Step(nil)
		recording.Note(round, pads)
	}
	return &replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}}
}

// choosingLabel chooses the item that has a label.
func choosingLabel(label *text.Phrase) func(*scene) {
	return func(s *scene) {
		for i, item := range s.app.Menu().Items {
			if item.Label == label.In(s.app.Language()) {
				s.choose(i)
				return
			}
		}
		s.tb.Fatalf("no item is called %q", label.In(text.English))
	}
}

func TestReplaysAndSkipsOfThreeAndFourSeatsHaveRoom(t *testing.T) {
	ways := map[string]func(*scene){}
	for name, recorded := range map[string]*replay.Replay{"three": recordedParty(1, 2, 3), "teams": recordedParty(1, 2, 1, 2)} {
		watch := then(func(s *scene) { s.app.Watch(recorded) }, wait(600))
		paused := then(watch, press(logic.Pause), wait(20))
		ways["replay-"+name] = watch
		ways["replay-menu-"+name] = paused
		ways["review-"+name] = then(paused, choosingLabel(text.Review), wait(20))
		ways["replays-"+name] = then(func(s *scene) { s.shelf.SaveReplay(recorded) }, show("replays"), wait(20))
	}
	ways["replays-none"] = then(show("replays"), wait(20))
	ways["replays-rounds"] = then(func(s *scene) {
		long := recordedParty(1, 2)
		long.Rounds = slices.Repeat(long.Rounds, 9)
		s.shelf.SaveReplay(long)
	}, show("replays"), press(logic.Down), press(logic.Right), wait(60))
	ways["skip"] = func(s *scene) {
		setup := recordedParty(1, 2, 3).Setup
		setup.Seats[0].Who = match.Human
		s.app.Play(setup, 1, nil)
		s.wait(300)
		s.app.Arena().Round.Concede(0, nil)
		s.wait(view.SkipWaitTicks)
	}
	checkScreens(t, ways)
}
