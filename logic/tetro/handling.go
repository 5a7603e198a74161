package tetro

import "rensa/logic"

// Handling is how buttons move a piece. It is part of the rules, but a person may bring their own.
// Params says what each value means.
type Handling struct {
	Repeat        logic.Repeat `json:"repeat"` // an Every of 0 goes straight to the wall
	RepeatPause   int32        `json:"repeat_pause"`
	Recharge      bool         `json:"repeat_recharge"`
	SoftDrop      int32        `json:"soft_drop"`
	DropGuard     int32        `json:"drop_guard"`
	LateDropGuard int32        `json:"late_drop_guard"`
	EarlyTurn     Early        `json:"early_turn"`
	EarlyHold     Early        `json:"early_hold"`
}

// Early says when a turn or a hold from before a piece appears is applied to it.
type Early uint8

// These are the values of Early.
const (
	IfPressed Early = iota // if the button was pressed since the last lock
	IfHeld                 // if the button was pressed since the last lock, or is down
	Never
)

// EarlyNames spell the values of Early for files.
var EarlyNames = [...]string{"pressed", "held", "never"}

// MarshalText implements encoding.TextMarshaler.
func (e Early) MarshalText() ([]byte, error) { return []byte(EarlyNames[e]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (e *Early) UnmarshalText(name []byte) (err error) {
	*e, err = logic.ParseName[Early]("choice", string(name), EarlyNames[:])
	return err
}

// DefaultHandling is the handling of the modern rules.
func DefaultHandling() Handling {
	return Handling{Repeat: logic.Repeat{Delay: 9, Every: 2}, SoftDrop: 2, DropGuard: 2, LateDropGuard: 10}
}

// Params describes every value.
func (h *Handling) Params() []logic.Param {
	return []logic.Param{
		logic.IntParam("repeat_delay", "ticks from a press to the second move", &h.Repeat.Delay, 1, 60),
		logic.IntParam("repeat_every", "ticks between later moves; 0 goes straight to the wall",
			&h.Repeat.Every, 0, 30),
		logic.IntParam("repeat_pause", "ticks in which nothing repeats after a turn or a new piece",
			&h.RepeatPause, 0, 30),
		logic.BoolParam("repeat_recharge", "when one of two held directions is released, the other waits out the delay",
			&h.Recharge),
		logic.IntParam("soft_drop", "ticks a row under soft drop; 0 goes straight down", &h.SoftDrop, 0, 30),
		logic.IntParam("drop_guard", "ticks in which a new piece ignores hard drop", &h.DropGuard, 0, 30),
		logic.IntParam("late_drop_guard", "the same, after a piece that locked by itself", &h.LateDropGuard, 0, 30),
		logic.ChoiceParam("early_turn",
			"a new piece takes a turn that was pressed before it, also one that is held, or never",
			&h.EarlyTurn, EarlyNames[:]...),
		logic.ChoiceParam("early_hold", "the same for hold", &h.EarlyHold, EarlyNames[:]...),
	}
}
