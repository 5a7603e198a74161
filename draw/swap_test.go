package draw

import (
	"bytes"
	"fmt"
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
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/logic/tetro"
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
		round := s.app.Arena().Round
		for round.SwapClock().TicksLeft != ticks {
			if round.Over {
				s.tb.Fatal("the round ended before the swap")
			}
			s.wait(1)
		}
	}
}

// chainsIntoTheSwap sets the long chain off just before a swap, so that it plays out at the back.
func chainsIntoTheSwap(seats ...int) func(*scene) { return then(untilSwapIn(20), fire(seats...)) }

// swapCombo plays until the first seat has cleared lines in front, while a long chain runs at the back.
func swapCombo(seats int) func(*scene) {
	return func(s *scene) {
		then(swapMatch(match.CPU(2), seats, 10, match.PuyoFirst, withHandicaps), chainsIntoTheSwap(0))(s)
		round := s.app.Arena().Round
		for round.SwapCombo(0).Count == 0 {
			if round.Over {
				s.tb.Fatal("the round ended before the combo")
			}
			s.wait(1)
		}
	}
}

func watchSwap(seats int) func(*scene) {
	return func(s *scene) {
		var recorded replay.Replay
		s.app.Play(s.partySetup(match.Random, swapGames(seats), swapEvery(5, match.PuyoFirst), toWins(2)), 1, &recorded)
		s.wait(400)
		s.app.Watch(&recorded)
	}
}

// onlineSwap plays Swap against a CPU at the other end of a slow line.
func onlineSwap(s *scene) {
	terms := s.partySetup(match.CPU(3), swapGames(2), swapEvery(5, match.TetroFirst))
	meeting(netplay.Plan{Address: wire.Address, Who: match.CPU(3)}, netplay.Plan{Terms: &terms, Who: match.CPU(3), Accept: true})(s)
}

func swapScreens() map[string]func(*scene) {
	ways := map[string]func(*scene){}
	for seats := 2; seats <= logic.MaxSeats; seats++ {
		rensa := swapMatch(match.Random, seats, 5, match.PuyoFirst, withHandicaps, toWins(3))
		people := swapMatch(match.Human, seats, 25, match.TetroFirst, withHandicaps, toWins(2))
		for name, way := range map[string]func(*scene){
			"countdown": then(padsJoin(2, logic.Confirm), wait(300), people, atMatchPoint, wait(30)),
			"warning":   then(rensa, untilSwapIn(100)),
			"exchange":  then(rensa, untilSwapIn(1), wait(24)),
			"combo":     then(swapCombo(seats), wait(10)),
			"out":       then(rensa, untilSwapIn(1), wait(60), concede(1), wait(30)),
			"replay":    then(watchSwap(seats), wait(260)),
		} {
			ways[fmt.Sprint("swap", seats, "-", name)] = way
		}
	}
	return ways
}

func TestNoTextOfSwapOverlapsOrIsCutOff(t *testing.T) { checkScreens(t, swapScreens()) }

// stillPrefs has reduced motion, which stops the clock of the scenery, so that pictures can be compared.
func stillPrefs() settings.Settings {
	prefs := settings.Default()
	prefs.Look.ReduceMotion = true
	return prefs
}

func TestThePictureOfSwapNeedsNoEvents(t *testing.T) {
	s := offscreenScene(t, 320, 180, stillPrefs())
	deaf := offscreenScene(t, 320, 180, stillPrefs())
	deaf.app = s.app
	swapMatch(match.Idle, 2, 5, match.PuyoFirst)(s)
	// The second painter sees the first frame, and then neither ticks nor events.
	deaf.draw()

	for swap := range 2 {
		then(untilSwapIn(1), wait(100))(s)
		if !bytes.Equal(s.picture().Pix, deaf.picture().Pix) {
			t.Errorf("after swap %d, a painter that saw no events draws another picture", swap+1)
		}
	}
}

// piecesIn counts the puyos and the tiles whose middles are drawn in a box. The window must be the screen's size.
func (s *scene) piecesIn(box canvas.Rect) (puyos, tiles int) {
	inside := func(a *canvas.Art) (count int) {
		for _, place := range s.placesOf(a) {
			if box.Holds(place.Centre()) {
				count++
			}
		}
		return count
	}
	return inside(art.Face) + inside(art.WholePuyo), inside(art.Tile)
}

func TestEachBoardOfSwapShowsItsOwnGame(t *testing.T) {
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	withGarbage := func(setup *match.Setup) { setup.Seats[0].GarbageRows = 2 }
	for seats := 2; seats <= logic.MaxSeats; seats++ {
		then(swapMatch(match.Idle, seats, 5, match.PuyoFirst, withGarbage), wait(1))(s)
		for _, front := range []match.Game{match.Tetro, match.Puyo} {
			then(untilSwapIn(1), wait(40))(s)
			seat := s.painter.boards.Inspect(0)
			rensa, blocks := seat.Frame, seat.Back
			if front == match.Tetro {
				rensa, blocks = blocks, rensa
			}
			if puyos, tiles := s.piecesIn(rensa); puyos < 2*puyo.Width || tiles > 0 {
				t.Errorf("%d seats, %v in front: the Rensa board has %d puyos and %d tiles", seats, front, puyos, tiles)
			}
			if puyos, tiles := s.piecesIn(blocks); puyos > 0 || tiles < 2*(tetro.Width-1) {
				t.Errorf("%d seats, %v in front: the Blocks board has %d puyos and %d tiles", seats, front, puyos, tiles)
			}
		}
	}
}

func TestTheBoardsOfSwapStandApart(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	for seats := 2; seats <= logic.MaxSeats; seats++ {
		then(swapMatch(match.Idle, seats, 5, match.PuyoFirst), wait(1))(s)
		var boxes []canvas.Rect
		for seat := range seats {
			state := s.painter.boards.Inspect(seat)
			boxes = append(boxes, state.Frame, state.Back, state.TrayBox)
		}
		for i, box := range boxes {
			onScreen := holds(canvas.Rect{W: logic.ScreenWidth, H: logic.ScreenHeight}, box)
			if !onScreen || slices.ContainsFunc(boxes[:i], func(other canvas.Rect) bool { return overlaps(box, other) }) {
				t.Errorf("with %d seats, %v is off the screen or lies over another box", seats, box)
			}
		}
	}
}

func TestAChainAtTheBackIsCountedThereAndItsAttackFlies(t *testing.T) {
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	then(swapMatch(match.Idle, 2, 15, match.PuyoFirst), chainsIntoTheSwap(0))(s)
	round := s.app.Arena().Round
	for round.Status[0].BestChain < 4 {
		s.wait(1)
	}

	// The fourth link has just begun, so its attack is on the tray in the rules, but has not been seen to arrive.
	before := s.painter.boards.Inspect(1).Tray
	if before >= round.Tray(1).Total() {
		t.Errorf("the tray already shows %d of %d lines", before, round.Tray(1).Total())
	}
	s.wait(20)
	counts := s.placesOf(art.Burst)
	if back := s.painter.boards.Inspect(0).Back; len(counts) != 1 || !holds(back, counts[0]) {
		t.Errorf("the counts are at %v, and the small board is at %v", counts, back)
	}
	s.wait(int(s.app.Arena().Setup.Seats[0].Rules.Puyo.PopTicks) + boards.CometTicks - 20)
	if after := s.painter.boards.Inspect(1).Tray; after <= before {
		t.Errorf("the tray went from %d to %d lines", before, after)
	}
}

func TestTheBoardsOfSwapGlideToTheirPlacesWithTheQueueInSight(t *testing.T) {
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	then(swapMatch(match.Idle, 2, 5, match.TetroFirst), untilSwapIn(1))(s)
	seat := s.painter.boards.Inspect(0)

	// The Rensa board arrives, and is followed by its cross. The Blocks board has none.
	last := s.placesOf(art.Cross)[0].Centre()
	if !seat.Back.Holds(last) {
		t.Fatalf("the Rensa board begins at %v", last)
	}
	for tick := range s.app.Arena().Setup.Seats[0].Rules.Swap.PauseTicks {
		s.wait(1)
		cross := s.placesOf(art.Cross)[0].Centre()
		if step := last.X - cross.X; step < -1 || step > 30 {
			t.Errorf("in tick %d the board jumps from %v to %v", tick, last, cross)
		}
		last = cross

		// The queue's puyos are the only ones on the screen, and must come after the last of the boards' sprites.
		stamps := s.shown()
		isOf := func(a *canvas.Art) func(canvas.Stamp) bool { return func(st canvas.Stamp) bool { return st.Art == a } }
		moving := !seat.Home.Holds(cross) || cross.Y > seat.Home.Y+logic.CellSize
		if moving && slices.IndexFunc(stamps, isOf(art.Face)) < slices.IndexFunc(stamps, isOf(art.Cross)) {
			t.Errorf("in tick %d the queue is hidden", tick)
		}
	}
	if !seat.Home.Holds(last) {
		t.Errorf("the Rensa board ends at %v", last)
	}
}

func TestAChainInFrontLeavesTheSmallBoardOfSwapAlone(t *testing.T) {
	skipOnSDL2Compat(t)
	s := offscreenScene(t, 320, 180, settings.Default())
	// Attacks are meant to leave their board. Anything else that changes in the well would be a stray particle.
	s.painter.Spy.Art = func(st canvas.Stamp, _ sdl.Rect) bool { return st.Art != art.CometHead && st.Art != art.Dash }
	then(swapMatch(match.Idle, 4, 15, match.PuyoFirst), wait(130), fire(0))(s)
	s.draw()
	// The watched box begins at the left of the small board's inside, and keeps clear of the scenery at its corners.
	well := s.painter.boards.Inspect(0).Back.Grown(-12).Moved(-8, 0)
	left, top := s.painter.Pixel(pt(well.X, well.Y))
	right, bottom := s.painter.Pixel(pt(well.Right(), well.Bottom()))

	first := s.picture()
	for range 100 {
		s.wait(5)
		picture := s.picture()
		for y := int(top); y < int(bottom); y++ {
			from := picture.PixOffset(int(left), y)
			to := picture.PixOffset(int(right), y)
			if !bytes.Equal(picture.Pix[from:to], first.Pix[from:to]) {
				t.Fatalf("something lies on the small board in tick %d", s.app.Arena().Round.Tick)
			}
		}
	}
	if links := s.app.Arena().Round.Status[0].BestChain; links < 3 {
		t.Errorf("the chain had only %d links", links)
	}
}

// checkFramesOfSwap plays some ticks after a rehearsal, and reports a frame that bakes or allocates.
func checkFramesOfSwap(s *scene, name string, ticks int) {
	compose := func() { s.painter.compose(s.app.Frame(), 0.5, false) }
	compose()
	s.painter.boards.RehearseRound(s.app.Arena())
	for tick := 0; tick < ticks && s.app.Menu() == nil; tick++ {
		s.wait(1)
		compose()
		if s.painter.Late() > 0 {
			s.tb.Errorf("%s: tick %d needs %d sprites that were not rehearsed", name, tick, s.painter.Late())
		}
		if tick%20 == 0 && allocs.In(compose)+allocs.In(func() { s.painter.Tick(s.app.Frame()) }) > 0 {
			s.tb.Errorf("%s: tick %d allocates", name, tick)
		}
	}
}

func TestNoFrameOfSwapBakesOrAllocates(t *testing.T) {
	withChain := func(setup *match.Setup) { setup.Field, _ = puyo.ParseRows(longChain...) }
	for name, start := range map[string]func(*scene){
		"two":    swapMatch(match.CPU(3), 2, 5, match.PuyoFirst, withChain),
		"three":  swapMatch(match.CPU(2), 3, 5, match.TetroFirst, withHandicaps),
		"four":   swapMatch(match.Random, 4, 5, match.PuyoFirst, withChain, withHandicaps),
		"online": onlineSwap,
	} {
		prefs := settings.Default()
		if name == "three" {
			prefs.Language = settings.Japanese
		}
		s := offscreenScene(t, 640, 360, prefs)
		then(start, wait(1))(s)
		checkFramesOfSwap(s, name, 900)
		if swaps := s.app.Arena().Round.SwapClock().Swaps; swaps < 2 {
			t.Errorf("%s: only %d swaps were drawn", name, swaps)
		}
	}
}

func TestASwapFlashesAtMostThreeTimesASecond(t *testing.T) {
	skipOnSDL2Compat(t)
	for _, c := range []struct {
		prefs       settings.Settings
		seats, most int
	}{{settings.Default(), 2, 3}, {settings.Default(), 4, 3}, {stillPrefs(), 2, 1}} {
		s := offscreenScene(t, 192, 108, c.prefs)
		then(swapMatch(match.Idle, c.seats, 5, match.PuyoFirst), untilSwapIn(70), fire(0, 1))(s)
		got := mostFlashes(160, func() *image.RGBA { s.wait(1); return s.picture() })
		if got > c.most {
			t.Errorf("%d seats, %+v: %d flashes in a second", c.seats, c.prefs.Look, got)
		}
	}
}
