package draw

import (
	"testing"

	"rensa/draw/art"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
)

// underRules chooses Rensa's rules for versus.
func underRules(name string) func(*scene) {
	return func(s *scene) { s.app.Settings.Versus.Rules[match.Puyo] = name }
}

// allPlaySwap gives every seat of versus Swap.
func allPlaySwap(s *scene) {
	for seat := range logic.MaxSeats {
		s.app.Settings.Versus.Games[seat] = match.Swap
	}
}

// resultsUnder has the first seat drop its pieces until the results show.
func resultsUnder(mode match.Mode, game match.Game, preset string) func(*scene) {
	return func(s *scene) {
		setup := s.setup(mode, match.Human, game, game)
		setup.FirstTo = 1
		for seat := range setup.Boards() {
			setup.Seats[seat].Rules, _ = match.Preset(game, preset)
			setup.Seats[seat].Rules.Puyo.Fever.Seconds = 2
			setup.Seats[seat].Rules.Puyo.HardDrop = true
		}
		s.app.Play(setup, 1, nil)
		for !s.app.Arena().Round.Over {
			s.pressAs(0, logic.HardDrop)
		}
		s.waitForMenu()
		s.wait(30)
	}
}

func TestACardPicturesOnlyTheLargePiecesAndAtAReadableSize(t *testing.T) {
	const smallestPuyo = 16
	s := offscreenScene(t, 1280, 720, settings.Default())
	s.painter.Spy.NoBackdrop = true
	then(underRules("fever"), lineupOfPads(2))(s)

	card := view.LineupOf(s.app.Menu()).Cards[0]
	var want int
	for i := range card.Build.DropSet.Len() {
		switch shape := card.Build.DropSet.At(i); shape {
		case puyo.Pair:
		case puyo.Big:
			want++
		default:
			want += shape.Size()
		}
	}

	var got int
	for _, place := range s.placesOf(art.Body) {
		if !kit.Box(card.Box).Holds(place.Centre()) {
			continue
		}
		got++
		if place.W < smallestPuyo {
			t.Errorf("a puyo is %v pixels wide, want at least %d", place.W, smallestPuyo)
		}
	}
	if got != want || want == 0 {
		t.Errorf("the card shows %d puyos for the set %v, want %d", got, card.Build.DropSet, want)
	}
}

func TestTheMenusOfFeverAndSwapHaveRoomForTheirWords(t *testing.T) {
	fever := underRules("fever")
	onPortrait := pressPad(1, logic.Down, logic.Down, logic.Down, logic.Down, logic.Confirm)
	checkScreens(t, map[string]func(*scene){
		"modes-fever-light":    then(fever, inLineupTheme(appearance.LightTheme), lineupOfPads(4), onPortrait),
		"modes-fever-crowded":  then(underRules("nonstop"), crowdedLineup, pressPad(0, logic.Down)),
		"modes-fever-one-pad":  then(underRules("nonstop"), lineupOfPads(1)),
		"modes-fever-tally":    then(fever, lineupOfPads(2), func(s *scene) { s.app.Menu().Body = "12 - 10" }),
		"modes-fever-rules":    then(show("fever"), press(logic.Extra), wait(20)),
		"modes-fever-lobby":    then(underRules("nonstop"), show("lobby"), wait(30)),
		"modes-fever-queue":    then(fever, show("queue"), wait(30)),
		"modes-fever-entrants": then(fever, show("entrants"), wait(30)),
		"modes-fever-entrant":  then(fever, show("entrants"), choosing(1), press(logic.Down), wait(30)),
		"modes-fever-results":  resultsUnder(match.Versus, match.Puyo, "fever"),
		"modes-endless":        then(func(s *scene) { s.app.Settings.Solo.Rules[match.Puyo] = "endless" }, show("solo"), wait(30)),
		"modes-endless-result": resultsUnder(match.Solo, match.Puyo, "endless"),
		"modes-fever-tile":     then(show("party"), press(logic.Right, logic.Right)),
		"modes-swap-tile":      then(show("party"), press(logic.Right, logic.Right, logic.Right)),
		"modes-swap-countdown": then(allPlaySwap, lineupOfPads(4), pressPad(0, logic.Pause), wait(30)),
		"modes-swap-clash":     then(func(s *scene) { s.app.Settings.Versus.Games[1] = match.Swap }, lineupOfPads(3)),
		"modes-swap-lobby":     then(allPlaySwap, show("lobby"), wait(30)),
		"modes-swap-results":   resultsUnder(match.Versus, match.Swap, "tsu"),
	})
}
