package draw

import "math"

// rect is a rectangle on the screen, whatever the window's size.
type rect struct{ x, y, w, h float32 }

type point struct{ x, y float32 }

func (r rect) centre() point            { return point{r.x + r.w/2, r.y + r.h/2} }
func (r rect) right() float32           { return r.x + r.w }
func (r rect) bottom() float32          { return r.y + r.h }
func (r rect) grown(by float32) rect    { return rect{r.x - by, r.y - by, r.w + 2*by, r.h + 2*by} }
func (r rect) moved(by point) rect      { return rect{r.x + by.x, r.y + by.y, r.w, r.h} }
func (p point) plus(x, y float32) point { return point{p.x + x, p.y + y} }

func lerp(a, b, part float32) float32 { return a + (b-a)*part }
func unit(v float32) float32          { return min(max(v, 0), 1) }
func sqrt(v float32) float32          { return float32(math.Sqrt(float64(v))) }
func round(v float32) int32           { return int32(math.Floor(float64(v) + 0.5)) }

// sin and cos take whole turns, not radians.
func sin(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
func cos(turns float32) float32 { return sin(turns + 0.25) }

// pulse swings from 0 to 1 and back once a turn.
func pulse(turns float32) float32 { return 0.5 - 0.5*cos(turns) }

func easeOut(part float32) float32 {
	left := 1 - unit(part)
	return 1 - left*left*left
}

// pop is the size of something that bursts in and settles within the given ticks.
func pop(age, ticks float32) float32 { return 1 + 0.45*(1-easeOut(age/ticks)) }

// noise is a fixed number from 0 to 1 for each pair of numbers, for decoration
// that needs no memory.
func noise(a, b int) float32 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float32(h>>8) / (1 << 24)
}

// glide smooths a value that jumps. It keeps only the lag, so the true value is
// always its base, and a glide that is never ticked shows just that.
type glide struct{ last, lag, keep float32 }

// follow takes a tick's value; keep is the part of the lag that outlasts a tick.
func (g *glide) follow(value, keep float32) {
	g.last, g.lag, g.keep = value, (g.lag+g.last-value)*keep, keep
}

func (g *glide) jump(value float32) { *g = glide{last: value} }

// show returns where to draw the value, the given part of a tick later.
func (g *glide) show(value, between float32) float32 { return value + g.lag*lerp(1, g.keep, between) }

// drift carries a value that moves steadily on between two ticks.
type drift struct{ last, speed float32 }

func (d *drift) follow(value float32) {
	if d.last, d.speed = value, value-d.last; max(d.speed, -d.speed) > 0.75 {
		d.speed = 0 // a jump, not a movement
	}
}

func choose[T comparable](first bool, yes, no T) T {
	if first {
		return yes
	}
	return no
}
