package draw

import (
	"bytes"
	"testing"

	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
)

func allLittle(setup *match.Setup) {
	for seat := range setup.Boards() {
		setup.Seats[seat].Dial = match.Little
	}
}

// readyToPop gives each board of Rensa a field in which its first pair can pop.
func readyToPop(s *scene) {
	fields := [...][]string{
		{"B.....", "BG..RR", "GBGGRB"},
		{"G....R", "GB...R", "GBB..R"},
		{"R.....", "RR.GG.", "BBBGRB"},
		{".....G", "BB.R.G", "BORROG"},
	}
	for seat, board := range s.app.Arena().Round.Board {
		if board, ok := board.(*puyo.Board); ok {
			board.SetField(s.field(fields[seat]...))
		}
	}
}

func markScreens() map[string]func(*scene) {
	cpu := match.CPU(1)
	return map[string]func(*scene){
		"mark-duel":      then(party(cpu, threeMixed[:2], allLittle), shortNames, wait(1240), readyToPop, wait(1)),
		"mark-four":      then(party(match.Idle, fourRensa, allLittle), readyToPop, wait(220)),
		"mark-mixed":     then(party(cpu, fourMixed, allLittle), wait(1500)),
		"mark-race":      then(party(cpu, fourDrill, allLittle), wait(1200)),
		"mark-short-air": then(party(match.Idle, fourDrill[:2], allLittle, shortOfAir), wait(500)),
	}
}

func shortNames(s *scene) {
	s.app.Arena().Setup.Seats[0].Name = "Emi"
	s.app.Arena().Setup.Seats[1].Name = "Ren"
	s.app.Invalidate()
}

// shortOfAir has air run out soon, and capsules lie near the top.
func shortOfAir(setup *match.Setup) {
	for seat := range setup.Boards() {
		setup.Seats[seat].Rules.Drill.AirTicks = 300
		setup.Seats[seat].Rules.Drill.CapsuleRow = 2
	}
}

func TestNoTextBesideAMarkOverlapsOrIsCutOff(t *testing.T) { checkScreens(t, markScreens()) }

// Changing the dial in a round that has begun changes what is drawn, but not the board.
func TestOnlyASmallChildsWellShowsAMark(t *testing.T) {
	for _, game := range match.Games(match.Versus) {
		s := offscreenScene(t, 1280, 720, settings.Default())
		then(party(match.Idle, []match.Game{game, game}, allLittle), readyToPop, wait(220))(s)
		marked := wellPixels(s)
		s.app.Arena().Setup.Seats[0].Dial = match.MostHelp
		if plain := wellPixels(s); bytes.Equal(marked, plain) || !bytes.Equal(plain, wellPixels(s)) {
			t.Errorf("%v: the dial makes no difference to the well", game)
		}
	}
}

// wellPixels is the inside of the first board's frame, in a picture of 1280 x 720.
func wellPixels(s *scene) (pixels []byte) {
	picture := s.picture()
	well := s.painter.boards.Inspect(0).Home
	for y := int(well.Y); y < int(well.Bottom()); y++ {
		pixels = append(pixels, picture.Pix[picture.PixOffset(int(well.X), y):picture.PixOffset(int(well.Right()), y)]...)
	}
	return pixels
}

func TestDrawingMarksAllocatesNothing(t *testing.T) {
	for name, setUp := range markScreens() {
		s := offscreenScene(t, 640, 360, settings.Default())
		setUp(s)
		s.picture()
		if n := allocs.In(func() { s.painter.compose(s.app.Frame(), 0, false) }); n != 0 {
			t.Errorf("%s: %d allocations", name, n)
		}
	}
}
