package kit

import "rensa/draw/canvas"

// EaseOut goes from 0 to 1 as part does, quickly at first and slowly at the end.
func EaseOut(part float32) float32 {
	left := 1 - canvas.Unit(part)
	return 1 - left*left*left
}

// Wobble starts at 1, and swings to rest at 0 within the given ticks.
func Wobble(age, ticks float32) float32 {
	part := canvas.Unit(age / ticks)
	return canvas.Cos(1.25*part) * (1 - part)
}

// Fractional is the part of a number after its decimal point. The number must not be negative.
func Fractional(v float32) float32 { return v - float32(int(v)) }

// Glide smooths a value that jumps. It adds a shrinking lag to the true value, so a glide that
// never follows anything shows just the true value.
type Glide struct {
	last float32 // the value at the last tick
	lag  float32 // the distance between the value on show and the true one
	keep float32 // the part of the lag that outlasts a tick
}

// Follow takes a tick's value. Keep is the part of the lag that outlasts a tick.
func (g *Glide) Follow(value, keep float32) {
	g.lag = (g.lag + g.last - value) * keep
	g.last = value
	g.keep = keep
}

// Jump takes a value without smoothing the way to it.
func (g *Glide) Jump(value float32) { *g = Glide{last: value} }

// Last is the value that the glide was last given.
func (g *Glide) Last() float32 { return g.last }

// Show returns where to draw the value, the given part of a tick later.
func (g *Glide) Show(value, between float32) float32 {
	return value + g.lag*canvas.Lerp(1, g.keep, between)
}

// LagWhileMoving is the lag the given part of a tick later, if the value goes on changing at a speed for each tick.
func (g *Glide) LagWhileMoving(speed, between float32) float32 {
	next := *g
	next.Follow(g.last+speed, g.keep)
	return canvas.Lerp(g.lag, next.lag, between)
}

// Drift measures the speed of a value that moves steadily, so that it can be carried on between two ticks.
type Drift struct {
	Last  float32 // the value at the last tick
	Speed float32 // how much the value changes in a tick
}

// Follow takes a tick's value. A large change is a jump and not a movement, so it has no speed.
func (d *Drift) Follow(value float32) {
	const fastest = 0.75
	d.Speed = value - d.Last
	d.Last = value
	if max(d.Speed, -d.Speed) > fastest {
		d.Speed = 0
	}
}
