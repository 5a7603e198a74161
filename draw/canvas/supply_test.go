package canvas

import (
	"runtime"
	"testing"
)

// windowLike bakes as a window's canvas does, but draws into memory.
func windowLike(t *testing.T) *Canvas {
	surface, renderer, err := openSoftware(320, 180)
	if err != nil {
		t.Fatal(err)
	}
	c := New(renderer)
	t.Cleanup(func() { c.Close(); closeSoftware(surface, renderer) })
	return c
}

func quadsOf(c *Canvas, reset bool, stamps ...Stamp) int {
	c.Begin(reset)
	for _, s := range stamps {
		c.Put(s, Point{640, 360}, White)
	}
	return len(c.quads)
}

func TestAFrameGoesOnWhileItsSpritesAreBaked(t *testing.T) {
	c, release := windowLike(t), make(chan struct{})
	drawn := &Art{Bounds: Rect{-50, -50, 100, 100}, Draw: func(b Brush, _ int32) { <-release; b.Fill(Circle(0, 0, 40), White) }}
	painted := &Art{Paint: func(p *Pen, _ int32) { <-release; p.Circle(0, 0, 40, White) }}
	stamps := []Stamp{drawn.Stamp(0, 100), painted.Stamp(0, 100)}
	for _, reset := range []bool{false, false, true, false} {
		if quads := quadsOf(c, reset, stamps...); quads != 0 || c.Late() != 2 {
			t.Errorf("%d quads and %d late sprites before any is baked", quads, c.Late())
		}
	}
	close(release)
	for c.Baking() {
		quadsOf(c, false, stamps...)
		runtime.Gosched()
	}
	if quads := quadsOf(c, false, stamps...); quads != 2 || c.Late() != 0 {
		t.Errorf("%d quads and %d late sprites once all are baked", quads, c.Late())
	}
}

func TestAskingWhetherASpriteIsReadyBakesItAndIsNeverLate(t *testing.T) {
	c, release := windowLike(t), make(chan struct{})
	drawn := &Art{Bounds: Rect{-50, -50, 100, 100}, Draw: func(b Brush, _ int32) { <-release; b.Fill(Circle(0, 0, 40), White) }}
	c.Begin(false)
	if c.Ready(drawn.Stamp(0, 100)) || c.Late() != 0 {
		t.Errorf("a sprite that is not baked is ready, or one of %d that are late", c.Late())
	}
	close(release)
	for c.Baking() {
		c.Begin(false)
		runtime.Gosched()
	}
	if !c.Ready(drawn.Stamp(0, 100)) {
		t.Error("a baked sprite is not ready")
	}
}

func TestFreeUnusedFreesOnlyTheDrawingsThatAreNoLongerShown(t *testing.T) {
	c := newSlate(t).Canvas
	dot := &Art{Bounds: Rect{-50, -50, 100, 100}, Draw: func(b Brush, _ int32) { b.Fill(Circle(0, 0, 40), White) }}
	quadsOf(c, false, dot.Stamp(0, 100), dot.Stamp(1, 100))
	quadsOf(c, false)
	c.FreeUnused()
	for range graceFrames {
		quadsOf(c, false, dot.Stamp(1, 100))
	}
	if _, sprites := c.Counts(); sprites != 1 || c.Late() != 0 {
		t.Errorf("%d sprites are left, and %d had to be baked again", sprites, c.Late())
	}
}
