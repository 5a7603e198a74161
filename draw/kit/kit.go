// Package kit holds what the stage, the boards and the menus all draw with: the theme, the language, the clocks of
// decoration, and the text, panels, pieces and characters that they share. Start reading at Kit.
//
// Places and sizes are in units of a screen of 1280 by 720, and times and ages are in ticks.
package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/text"
)

const (
	// Middle is half way across the screen.
	Middle = logic.ScreenWidth / 2
	// Floor is the height on the screen at which characters stand.
	Floor = 628
	// LongAgo is a time so far back that any animation which began then is over.
	LongAgo = -1e6
	// Settled is an age at which any animation is over.
	Settled = -LongAgo
)

// Kit is a canvas together with the user's settings and the time of the frame that is being drawn.
type Kit struct {
	*canvas.Canvas

	Theme art.Theme
	Look  appearance.Look

	// Ticks counts the ticks that have been played. It is the clock of all decoration, and is sometimes set back to 0.
	Ticks int32
	// Now is Ticks plus the part of the next tick that has passed.
	Now float32
	// Between is the part of the next tick that has passed, or 0 while the boards stand still.
	Between float32

	language text.Language
	music    metronome
	pieces   logic.PieceLook // see DressPieces
}

// New returns a kit that draws on a canvas, with the default look.
func New(c *canvas.Canvas) *Kit {
	return &Kit{Canvas: c, Theme: art.NewTheme(appearance.Look{})}
}

// Restyle takes on a look and a language, and reports whether either has changed.
func (k *Kit) Restyle(look appearance.Look, language text.Language) (changed bool) {
	if k.Look == look && k.language == language {
		return false
	}
	k.Look = look
	k.Theme = art.NewTheme(look)
	k.language = language
	return true
}

// Say returns a phrase in the user's language.
func (k *Kit) Say(phrase *text.Phrase) string { return phrase.In(k.language) }

// Moving returns value, or still if the user has asked for reduced motion.
func (k *Kit) Moving(value, still float32) float32 {
	if k.Look.ReduceMotion {
		return still
	}
	return value
}

// Sway is the clock for decoration that moves all the time. With reduced motion it stands at 0.
func (k *Kit) Sway() float32 { return k.Moving(k.Now, 0) }

// Throb swings from 0 to 1 and back once in the given ticks.
func (k *Kit) Throb(ticks float32) float32 { return k.Moving(canvas.Pulse(k.Now/ticks), 0.5) }

// Pop is the zoom of something that appears too large and shrinks to its size within the given ticks.
func (k *Kit) Pop(age, ticks float32) float32 { return k.Moving(1+0.45*(1-EaseOut(age/ticks)), 1) }
