package draw

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
)

func luma(picture *image.RGBA, x, y int32) float64 {
	grey, _ := color.GrayModel.Convert(picture.At(int(x), int(y))).(color.Gray)
	return float64(grey.Y)
}

// cellPixel returns the middle of one of P1's cells in the picture.
func (s *scene) cellPixel(x, y float32) (int32, int32) {
	well := s.painter.boards.Inspect(0).Well
	grid := kit.Grid{Corner: pt(well.X, well.Bottom()), Size: logic.CellSize}
	return s.painter.Pixel(grid.At(x, y))
}

// greyDistance is the mean difference in brightness between two of P1's cells on the floor.
func greyDistance(s *scene, picture *image.RGBA, first, second int) float64 {
	const reach = 15
	x1, y := s.cellPixel(float32(first), 0)
	x2, _ := s.cellPixel(float32(second), 0)
	var sum float64
	for dy := int32(-reach); dy < reach; dy++ {
		for dx := int32(-reach); dx < reach; dx++ {
			sum += math.Abs(luma(picture, x1+dx, y+dy) - luma(picture, x2+dx, y+dy))
		}
	}
	return sum / (4 * reach * reach)
}

func TestEachColourDiffersInGreyscale(t *testing.T) {
	for _, look := range []appearance.Look{{}, {ColourBlind: true}, {Theme: appearance.LightTheme}, {Theme: appearance.ContrastTheme}} {
		prefs := settings.Default()
		prefs.Look = look
		prefs.Look.ReduceMotion = true // nobody blinks
		s := offscreenScene(t, 1280, 720, prefs)
		s.playField("RGBYPO")
		picture := s.picture()
		for first := range puyo.Width {
			for second := range first {
				if d := greyDistance(s, picture, first, second); d < 30 {
					t.Errorf("%+v: columns %d and %d differ by only %.0f of 255", look, second, first, d)
				}
			}
		}
		s.playField("R.R...")
		if d := greyDistance(s, s.picture(), 0, 2); d > 1 {
			t.Errorf("%+v: two red puyos differ by %.0f", look, d)
		}
	}
}

func TestJoinedPuyosHaveNoSeamAtAnySize(t *testing.T) {
	for _, size := range [][2]int32{{640, 360}, {1001, 777}, {1280, 720}, {1366, 768}, {1600, 900}, {700, 1200}, {2560, 1080}, {3840, 2160}} {
		s := offscreenScene(t, size[0], size[1], settings.Default())
		s.playField("Y.....", "YY....")
		picture := s.picture()
		// Along each neck, between the two faces, every pixel is bright yellow.
		for part := float32(0.43); part < 0.57; part += 0.005 {
			for _, at := range []canvas.Point{pt(part, -0.05), pt(0.12, part)} {
				if x, y := s.cellPixel(at.X, at.Y); luma(picture, x, y) < 170 {
					t.Fatalf("%v: a seam at %d,%d: %v", size, x, y, picture.At(int(x), int(y)))
				}
			}
		}
		frame := s.painter.boards.Inspect(1).Frame
		_, top := s.painter.Pixel(pt(frame.X, frame.Y))
		if x, y := s.painter.Pixel(pt(frame.Right(), frame.Bottom())); x > size[0] || y > size[1] || top < 0 {
			t.Errorf("%v: P2's frame %v leaves the window", size, frame)
		}
	}
}

func TestThePictureIsTheSameAfterAReset(t *testing.T) {
	s := offscreenScene(t, 1280, 720, settings.Default())
	s.fireChains()
	s.wait(100)
	before := s.picture()
	if err := s.painter.Draw(s.app.Frame(), 0, true); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(before.Pix, s.painter.Read().Pix) {
		t.Error("the picture differs after the reset")
	}
}

func TestThePictureNeedsNoEvents(t *testing.T) {
	prefs := settings.Default()
	prefs.Look.ReduceMotion = true // stops the clock of the backdrop
	s := offscreenScene(t, 1280, 720, prefs)
	s.fireChains()
	s.wait(690)
	if s.app.Arena().Round.Status[0].BestChain < 12 {
		t.Fatal("the chain did not run")
	}
	deaf := offscreenScene(t, 1280, 720, prefs)
	deaf.app = s.app
	if !bytes.Equal(s.picture().Pix, deaf.picture().Pix) {
		t.Error("a painter that saw no events draws another picture")
	}
}

// pairAt returns where P1's falling pair is drawn, part of a tick later.
func pairAt(s *scene, between float32) (x, y int32) {
	found := false
	s.painter.Spy.Art = func(st canvas.Stamp, to sdl.Rect) bool {
		if st == (art.Ring.Stamp(6, logic.CellSize+2)) && !found {
			x, y, found = to.X, to.Y, true
		}
		return true
	}
	s.painter.compose(s.app.Frame(), between, false)
	return x, y
}

func TestMotionGoesOnBetweenTicks(t *testing.T) {
	s := offscreenScene(t, 1920, 1080, settings.Default())
	s.playField()
	startX, _ := pairAt(s, 0)
	var in input.Devices
	in.Slots[input.LeftKeys].Pad = logic.Pad{Held: logic.Down, Pressed: logic.Left}
	lastX, lastY := startX, int32(0)
	for tick := range 6 {
		s.tick(&in)
		in.Slots[input.LeftKeys].Pad.Pressed = 0
		for _, between := range []float32{0, 0.4, 0.8} {
			x, y := pairAt(s, between)
			if y <= lastY || x > lastX || tick == 0 && x == lastX {
				t.Fatalf("tick %d + %.1f: the pair went from %d,%d to %d,%d", tick, between, lastX, lastY, x, y)
			}
			lastX, lastY = x, y
		}
	}
	if moved := startX - lastX; moved != logic.Fit(1920, 1080).Cell {
		t.Errorf("it moved %d pixels left, not a cell", moved)
	}
}

func TestReducedMotionNeverShakes(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		prefs := settings.Default()
		prefs.Look.ReduceMotion = reduced
		s := offscreenScene(t, 640, 360, prefs)
		s.playField()
		s.app.Arena().Round.AddGarbage(0, 30)
		s.wait(puyo.HardDropGuard)
		s.press(logic.HardDrop)
		s.wait(1)
		s.painter.compose(s.app.Frame(), 0, false)
		if seat := s.painter.boards.Inspect(0); (seat.Well == seat.Home) != reduced {
			t.Errorf("reduced motion %t: the board is at %v", reduced, seat.Well)
		}
	}
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	for name, games := range map[string][]match.Game{"versus": {match.Puyo, match.Tetro}, "drill": {match.Drill}, "party": fourMixed, "race": fourDrill} {
		s := offscreenScene(t, 640, 360, settings.Default())
		s.app.Play(s.setup(modeFor(games), match.Random, games...), 1, nil)
		s.wait(200)
		allocating := 0
		for range 150 {
			// A frame may bake a sprite that is new; the same frame again must not allocate.
			s.wait(1)
			s.painter.compose(s.app.Frame(), 0, false)
			if allocs.In(func() { s.painter.Tick(s.app.Frame()); s.painter.compose(s.app.Frame(), 0, false) }) > 0 && s.painter.Late() == 0 {
				allocating++
			}
		}
		if allocating > 0 {
			t.Errorf("%s: %d frames allocate", name, allocating)
		}
	}
}
