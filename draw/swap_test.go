package draw

import (
	"bytes"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

func swapGames(seats int) []match.Game { return slices.Repeat([]match.Game{match.Swap}, seats) }

// swapEvery sets the first board of a round of Swap, and the time between two swaps.
func swapEvery(seconds int32, first match.FirstBoard) partyChange {
	return func(setup *match.Setup) {
		for seat := range setup.Boards() {
			setup.Seats[seat].Rules.Swap.Seconds = seconds
			setup.Seats[seat].Rules.Swap.First = first
		}
	}
}

// swapMatch starts a match of Swap whose boards change places after the given seconds.
func swapMatch(who match.Who, seats int, seconds int32, first match.FirstBoard, changes ...partyChange) func(*scene) {
	return party(who, swapGames(seats), append(changes, swapEvery(seconds, first))...)
}

// untilSwapIn waits until the next swap is so many ticks away.
func untilSwapIn(ticks int32) func(*scene) {
	return func(s *scene) {
		for round := s.app.Arena().Round; round.SwapClock().TicksLeft != ticks; s.wait(1) {
			if round.Over {
				s.tb.Fatal("the round ended before the swap")
			}
		}
	}
}

// chainsIntoTheSwap sets the long chain off just before a swap, so that it plays out at the back.
func chainsIntoTheSwap(seats ...int) func(*scene) { return then(untilSwapIn(20), fire(seats...)) }

// untilCombo waits until the first seat's swap combo has reached a count.
func untilCombo(count int32) func(*scene) {
	return func(s *scene) {
		for round := s.app.Arena().Round; round.SwapCombo(0).Count < count; s.wait(1) {
			if round.Over {
				s.tb.Fatal("the round ended before the combo")
			}
		}
	}
}

func watchSwap(seats int) func(*scene) {
	return func(s *scene) {
		var recorded replay.Replay
		s.app.Play(s.partySetup(match.Random, swapGames(seats), swapEvery(5, match.PuyoFirst), toWins(2)), 1, &recorded)
		untilOver(s)
		s.app.Watch(&recorded)
	}
}

// onlineSwap plays Swap against a CPU at the other end of a slow line.
func onlineSwap(s *scene) {
	terms := s.partySetup(match.CPU(3), swapGames(2), swapEvery(5, match.TetroFirst))
	meeting(netplay.Plan{Address: wire.Address, Who: match.CPU(3)}, netplay.Plan{Terms: &terms, Who: match.CPU(3), Accept: true})(s)
}

func swapScreens() map[string]func(*scene) {
	ways := map[string]func(*scene){"swap-online": then(onlineSwap, wait(500))}
	for seats := 2; seats <= logic.MaxSeats; seats++ {
		rensa := swapMatch(match.CPU(3), seats, 8, match.PuyoFirst, withHandicaps, toWins(3))
		people := then(padsJoin(2, logic.Confirm), wait(300), swapMatch(match.Human, seats, 25, match.TetroFirst, withHandicaps, toWins(2)))
		combo := then(swapMatch(match.CPU(3), seats, 15, match.PuyoFirst), chainsIntoTheSwap(0), untilCombo(2))
		for name, way := range map[string]func(*scene){
			"countdown": then(people, atMatchPoint, wait(30)),
			"warning":   then(rensa, untilSwapIn(100)),
			"exchange":  then(rensa, untilSwapIn(1), wait(3)),
			"combo":     then(combo, wait(10)),
			"chain":     then(swapMatch(match.Idle, seats, 25, match.PuyoFirst), wait(130), fire(0), wait(400)),
			"out":       then(rensa, untilSwapIn(1), wait(200), concede(1), wait(30)),
			"replay":    then(watchSwap(seats), wait(500)),
			"paused":    then(rensa, untilSwapIn(1), wait(8), press(logic.Pause), wait(20)),
		} {
			ways[fmt.Sprint("swap", seats, "-", name)] = way
		}
	}
	return ways
}

var _ = []any{bytes.Equal, image.Pt, filepath.Join, sdl.Quit, art.Ink, canvas.White, allocs.In, appearance.Modes, puyo.Red, settings.Default}

func TestNoTextOfSwapOverlapsOrIsCutOff(t *testing.T) { checkScreens(t, swapScreens()) }
