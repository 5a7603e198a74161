package draw

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/dojo"
	"rensa/logic/settings"
	"rensa/logic/text"
)

func (s *scene) kataRoom() *view.KataRoom {
	room, _ := s.app.Arena().Mode.(*view.KataRoom)
	return room
}

// awaitVerdict presses a button over and over until the try has ended.
func awaitVerdict(button logic.Buttons) func(*scene) {
	return func(s *scene) {
		for s.kataRoom().Verdict == dojo.Open {
			s.press(button)
			s.wait(4)
		}
		s.wait(2 * logic.TicksPerSecond)
	}
}

// countRight passes the kata of counting so many times.
func countRight(times int) func(*scene) {
	return func(s *scene) {
		for i := range times {
			if i > 0 {
				s.press(logic.Confirm)
			}
			s.kataRoom().Count = s.kataRoom().RivalOrder.Links()
			s.press(logic.Confirm)
			awaitVerdict(logic.Other)(s)
		}
	}
}

func TestNoTextOfTheDojoOverlapsOrIsCutOff(t *testing.T) {
	dropAll := awaitVerdict(logic.HardDrop)
	checkScreens(t, map[string]func(*scene){
		"dojo-missed":     then(show("dojo-chain"), dropAll),
		"dojo-paused":     then(show("dojo-chain"), wait(20), press(logic.HardDrop), wait(20), press(logic.Pause), wait(20)),
		"dojo-unanswered": then(show("dojo-answer"), dropAll),
		"dojo-mastered":   then(show("dojo-count"), countRight(3)),
	})
}

// TestEveryWordOfTheDojoHasRoom shows each kata in the hall and in its room, and the longest things that Fuku says.
func TestEveryWordOfTheDojoHasRoom(t *testing.T) {
	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		s := newScene(t, painter, prefs)
		check := func() {
			if found := faults(s); len(found) > 0 {
				t.Error(strings.Join(found, "\n"))
			}
		}

		show("dojo")(s)
		for i := range dojo.Katas {
			s.app.Menu().Cursor = i
			s.press(logic.Other)
			check()
			s.choose(i)
			check()
			then(press(logic.Pause), choosing(-2))(s)
		}

		show("dojo-chain")(s)
		words := slices.Repeat([]string{"10"}, 4)
		for _, phrase := range []*text.Phrase{
			text.KataTooSoon, text.KataOtherTrigger, text.KataLostChain, text.KataNoChain, text.KataOpeningApart,
			text.KataOpeningStrewn, text.KataOpeningTower, text.KataToppedOut, text.KataHeldButCut,
		} {
			s.kataRoom().Speech = phrase.In(s.app.Language(), words...)
			check()
		}
	}
}
