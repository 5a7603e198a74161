package logic

// Repeat is the timing of auto-repeat, in ticks.
type Repeat struct {
	Delay int32 `json:"delay"` // from the press to the second step
	Every int32 `json:"every"` // between later steps
}

// Params describes the timing as tunable values.
func (r *Repeat) Params() []Param {
	return []Param{
		IntParam("repeat_delay", "ticks from a press to the second move", &r.Delay, 1, 60),
		IntParam("repeat_every", "ticks between later moves", &r.Every, 1, 30),
	}
}

// Repeater turns two opposed buttons into steps. The later of the two wins, and
// the earlier resumes when the later is released. Step it in every tick, also
// between pieces, so that it charges.
type Repeater struct {
	Recharges bool // the earlier waits out the delay again before it resumes

	direction int8
	wait      int32 // ticks until the next step
}

// Step returns -1 for a step towards minus, 1 towards plus, and otherwise 0.
func (r *Repeater) Step(in Pad, minus, plus Buttons, timing Repeat) int8 {
	if pressed := in.Pressed.Axis(minus, plus); pressed != 0 {
		r.direction, r.wait = pressed, timing.Delay
		return pressed
	}
	if r.direction < 0 && in.Held.Has(minus) || r.direction > 0 && in.Held.Has(plus) {
		if r.wait--; r.wait > 0 {
			return 0
		}
		r.wait = timing.Every
		return r.direction
	}
	// A button that was down all along, under the one just released, goes on at
	// full speed. One that was down before stepping began must charge first.
	r.wait = timing.Delay
	if r.direction != 0 && !r.Recharges {
		r.wait = timing.Every
	}
	r.direction = in.Held.Axis(minus, plus)
	return 0
}

// Wrap brings a cursor that has stepped off either end of n places back on at the other.
func Wrap(i, n int) int { return (i%n + n) % n }
