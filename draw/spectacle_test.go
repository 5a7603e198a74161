package draw

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/art/scenery"
	"rensa/draw/boards"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
)

// shown lists the art in this frame.
func (s *scene) shown() (stamps []canvas.Stamp) {
	s.painter.Spy.Art = func(st canvas.Stamp, _ sdl.Rect) bool {
		stamps = append(stamps, st)
		return true
	}
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy.Art = nil
	return stamps
}

func (s *scene) shows(a *canvas.Art) bool {
	return slices.ContainsFunc(s.shown(), func(st canvas.Stamp) bool { return st.Art == a })
}

// fireAlone sets the long chain off on the first board only.
func (s *scene) fireAlone() {
	s.playField(longChain...)
	s.app.Arena().Round.Board[1].(*puyo.Board).SetField(puyo.Field{})
	s.wait(puyo.HardDropGuard)
	s.pressAs(0, logic.HardDrop)
}

func TestAChainGrowsIntoAnEvent(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	s.fireAlone()
	for link := int32(1); link <= 9; link++ {
		s.untilBurst(link)
		s.wait(12)
		pulses := s.painter.stage.SincePulse() < 20
		got := [...]bool{s.shows(art.Burst), pulses, s.shows(art.Rays), s.shows(art.CutIn)}
		if want := [...]bool{link >= 2, link >= 5, link >= 8, link >= 8}; got != want {
			t.Errorf("link %d: count, pulse, rays and cut-in are %v, want %v", link, got, want)
		}
	}
}

func TestATrayChangesWhenTheCometArrivesAndEndsTrue(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	s.fireAlone()
	round := s.app.Arena().Round
	shown := func() int32 { return s.painter.boards.Inspect(1).Tray }
	for round.Tray(1).Total() == 0 {
		s.wait(1)
	}
	first := round.Tray(1).Total()
	s.wait(int(s.painter.boards.Inspect(0).Fuse) + boards.CometTicks - 1)
	before := shown()
	s.wait(1)
	if before != 0 || shown() != first {
		t.Errorf("the tray shows %d and then %d, want 0 and then %d", before, shown(), first)
	}
	for round.Status[0].Chaining {
		s.wait(1)
	}
	s.wait(boards.CometTicks)
	if shown() != round.Tray(1).Total() {
		t.Errorf("after the chain it shows %d of %d", shown(), round.Tray(1).Total())
	}
}

func TestTheCastReactsToAMatch(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	s.fireAlone()
	var poses [2][]cast.Pose
	for s.app.Arena().SinceOver < 80 {
		for seat := range poses {
			if pose := s.painter.boards.Inspect(seat).Pose; !slices.Contains(poses[seat], pose) {
				poses[seat] = append(poses[seat], pose)
			}
		}
		s.wait(1)
	}
	if !slices.Contains(poses[0], cast.Attack) || poses[0][len(poses[0])-1] != cast.Win || !slices.Equal(poses[1], []cast.Pose{cast.Idle, cast.Panic, cast.Hurt, cast.Lose}) {
		t.Errorf("the poses were %v", poses)
	}
}

// matches are whole rounds with much going on.
func matches(s *scene) map[string]match.Setup {
	tsu := s.setup(match.Versus, match.CPU(4), match.Puyo, match.Puyo)
	tsu.Seats[0].Rules.Puyo, tsu.Seats[1].Rules.Puyo, tsu.Seats[1].Who = puyo.Tsu(), puyo.Tsu(), match.CPU(3)
	tsu.Seats[0].Rules.Puyo.MarginSeconds = 15
	chains := s.setup(match.Versus, match.Random, match.Puyo, match.Puyo)
	chains.Field = s.field(longChain...)
	partyChains := s.partySetup(match.Random, fourRensa, matesApart, toWins(2))
	partyChains.Field = chains.Field
	return map[string]match.Setup{
		"four chains":  partyChains,
		"four mixed":   s.partySetup(match.CPU(3), fourMixed, withHandicaps, lateInTheRound, toWins(2)),
		"three mixed":  s.partySetup(match.Random, threeMixed, toWins(5)),
		"four racers":  s.partySetup(match.CPU(5), fourDrill, withHandicaps, oneAgainstThree, toWins(2)),
		"three racers": s.partySetup(match.Random, fourDrill[:3], toWins(2)),
		"tsu":          tsu, "chains": chains, "mixed": s.setup(match.Versus, match.CPU(4), match.Puyo, match.Tetro),
		"blocks": s.setup(match.Solo, match.CPU(4), match.Tetro), "drill": s.setup(match.Solo, match.Random, match.Drill),
		"race": s.setup(match.Versus, match.CPU(5), match.Drill, match.Drill),
	}
}

func TestARehearsalLeavesNothingToBakeInPlay(t *testing.T) {
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		for name, setup := range matches(newScene(t, nil, prefs)) {
			s := offscreenScene(t, 640, 360, prefs)
			s.app.Play(setup, 1, nil)
			s.wait(1)
			s.painter.compose(s.app.Frame(), 0, false)
			arena := s.app.Arena()
			s.painter.boards.RehearseRound(arena)
			for arena.SinceOver < 100 && arena.Round.Tick < 3000 {
				s.wait(1)
				s.painter.compose(s.app.Frame(), 0, false)
				if s.painter.Late() > 0 {
					t.Errorf("%s in language %d: tick %d needs %d sprites that were not rehearsed", name, language, arena.Round.Tick, s.painter.Late())
				}
			}
		}
	}
}

// flashCounter follows the brightness of one part of the screen. As in WCAG 2.3.1, a flash is two opposite
// changes of a tenth of the whole range.
type flashCounter struct {
	extreme float64
	rising  bool
	changes []int // their frames
}

func (c *flashCounter) note(frame int, brightness float64) {
	switch {
	case frame == 0, c.rising == (brightness > c.extreme) && len(c.changes) > 0:
		c.extreme = brightness
	case math.Abs(brightness-c.extreme) >= 0.1:
		c.extreme, c.rising, c.changes = brightness, brightness > c.extreme, append(c.changes, frame)
	}
}

func (c *flashCounter) mostInASecond() (flashes int) {
	for i, frame := range c.changes {
		end, _ := slices.BinarySearch(c.changes, frame+logic.TicksPerSecond)
		flashes = max(flashes, (end-i)/2)
	}
	return flashes
}

// mostFlashes watches each sixth by sixth of the screen, which is a little smaller than WCAG's least area, and
// those half way between them.
func mostFlashes(frames int, next func() *image.RGBA) (most int) {
	const parts = 12
	var counters [parts - 1][parts - 1]flashCounter
	var linear [256]float64
	for i := range linear {
		linear[i] = math.Pow(float64(i)/255, 2.2)
	}
	for frame := range frames {
		var sums [parts][parts]float64
		picture := next()
		w, h := picture.Rect.Dx(), picture.Rect.Dy()
		for i := range w * h {
			p := picture.Pix[4*i:]
			sums[i%w*parts/w][i/w*parts/h] += 0.2126*linear[p[0]] + 0.7152*linear[p[1]] + 0.0722*linear[p[2]]
		}
		for x := range counters {
			for y := range counters[x] {
				counters[x][y].note(frame, (sums[x][y]+sums[x+1][y]+sums[x][y+1]+sums[x+1][y+1])*parts*parts/float64(4*w*h))
				most = max(most, counters[x][y].mostInASecond())
			}
		}
	}
	return most
}

func TestTheCountOfFlashesFindsAStrobe(t *testing.T) {
	frame := 0
	strobe := func() *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, 24, 24))
		frame++
		if frame%12 < 6 {
			return &image.RGBA{Pix: slices.Repeat([]byte{200}, len(picture.Pix)), Rect: picture.Rect}
		}
		return picture
	}
	if got := mostFlashes(120, strobe); got != 5 {
		t.Errorf("%d flashes a second, want 5", got)
	}
}

func TestNothingLargeFlashesOverThreeTimesASecond(t *testing.T) {
	skipOnSDL2Compat(t)
	for stage := logic.Meadow; stage <= logic.Keep; stage++ {
		// Rules may make links far quicker than any preset does.
		for _, popTicks := range []int32{30, 2} {
			s := offscreenScene(t, 192, 108, settings.Default())
			setup := s.setup(match.Versus, match.Human, match.Puyo, match.Puyo)
			setup.Stage, setup.Field = stage, s.field(longChain...)
			setup.Seats[0].Rules.Puyo.PopTicks, setup.Seats[1].Rules.Puyo.PopTicks = popTicks, popTicks+3
			s.app.Play(setup, 1, nil)
			s.wait(int(setup.Countdown()) + puyo.HardDropGuard)
			s.press(logic.HardDrop)
			got := mostFlashes(int(16*popTicks)+300, func() *image.RGBA { s.wait(1); return s.picture() })
			t.Log(logic.StageNames[stage], popTicks, got)
			if got > 3 {
				t.Errorf("%s, pops of %d ticks: %d flashes in a second", logic.StageNames[stage], popTicks, got)
			}
		}
	}
}

func TestWithReducedMotionNothingShakesOrFlashes(t *testing.T) {
	skipOnSDL2Compat(t)
	prefs := settings.Default()
	prefs.Look.ReduceMotion = true
	for name, setup := range matches(newScene(t, nil, prefs)) {
		s := offscreenScene(t, 192, 108, prefs)
		setup.Stage = logic.Festival
		s.app.Play(setup, 1, nil)
		corner := s.picture().RGBAAt(2, 50)
		got := mostFlashes(900, func() *image.RGBA {
			s.wait(1)
			picture := s.picture()
			if seat := s.painter.boards.Inspect(0); seat.Well.X != s.painter.Align(pt(seat.Home.X, 0)).X || seat.Shake != 0 || picture.RGBAAt(2, 50) != corner {
				t.Fatalf("%s: the board or the stage moves at tick %d", name, s.app.Arena().Round.Tick)
			}
			return picture
		})
		// One is something that comes and goes, such as a count.
		t.Log(name, got)
		if got > 1 {
			t.Errorf("%s: %d flashes in a second", name, got)
		}
	}
}

func TestEveryStageFillsAWindowOfAnyShape(t *testing.T) {
	for stage := logic.Meadow; stage <= logic.Keep; stage++ {
		for _, size := range [][2]int32{{640, 120}, {160, 400}} {
			p := offscreenScene(t, size[0], size[1], settings.Default()).painter
			p.Begin(false)
			p.stage.Draw(stage, scenery.Missing{})
			if err := p.Submit(); err != nil {
				t.Fatal(err)
			}
			if pixels := p.Read().Pix; slices.ContainsFunc(slices.Collect(slices.Chunk(pixels, 4)), func(c []byte) bool { return c[0]|c[1]|c[2] == 0 }) {
				t.Errorf("%s leaves black in %v", logic.StageNames[stage], size)
			}
		}
	}
}
