package draw

import "rensa/draw/canvas"

func easeOut(part float32) float32 {
	left := 1 - canvas.Unit(part)
	return 1 - left*left*left
}

// wobble starts at 1, and swings to rest within the given ticks.
func wobble(age, ticks float32) float32 {
	part := canvas.Unit(age / ticks)
	return canvas.Cos(1.25*part) * (1 - part)
}

// fractional is what a number that is not negative has beyond a whole one.
func fractional(v float32) float32 { return v - float32(int(v)) }

// glide smooths a value that jumps. It keeps only the lag, so the true value is
// always its base, and a glide that is never ticked shows just that.
type glide struct{ last, lag, keep float32 }

// follow takes a tick's value; keep is the part of the lag that outlasts a tick.
func (g *glide) follow(value, keep float32) {
	g.last, g.lag, g.keep = value, (g.lag+g.last-value)*keep, keep
}

func (g *glide) jump(value float32) { *g = glide{last: value} }

// show returns where to draw the value, the given part of a tick later.
func (g *glide) show(value, between float32) float32 {
	return value + g.lag*canvas.Lerp(1, g.keep, between)
}

// drift carries a value that moves steadily on between two ticks.
type drift struct{ last, speed float32 }

func (d *drift) follow(value float32) {
	d.last, d.speed = value, value-d.last
	if max(d.speed, -d.speed) > 0.75 {
		d.speed = 0 // a jump, not a movement
	}
}
