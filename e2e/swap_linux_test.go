package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// quickSwap swaps as soon as the rules allow. Pieces hardly fall, so nobody tops out while the test is held up.
const quickSwap = `game = "swap"
swap_first = "puyo"
swap_seconds = 5
puyo_fall_ticks = 600
tetro_gravity = [5000000]
`

func TestTwoPadsPlaySwapAndThenPlainRensa(t *testing.T) {
	const (
		toSwap      = "dpright a dpright dpright a" // by way of Party
		holdAndDrop = "leftshoulder dpup"
		leaveMatch  = "dpup a dpup a" // the last item of the pause menu, and past the question
		toVersus    = "dpleft a"      // the title's cursor is on Party
	)
	scenario(t, func(t *testing.T, s *sofa) {
		must(t, os.Mkdir(s.path("rules"), 0o777))
		s.write("rules/quick.toml", quickSwap)
		s.write("settings.toml", `versus_swap_rules = "quick.toml"`)
		look := s.camera("swap")
		f := s.gather(dad, mia)
		f.join()
		f.press(dad, toSwap)
		f.press(mia, "start")
		f.awaitControl(2)
		for _, name := range f.names {
			f.press(name, holdAndDrop)
		}

		// Dad holds left through a swap, which must not move the other board's piece.
		holdLeft := func() { f.obey("release " + dad + " dpleft, press " + dad + " dpleft") }
		f.eachPiece(1, holdLeft, "1 move -1")
		f.see("0 swap")
		look()
		f.see("1 spawn", "2 spawn")
		f.rest(30)
		f.obey("release " + dad + " dpleft")
		f.readLog()
		if count(f.ahead(), "1 move") > 0 {
			t.Errorf("a button of the other board gave %q", f.ahead())
		}

		for board, name := range f.names {
			seat := board + 1
			f.eachPiece(seat, f.pressing(name, holdAndDrop), fmt.Sprint(seat, " hold"), fmt.Sprint(seat, " hard_drop"))
		}
		look()
		wantHoldAndDropOnlyInBlocks(t, f.events)

		// Only the classic rules of plain Rensa have a hard drop, and they have no hold.
		f.pause(f.pressing(dad, "start"))
		f.press(dad, leaveMatch)
		f.press(dad, toVersus+" a")
		f.awaitControl(2)
		events := f.eachPiece(2, f.pressing(mia, holdAndDrop), "2 hard_drop")
		look()
		if count(events, "2 hold") > 0 {
			t.Errorf("Versus is not plain Rensa any more: %q", events)
		}
		f.quit()
	})
}

// wantHoldAndDropOnlyInBlocks checks the events of a round of Swap that began with Rensa in front.
func wantHoldAndDropOnlyInBlocks(t *testing.T, events []string) {
	t.Helper()
	blocksInFront := false
	for _, event := range events {
		switch kind := strings.Fields(event)[1]; kind {
		case "swap":
			blocksInFront = !blocksInFront
		case "hold", "hard_drop":
			if !blocksInFront {
				t.Errorf("the Rensa board has had a %s", kind)
			}
		}
	}
}
