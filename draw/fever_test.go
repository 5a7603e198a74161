package draw

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/boards"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
)

// count is how often this frame shows a piece of art.
func (s *scene) count(a *canvas.Art) (times int) {
	for _, st := range s.shown() {
		if st.Art == a {
			times++
		}
	}
	return times
}

// words lists the texts in this frame.
func (s *scene) words() (all []string) {
	s.painter.Spy.Text = func(words string, _ canvas.Rect, _ bool) { all = append(all, words) }
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy.Text = nil
	return all
}

// feverByHand starts a duel of two people under Fever, and stands where they may first drop a piece.
func feverByHand(t *testing.T, prefs settings.Settings, changes ...partyChange) *scene {
	s := offscreenScene(t, 192, 108, prefs)
	changes = append([]partyChange{underFever, dealing("2")}, changes...)
	setup := s.partySetup(match.Human, twoRensa, changes...)
	s.app.Play(setup, 1, nil)
	s.wait(int(setup.Countdown()) + puyo.HardDropGuard)
	return s
}

// dropIntoFever has the first seat of feverByHand enter fever.
func (s *scene) dropIntoFever() {
	lightLamps(puyo.MaxLamps, 0)(s)
	s.pressAs(0, logic.HardDrop)
	untilPhase(0, puyo.EnteringFever)(s)
}

func TestTheGaugeAndTheDeathCellsShowAsTheRulesHaveThem(t *testing.T) {
	s := feverByHand(t, settings.Default())
	lightLamps(3, 0)(s)
	got := [...]int{s.count(art.Lamp), s.count(art.ColdFlame), s.count(art.Cross)}
	if want := [...]int{3, 11, 4}; got != want {
		t.Errorf("lit lamps, cold lamps and crosses are %v, want %v", got, want)
	}
}

func TestAFeverTellsItsTimeItsSeedAndItsHeldGarbage(t *testing.T) {
	s := feverByHand(t, settings.Default())
	sendGarbage(0, 72)(s)
	s.dropIntoFever()
	untilPhase(0, puyo.Steering)(s)
	wantWords := func(when string, wanted ...string) {
		t.Helper()
		shown := s.words()
		for _, words := range wanted {
			if !slices.Contains(shown, words) {
				t.Errorf("%s, %q is not among %q", when, words, shown)
			}
		}
	}
	wantWords("at first", "42", "Seed 5")

	s.puyoBoard(0).SetField(s.field("G.....", "RG....", "RG....", "RRGB.."))
	s.puyoBoard(0).Fire(1)
	untilPhase(0, puyo.Popping)(s)
	wantWords("while the comet flies", "42")
	if shown := s.painter.boards.Inspect(0).Tray; shown != 0 {
		t.Errorf("a link that cancels held garbage shows %d in the other tray", shown)
	}
	untilPhase(0, puyo.DroppingSeed)(s)
	s.wait(boards.CometTicks)
	wantWords("after a chain of two", "38", "Seed 3", "2/5")

	untilPhase(0, puyo.Steering)(s)
	s.puyoBoard(0).SetField(s.field("GB....", "RGB...", "RGB...", "RRGBY."))
	s.puyoBoard(0).Fire(1)
	s.untilBurst(3)
	wantWords("at the seed's length", "FULL CHAIN!")
	untilPhase(0, puyo.DroppingSeed)(s)
	wantWords("after a chain of three", "Seed 4", "3/3", "+0.5")
}

// bodiesAt returns where the falling piece of the first seat is drawn, while its field is empty.
func (s *scene) bodiesAt() (places []sdl.Point) {
	right, _ := s.cellPixel(puyo.Width-0.5, 0)
	s.painter.Spy.Art = func(st canvas.Stamp, to sdl.Rect) bool {
		if st.Art == art.Body && to.X < right {
			places = append(places, sdl.Point{X: to.X + to.W/2, Y: to.Y + to.H/2})
		}
		return true
	}
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy.Art = nil
	return places
}

func TestEachShapeTurnsSmoothlyIntoItsCells(t *testing.T) {
	s := offscreenScene(t, 1280, 720, settings.Default())
	s.painter.Spy.NoBackdrop = true
	for _, letter := range []string{"2", "L", "J", "O"} {
		setup := s.partySetup(match.Human, twoRensa, underFever, dealing(letter))
		s.app.Play(setup, 1, nil)
		s.wait(int(setup.Countdown()) + 1)
		for _, turn := range []logic.Buttons{logic.Clockwise, logic.Clockwise, logic.Anticlockwise} {
			before := s.bodiesAt()
			s.pressAs(0, turn)
			if slices.Equal(before, s.bodiesAt()) {
				t.Errorf("%s does not begin to turn", letter)
			}
			for i, at := range s.bodiesAt() {
				if x, _ := s.cellPixel(0, 0); i == 0 && (at.X-x)%logic.CellSize == 0 {
					t.Errorf("%s has jumped into its new cells", letter)
				}
			}

			s.wait(12)
			piece := s.puyoBoard(0).Visible().Control.Piece
			places := s.bodiesAt()
			slices.Reverse(places)
			for i, cell := range piece.Cells().All {
				x, _ := s.cellPixel(float32(cell.X), 0)
				rise := int32(cell.Y-int(piece.Y)) * logic.CellSize
				if places[i].X != x || places[0].Y-places[i].Y != rise {
					t.Errorf("%s facing %d: puyo %d of %v is not in its cell", letter, piece.Facing, i, places)
				}
			}
		}
	}
}

func TestTheBigPuyoIsOneAndChangesItsColour(t *testing.T) {
	s := feverByHand(t, settings.Default(), dealing("B"))
	s.draw()
	for range 4 {
		s.pressAs(0, logic.Clockwise)
		s.wait(1)
		colour := s.puyoBoard(0).Visible().Control.Piece.Cells().At(0).Colour
		big := art.Body.Stamp(art.Tinted(s.painter.Theme.Puyos[colour], 0), 2*logic.CellSize)
		if len(s.bodiesAt()) != 1 || !slices.Contains(s.shown(), big) {
			t.Errorf("there is no single big puyo of the colour %d", colour)
		}
	}
}

func TestThePictureOfFeverNeedsNoEvents(t *testing.T) {
	prefs := settings.Default()
	prefs.Look.ReduceMotion = true // stops the clock of the backdrop
	s := feverByHand(t, prefs, feversOf(4))
	deaf := offscreenScene(t, 192, 108, prefs)
	deaf.app = s.app
	compare := func(when string) {
		deaf.painter.boards.Forget()
		if !bytes.Equal(s.picture().Pix, deaf.picture().Pix) {
			t.Errorf("%s, a painter that saw no events draws another picture", when)
		}
	}

	s.dropIntoFever()
	s.wait(45)
	compare("as the fever begins")
	untilPhase(0, puyo.Steering)(s)
	s.puyoBoard(0).SetField(s.field("B.....", "RRRR.."))
	s.puyoBoard(0).Fire(1)
	s.wait(150)
	compare("at the second seed")
	untilSecondsLeft(0, 0)(s)
	s.pressAs(0, logic.HardDrop)
	untilPhase(0, puyo.LeavingFever)(s)
	s.wait(40)
	compare("as the fever ends")
}

// eventfulFevers are rounds in which feverTick brings about all that fever can show.
func eventfulFevers(s *scene) map[string]match.Setup {
	endless := s.setup(match.Solo, feverPlayer, match.Puyo)
	for _, change := range []partyChange{underPreset("endless"), everyShape, feversOf(8)} {
		change(&endless)
	}
	return map[string]match.Setup{
		"duel":    s.partySetup(feverPlayer, twoRensa, underFever, everyShape, feversOf(2), withHandicaps),
		"four":    s.partySetup(feverPlayer, fourMixed, underFever, everyShape, feversOf(2), withHandicaps),
		"nonstop": s.partySetup(feverPlayer, twoRensa, underPreset("nonstop"), everyShape),
		"endless": endless,
	}
}

// feverTick plays a tick, and now and then lights lamps on every gauge and sends garbage to be held.
func (s *scene) feverTick() {
	round := s.app.Arena().Round
	for seat := range round.Boards() {
		if s.puyoBoard(seat) != nil && round.Clock()%60 == int32(30+seat) {
			lightLamps(2, seat)(s)
		}
		if s.puyoBoard(seat) != nil && round.Clock() == 210 {
			sendGarbage(seat, 33)(s)
		}
	}
	s.wait(1)
}

func TestARehearsalLeavesNothingOfFeverToBakeAndItsFramesAllocateNothing(t *testing.T) {
	for name, setup := range eventfulFevers(newScene(t, nil, settings.Default())) {
		prefs := settings.Default()
		if name == "four" || name == "endless" {
			prefs.Language = settings.Japanese
		}
		s := offscreenScene(t, 320, 180, prefs)
		s.app.Play(setup, 1, nil)
		s.wait(1)
		s.painter.compose(s.app.Frame(), 0, false)
		arena := s.app.Arena()
		s.painter.boards.RehearseRound(arena)

		for arena.SinceOver < 100 && arena.Round.Tick < 1100 {
			s.feverTick()
			s.painter.compose(s.app.Frame(), 0, false)
			if late := s.painter.Late(); late > 0 {
				t.Fatalf("%s: tick %d needs %d sprites that were not rehearsed", name, arena.Round.Tick, late)
			}
			if arena.Round.Tick%16 == 0 && allocs.In(func() { s.painter.compose(s.app.Frame(), 0, false) }) > 0 {
				t.Fatalf("%s: the frame of tick %d allocates", name, arena.Round.Tick)
			}
		}
		if arena.Round.Status[1].Fevers+arena.Round.Status[0].Fevers == 0 {
			t.Errorf("%s: nobody was in fever", name)
		}
	}
}

// flashesOfFevers has every seat enter a short fever, fire a long chain in it and leave it, again and again. It returns
// the most flashes in any second.
func flashesOfFevers(t *testing.T, prefs settings.Settings, games []match.Game, pace partyChange) int {
	s := offscreenScene(t, 128, 72, prefs)
	onDarkStage := func(setup *match.Setup) { setup.Stage = logic.Keep }
	setup := s.partySetup(match.Human, games, underFever, dealing("2"), feversOf(1), onDarkStage, pace)
	s.app.Play(setup, 1, nil)
	s.wait(int(setup.Countdown()))

	round := s.app.Arena().Round
	frames := 30*int(setup.Seats[0].Rules.Puyo.Fever.PopTicks) + 400
	most := mostFlashes(frames, func() *image.RGBA {
		for seat := range games {
			board := s.puyoBoard(seat)
			state := board.Visible()
			switch {
			case state.Phase != puyo.Steering || state.Control.Age < int32(3*seat):
			case state.Fever.Active:
				fire(seat)(s)
			default:
				lightLamps(puyo.MaxLamps, seat)(s)
				board.SetField(s.field("B.....", "RRRR.."))
				board.Fire(1)
			}
		}
		s.wait(1)
		return s.picture()
	})
	if round.Status[0].Fevers < 2 {
		t.Errorf("the first seat has had %d fevers, want one that ended and another", round.Status[0].Fevers)
	}
	return most
}

func TestNothingLargeFlashesOverThreeTimesASecondInFever(t *testing.T) {
	skipOnSDL2Compat(t)
	usual := func(*match.Setup) {}
	// Rules may make a fever far quicker than any preset does.
	hurried := changeRules(func(rules *puyo.Rules) {
		rules.Fever.PopTicks = 2
		rules.Fever.EntryTicks = 1
		rules.Fever.SeedTicks = 1
		rules.Fever.ExitTicks = 1
	})
	calm := settings.Default()
	calm.Look.ReduceMotion = true

	for name, c := range map[string]struct {
		prefs settings.Settings
		games []match.Game
		pace  partyChange
		limit int
	}{
		"a duel":         {settings.Default(), twoRensa, usual, 3},
		"a hurried duel": {settings.Default(), twoRensa, hurried, 3},
		"a hurried four": {settings.Default(), fourRensa, hurried, 3},
		"reduced motion": {calm, twoRensa, usual, 1},
	} {
		got := flashesOfFevers(t, c.prefs, c.games, c.pace)
		t.Log(name, got)
		if got > c.limit {
			t.Errorf("%s: %d flashes in a second, want at most %d", name, got, c.limit)
		}
	}
}

// feverishScene has every seat in fever with the long chain about to pop, held garbage, and every sprite baked.
func feverishScene(b *testing.B, renderer *sdl.Renderer, games []match.Game) *scene {
	s := windowScene(b, renderer)
	s.beginBaked(s.partySetup(match.Idle, games, underFever, everyShape))

	for seat := range games {
		lightLamps(puyo.MaxLamps, seat)(s)
		s.puyoBoard(seat).SetField(s.field("B.....", "RRRR.."))
		s.puyoBoard(seat).Fire(1)
		sendGarbage(seat, 5000)(s)
	}
	then(untilPhase(0, puyo.EnteringFever), untilPhase(0, puyo.Steering))(s)
	for seat := range games {
		fire(seat)(s)
	}
	return s
}

// BenchmarkFeverFrames draws a duel and a match of four with every board in a chain of 16 links, each in fever and under
// the usual rules.
func BenchmarkFeverFrames(b *testing.B) {
	renderer := openWindow(b)
	for b.Loop() {
		duel := &timedScene{name: "duel", scene: chainingScene(b, renderer, twoRensa)}
		feverDuel := &timedScene{name: "fever-duel", scene: feverishScene(b, renderer, twoRensa)}
		four := &timedScene{name: "four", scene: chainingScene(b, renderer, fourRensa)}
		feverFour := &timedScene{name: "fever-four", scene: feverishScene(b, renderer, fourRensa)}
		scenes := []*timedScene{duel, feverDuel, four, feverFour}
		for range timedTicks {
			timeFrameOfEach(scenes)
		}

		for _, s := range scenes {
			wantFever := s == feverDuel || s == feverFour
			if inFever := s.app.Arena().Round.Status[0].InFever; inFever != wantFever {
				b.Fatalf("%s: in fever is %v", s.name, inFever)
			}
			s.finish(b)
		}
		b.ReportMetric(feverDuel.timesAsLongAs(duel), "fever-duel-times-a-duel")
		b.ReportMetric(feverFour.timesAsLongAs(duel), "fever-four-times-a-duel")
	}
}
