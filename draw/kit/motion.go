package kit

import "rensa/draw/canvas"

func EaseOut(part float32) float32 {
	left := 1 - canvas.Unit(part)
	return 1 - left*left*left
}

// Wobble starts at 1, and swings to rest within the given ticks.
func Wobble(age, ticks float32) float32 {
	part := canvas.Unit(age / ticks)
	return canvas.Cos(1.25*part) * (1 - part)
}

// Fractional is what a number that is not negative has beyond a whole one.
func Fractional(v float32) float32 { return v - float32(int(v)) }

// Glide smooths a value that jumps. It keeps only the lag, so the true value is
// always its base, and a glide that is never ticked shows just that.
type Glide struct{ Last, Lag, Keep float32 }

// Follow takes a tick's value; keep is the part of the lag that outlasts a tick.
func (g *Glide) Follow(value, keep float32) {
	g.Last, g.Lag, g.Keep = value, (g.Lag+g.Last-value)*keep, keep
}

func (g *Glide) Jump(value float32) { *g = Glide{Last: value} }

// Show returns where to draw the value, the given part of a tick later.
func (g *Glide) Show(value, between float32) float32 {
	return value + g.Lag*canvas.Lerp(1, g.Keep, between)
}
