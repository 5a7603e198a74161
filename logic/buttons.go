package logic

// Buttons is a set of buttons, whatever keys or pad they came from.
type Buttons uint32

// The eight game buttons come first: replays store them as one byte, so their
// values never change.
const (
	Left Buttons = 1 << iota
	Right
	Down
	Up
	HardDrop
	Clockwise
	Anticlockwise
	Hold

	Confirm
	Back
	Pause // also resumes
	Previous
	Next
	Extra // a screen's own shortcut, such as the hint in training
	Restart
	Mute
	Debug
	FullScreen
	// HalfTurn turns a piece upside down. A board gets it as both turn buttons at once, so replays need no bit for it.
	HalfTurn
	Other // any pad button without a meaning, with which a person can still join a game

	ButtonCount = iota
)

// Groups of buttons.
const (
	GameButtons Buttons = 0xff
	PlayButtons         = GameButtons | HalfTurn // all that a person plays with
	Sideways            = Left | Right
	Directions          = Left | Right | Down | Up
	Turns               = Clockwise | Anticlockwise
)

// Has reports whether any of the wanted buttons is in the set.
func (b Buttons) Has(wanted Buttons) bool { return b&wanted != 0 }

// If returns the buttons if they are in use, and otherwise none.
func (b Buttons) If(used bool) Buttons {
	if !used {
		return 0
	}
	return b
}

// Axis is -1 if only minus is in the set, 1 if only plus is, and otherwise 0.
func (b Buttons) Axis(minus, plus Buttons) int8 {
	var sign int8
	if b.Has(minus) {
		sign--
	}
	if b.Has(plus) {
		sign++
	}
	return sign
}

// Pad is one tick of input. A tap shorter than a tick is Pressed but not Held.
type Pad struct {
	Held    Buttons
	Pressed Buttons
}

// Tap is a pad on which the buttons were pressed and released within the tick.
func Tap(b Buttons) Pad { return Pad{Pressed: b} }

// Push is a pad on which the buttons went down in the tick and stay down.
func Push(b Buttons) Pad { return Pad{Held: b, Pressed: b} }

// Active is the buttons that were down at any time in the tick.
func (p Pad) Active() Buttons { return p.Held | p.Pressed }

// Only drops every button but the given ones.
func (p Pad) Only(b Buttons) Pad { return Pad{p.Held & b, p.Pressed & b} }

// With merges two pads.
func (p Pad) With(q Pad) Pad { return Pad{p.Held | q.Held, p.Pressed | q.Pressed} }

// Mirrored returns the pad with left and right exchanged.
func (p Pad) Mirrored() Pad { return Pad{p.Held.mirrored(), p.Pressed.mirrored()} }

func (b Buttons) mirrored() Buttons {
	return b&^Sideways | Left.If(b.Has(Right)) | Right.If(b.Has(Left))
}

// Folded returns the pad with HalfTurn spelt as both turns at once, which is how a board reads a half turn.
func (p Pad) Folded() Pad {
	return p.With(Pad{
		Held:    Turns.If(p.Held.Has(HalfTurn)),
		Pressed: Turns.If(p.Pressed.Has(HalfTurn)),
	})
}
