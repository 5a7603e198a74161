package logic

// Repeat is the timing of auto-repeat, by which a held button keeps moving a piece. It is in ticks.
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

// Repeater turns two opposed buttons, such as left and right, into steps. The one that
// was pressed later wins, and the earlier resumes when the later is released. No button
// repeats before it has been down for the delay. Call Step in every tick, also between
// pieces, so that the delay runs while the player waits.
type Repeater struct {
	Recharges bool // a button that resumes waits out the whole delay again
	Quirks    Quirks

	// direction is the direction of the button that is stepping, or 0.
	direction int8
	wait      int32 // ticks until the next step

	minusHeld, plusHeld int32 // ticks in which each button has been down, this one included
}

// Step returns -1 for a step towards minus, 1 towards plus, and otherwise 0.
func (r *Repeater) Step(in Pad, minus, plus Buttons, timing Repeat) int8 {
	r.minusHeld = countHeld(r.minusHeld, in, minus)
	r.plusHeld = countHeld(r.plusHeld, in, plus)

	if pressed := in.Pressed.Axis(minus, plus); pressed != 0 {
		r.direction = pressed
		r.wait = timing.Delay
		return pressed
	}

	stillHeld := r.direction < 0 && in.Held.Has(minus) || r.direction > 0 && in.Held.Has(plus)
	if !stillHeld {
		r.wait = r.waitToResume(timing)
		r.direction = in.Held.Axis(minus, plus)
		return 0
	}

	r.wait--
	if r.wait > 0 {
		return 0
	}
	r.wait = timing.Every
	return r.direction
}

// countHeld returns for how many ticks a button has been down, given that count a tick ago.
func countHeld(ticks int32, in Pad, button Buttons) int32 {
	switch {
	case !in.Held.Has(button):
		return 0
	case in.Pressed.Has(button):
		return 1
	}
	return ticks + 1
}

// waitToResume is the ticks until the first step of a button that is down, but has not been stepping.
func (r *Repeater) waitToResume(timing Repeat) int32 {
	if r.direction == 0 || r.Recharges {
		return timing.Delay
	}
	if r.Quirks.Has(EarlyRepeat) {
		return timing.Every
	}
	// The button that was stepping has been released, so the longer count belongs to the one that is still down.
	sincePress := max(r.minusHeld, r.plusHeld) - 1
	return max(timing.Every, timing.Delay-sincePress)
}

// Wrap brings a cursor that has stepped off either end of n places back on at the other.
func Wrap(i, n int) int { return (i%n + n) % n }
