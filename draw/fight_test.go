package draw

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// eventfulFight plays a fight through every move, a top-out, half health and a burst, to a win or a loss. It calls
// look in every few ticks.
func eventfulFight(s *scene, won bool, look func()) {
	const stride, endingTicks = 4, 140
	arena := s.app.Arena()
	fight := s.fight()
	watch := func(ticks int) {
		for ; ticks > 0 && arena.SinceOver < endingTicks; ticks -= stride {
			look()
			s.wait(stride)
			if !fight.Over() {
				// Neither a burst nor the end may come before its turn.
				fight.Gauge = min(fight.Gauge, fight.FullGauge/2)
				fight.Hearts = boss.Hearts
			}
		}
	}

	watch(int(arena.Setup.Countdown()) + 60)
	for move := boss.Shower; move < boss.MoveCount; move++ {
		warnOf(move, boss.PopColour+boss.TaskKind(move)%(boss.TaskKindCount-1), 16)(s)
		watch(48)
	}
	warnOf(boss.Shower, boss.PopMany, 100)(s)
	doTask(logic.OnlySeat(0))(s)
	watch(8)
	doTask(s.allSeats())(s)
	watch(16)
	topOut(0)(s)
	watch(boss.ReturnTicks + 20)
	setHealth(45)(s)
	watch(40)

	beginBurst(s)
	fight.Health = fight.FullHealth
	if won {
		fight.Health = 1
	}
	watch(boss.OpeningTicks + boss.BurstTicks + boss.StrikeTicks + endingTicks)
	if !won {
		then(lastHeart, topOut(0))(s)
		watch(endingTicks)
	}
}

func TestARehearsalLeavesNothingOfAFightToBakeAndItsFramesAllocateNothing(t *testing.T) {
	for i, name := range []string{"1", "2", "3", "4"} {
		prefs := settings.Default()
		if i%2 == 1 {
			prefs.Language = settings.Japanese
		}
		s := offscreenScene(t, 320, 180, prefs)
		s.painter.Spy.NoBackdrop = true
		s.app.Play(s.fightSetup(logic.Gekka, match.CPU(2), teams[name], lastIsLittleIn(3)), 1, nil)
		s.wait(1)
		s.painter.compose(s.app.Frame(), 0, false)
		arena := s.app.Arena()
		s.painter.boards.RehearseRound(arena)

		wantsWin := i < 2
		eventfulFight(s, wantsWin, func() {
			s.painter.compose(s.app.Frame(), 0, false)
			if late := s.painter.Late(); late > 0 {
				t.Fatalf("team %s: tick %d needs %d sprites that were not rehearsed", name, arena.Round.Tick, late)
			}
			frame := func() { s.painter.Tick(s.app.Frame()); s.painter.compose(s.app.Frame(), 0, false) }
			if arena.Round.Tick/4%5 == 0 && allocs.In(frame) > 0 && s.painter.Late() == 0 {
				t.Fatalf("team %s: the frame of tick %d allocates", name, arena.Round.Tick)
			}
		})
		if fight := arena.Round.Fight(); !fight.Over() || (fight.Phase == boss.Won) != wantsWin {
			t.Errorf("team %s: the fight has ended in phase %d", name, fight.Phase)
		}
	}
}

// lastIsLittleIn is lastIsLittle for a team of at least so many seats. It leaves a smaller one alone.
func lastIsLittleIn(seats int) partyChange {
	return func(setup *match.Setup) {
		if setup.Boards() >= seats {
			lastIsLittle(setup)
		}
	}
}

func TestABurstOfFourFlashesAtMostThreeTimesASecond(t *testing.T) {
	skipOnSDL2Compat(t)
	calm := settings.Default()
	calm.Look.ReduceMotion = true
	for name, c := range map[string]struct {
		prefs settings.Settings
		limit int
	}{
		"usual":          {settings.Default(), 3},
		"reduced motion": {calm, 1},
	} {
		s := offscreenScene(t, 128, 72, c.prefs)
		then(fightWith(logic.Gekka, match.CPU(3), fourMixed), wait(200), warnOf(boss.LightsOut, boss.Place, 20))(s)
		frame := 0
		got := mostFlashes(300+boss.OpeningTicks+boss.BurstTicks+boss.StrikeTicks, func() *image.RGBA {
			frame++
			if frame == 120 {
				s.fight().Gauge = s.fight().FullGauge
			}
			s.wait(1)
			return s.picture()
		})

		t.Log(name, got)
		if burst := s.fight().Burst; !burst.Doubled || s.fight().Health > s.fight().FullHealth-burst.Hit {
			t.Errorf("%s: the burst was %+v, want one that all joined and that struck", name, burst)
		}
		if got > c.limit {
			t.Errorf("%s: %d flashes in a second, want at most %d", name, got, c.limit)
		}
	}
}

func TestAWarningSaysTheTaskForEachGameAndTicksOffWhoHasDoneIt(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	then(fightWith(logic.Fuku, match.Idle, threeMixed), wait(200), warnOf(boss.PopQuiz, boss.PopMany, 200))(s)
	s.fight().Seats[1].Progress = 5
	doTask(logic.OnlySeat(2))(s)
	s.wait(1)

	words := s.words()
	for _, want := range []string{"Pop quiz", "Pop 12 puyos", "Clear 4 lines", "Pop 7 puyos", "Done!", "4"} {
		if !slices.Contains(words, want) {
			t.Errorf("the screen lacks %q, and has %q", want, words)
		}
	}
	// The card has the move's picture, and so has each seat that is still its target.
	if got := s.count(signs.Move); got != 3 {
		t.Errorf("the move is pictured %d times, want 3", got)
	}

	then(doTask(s.allSeats()), wait(2))(s)
	if words := s.words(); !slices.Contains(words, text.MoveStopped.In(text.English)) {
		t.Errorf("the screen does not say that the move was stopped: %q", words)
	}
}

func TestEachTrickIsNamedUnderTheBoardsThatItHinders(t *testing.T) {
	painter := offscreenScene(t, 320, 180, settings.Default()).painter
	for move := boss.Shower; move < boss.MoveCount; move++ {
		if move.Trick() == boss.NoTrick {
			continue
		}
		s := newScene(t, painter, settings.Default())
		then(fightWith(logic.Mofu, match.Idle, threeMixed, lastIsLittle), wait(200), makeMove(move), wait(40))(s)
		words := s.words()
		sign := text.Tricks[move.Trick()].In(text.English)
		if got := len(words) - len(slices.DeleteFunc(words, func(line string) bool { return line == sign })); got != 2 {
			t.Errorf("%q shows %d times, want it under the two seats that are not little", sign, got)
		}
	}
}

func TestASearchlightStandsStillOnlyUnderReducedMotion(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		prefs := settings.Default()
		prefs.Look.ReduceMotion = reduced
		s := offscreenScene(t, 320, 180, prefs)
		then(fightWith(logic.Horu, match.Idle, teams["1-blocks"]), wait(200), makeMove(boss.LightsOut), wait(40))(s)

		row := func() []byte {
			picture := s.picture()
			well := s.painter.boards.Inspect(0).Home
			left, y := s.painter.Pixel(pt(well.X, well.Centre().Y))
			right, _ := s.painter.Pixel(pt(well.Right(), 0))
			return slices.Clone(picture.Pix[picture.PixOffset(int(left), int(y)):picture.PixOffset(int(right), int(y))])
		}
		before := row()
		s.wait(40)
		if still := bytes.Equal(before, row()); still != reduced {
			t.Errorf("with reduced motion %t, the light stands still: %t", reduced, still)
		}
	}
}

func TestEveryBoardOfABurstHasItsMark(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	then(fightWith(logic.Mofu, match.Idle, fourMixed), wait(200))(s)
	if got := s.count(art.MarkPointer); got != 0 {
		t.Errorf("%d boards have a mark before the burst", got)
	}
	then(beginBurst, untilFightPhase(boss.Bursting), wait(40))(s)
	if got := s.count(art.MarkPointer); got != len(fourMixed) {
		t.Errorf("%d boards have a mark in the burst, want all", got)
	}
}

func TestTheGiantsHealthFallsWhenTheAttackLands(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	then(fightWith(logic.Mofu, match.Idle, fourRensa[:2]), wait(200))(s)
	fire(0)(s)
	full := s.fight().FullHealth
	for s.fight().Health == full {
		s.wait(1)
	}
	hurt := s.fight().Health

	if words := s.words(); !slices.Contains(words, text.Number(full)) {
		t.Errorf("the bar does not show %d while the attack flies: %q", full, words)
	}
	for ticks := 0; ; ticks++ {
		s.wait(1)
		if words := s.words(); slices.Contains(words, text.Number(hurt)) {
			break
		}
		if ticks > 2*logic.TicksPerSecond {
			t.Fatalf("the bar never shows %d", hurt)
		}
	}
}

func TestAMatesTrayEmptiesWhenTheCoverLands(t *testing.T) {
	const waiting = 500
	s := offscreenScene(t, 320, 180, settings.Default())
	then(fightWith(logic.Mofu, match.Idle, fourRensa[:2]), wait(200))(s)
	round := s.app.Arena().Round
	round.SetTray(1, logic.Tray{Pending: waiting})
	fire(0)(s)
	for round.Tray(1).Total() == waiting {
		s.wait(1)
	}

	if got := s.painter.boards.Inspect(1).Tray; got != waiting {
		t.Errorf("the tray shows %d while the cover flies, want %d", got, waiting)
	}
	for ticks := 0; s.painter.boards.Inspect(1).Tray == waiting; ticks++ {
		if ticks > 2*logic.TicksPerSecond {
			t.Fatal("the cover never lands")
		}
		s.wait(1)
	}
}
