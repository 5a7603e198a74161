package boards

import (
	"math"
	"testing"

	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

func TestTheCellsOfAPartyAreWholePixels(t *testing.T) {
	for _, window := range [][2]int32{{640, 360}, {1001, 777}, {1366, 768}, {1920, 1080}} {
		screen, err := canvas.NewOffscreen(window[0], window[1])
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(screen.Close)
		screen.Begin(false)
		p := New(kit.New(screen), nil)
		scale := float64(logic.Fit(window[0], window[1]).Cell) / logic.CellSize

		for _, l := range layout.Seats(logic.MaxSeats) {
			for _, g := range []kit.Grid{puyoGrid(p, &seatView{layout: l}, l.Well), blocksGrid(p, l.Well)} {
				for _, length := range []float32{g.Size, g.Corner.X, g.Corner.Y} {
					if pixels := float64(length) * scale; math.Abs(pixels-math.Round(pixels)) > 0.01 {
						t.Errorf("in %v the grid %v has a length of %v pixels", window, g, pixels)
					}
				}
			}
		}
	}
}

func TestANumberOfColoursShowsOnlyAsAHandicap(t *testing.T) {
	for _, c := range []struct{ colours, want [3]int32 }{
		{colours: [3]int32{4, 4, 4}},
		{colours: [3]int32{3, 3, 3}},
		{colours: [3]int32{4, 3, 5}, want: [3]int32{0, 3, 5}},
	} {
		setup := match.Setup{Count: 3}
		for seat, colours := range c.colours {
			setup.Seats[seat].Rules = match.Rules{Preset: "tsu", Puyo: puyo.Tsu()}
			setup.Seats[seat].Rules.Puyo.Colours = colours
		}
		for seat, want := range c.want {
			if got := handicapColours(&setup, seat); got != want {
				t.Errorf("with %v colours, seat %d shows %d", c.colours, seat, got)
			}
		}
	}
}

func TestEachGameHasAView(t *testing.T) {
	for game := range match.GameCount {
		setup := match.Setup{Mode: match.Solo, Seats: [logic.MaxSeats]match.Seat{{Rules: game.DefaultRules(match.Solo)}}}
		if newBoardView(match.NewRound(&setup, 1).Board[0], &seatView{arena: &view.Arena{Setup: &setup}}) == nil {
			t.Errorf("Adding a game, step 4: newBoardView has no case for %q", game)
		}
	}
}
