package draw

import (
	"slices"
	"testing"

	"rensa/draw/art"
	"rensa/logic/match"
	"rensa/logic/settings"
)

// signScene has a small window, for tests that only ask what is shown.
func signScene(t *testing.T, way func(*scene)) *scene {
	s := offscreenScene(t, 192, 108, settings.Default())
	s.painter.Spy.NoBackdrop = true
	way(s)
	return s
}

func TestTwoSeatsInFeverShareOneWordUntilADrawPutsOutTheirFlames(t *testing.T) {
	s := signScene(t, then(party(match.Idle, twoRensa, underPreset("nonstop"), dealing("2")), wait(150)))
	if got, want := [...]int{s.count(art.FeverWord), s.count(art.Flame)}, [...]int{1, 2}; got != want {
		t.Errorf("in play, the words and the flames are %v, want %v", got, want)
	}

	then(untilOver, wait(40))(s)
	if flames := s.count(art.Flame); flames != 0 {
		t.Errorf("after a draw there are %d flames, want none", flames)
	}
}

func TestEndlessFeverHasOneClockAndSaysWhenTheTimeIsUp(t *testing.T) {
	s := signScene(t, then(endlessFever(feverPlayer, feversOf(1)), untilOver, wait(20)))
	shown := s.words()
	if !slices.Contains(shown, "Time up!") || slices.Contains(shown, "TIME") {
		t.Errorf("the screen says %q", shown)
	}
}

func TestTheControlsUncoverTheFirstSeedForTheLastBeatOfTheCountdown(t *testing.T) {
	s := signScene(t, then(endlessFever(match.Human), wait(match.CountdownBeat+5)))
	if shown := s.words(); !slices.Contains(shown, "Soft drop") {
		t.Errorf("in the second beat, the controls are not among %q", shown)
	}
	s.wait(match.CountdownBeat)
	if shown := s.words(); slices.Contains(shown, "Soft drop") {
		t.Errorf("in the last beat, the controls are still among %q", shown)
	}
}

func TestTheMarkForABigPuyoShowsTheColourToTurnItTo(t *testing.T) {
	s := signScene(t, then(party(match.Idle, twoRensa, underPreset("nonstop"), dealing("B"), littleSeats), wait(150)))
	if got, want := [...]int{s.count(art.GoldStar), s.count(art.DashedRing)}, [...]int{2, 6}; got != want {
		t.Errorf("on two boards, the stars and the ghosts are %v, want %v", got, want)
	}
}

func TestNoCrossShowsBehindALargePiece(t *testing.T) {
	s := feverByHand(t, settings.Default(), dealing("O"))
	if crosses := s.count(art.Cross); crosses != 0 {
		t.Errorf("%d crosses show behind two squares that have just appeared", crosses)
	}
}

func TestASwapComboShowsTheGarbageThatItAdds(t *testing.T) {
	s := signScene(t, swapCombo(2))
	if shown := s.words(); !slices.Contains(shown, "+1") {
		t.Errorf("after a combo's first clear in Blocks, the screen says %q", shown)
	}
}
