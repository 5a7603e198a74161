package art

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/puyo"
)

// These colours of the palette are the same in every theme.
var (
	Ink    = sketch.Ink
	Cream  = sketch.Cream
	Gold   = sketch.Gold
	Pink   = sketch.Pink
	Violet = sketch.Violet
	Green  = sketch.Green
	Danger = sketch.Danger
	Dull   = sketch.Dull
	Seats  = sketch.Seats
)

// A Theme holds every colour that the user's settings decide.
type Theme struct {
	Pale  bool // the scenery is lightened
	Plain bool // there is no scenery, only black

	Well, Stripe      colour // the background of a board, and its stripes; both are dark in every theme
	OnWell            colour // the text of a label on that background
	Edge              colour // the outline of every panel and frame
	Panel, Inset, Tab colour // a panel, a recess in it, and the tab that holds its title
	Button, OnButton  colour // a button, and the text on it

	// These are the colours of text on a panel.
	Text, Dim, Accent, Alarm colour
	Seats                    [logic.MaxSeats]colour

	// SeatFills holds the colour of all that belongs to a seat, such as its frame and its name plate.
	SeatFills [logic.MaxSeats]colour

	Puyos  [puyo.Purple + 1]colour
	Blocks [7]colour // for the pieces I, O, T, S, Z, J and L
}

// NewTheme returns the colours for the user's settings.
func NewTheme(look appearance.Look) Theme {
	t := defaultTheme()
	switch look.Theme {
	case appearance.LightTheme:
		t.useLightColours()
	case appearance.ContrastTheme:
		t.useContrastColours()
	default:
	}
	if look.ColourBlind {
		t.useColourBlindPieces()
		t.useColourBlindSeats()
	}
	return t
}

func defaultTheme() Theme {
	return Theme{
		Well:     rgb(0x1a1233),
		Stripe:   rgb(0x221842),
		OnWell:   rgb(0xcbbcf8),
		Edge:     Ink,
		Panel:    rgb(0x3a2488),
		Inset:    rgb(0x2c1a6c),
		Tab:      Pink,
		Button:   Cream,
		OnButton: Ink,
		Text:     Cream,
		Dim:      rgb(0xcbbcf8),
		Accent:   Gold,
		Alarm:    rgb(0xff8fa4),
		Seats:    [logic.MaxSeats]colour{rgb(0x5fe0f8), rgb(0xffac58), rgb(0xff9ad6), rgb(0xb8f058)},

		SeatFills: Seats,

		// The pieces differ in brightness too, so that they can be told apart in greyscale.
		Puyos: [...]colour{
			puyo.Garbage: rgb(0xb4bccb), puyo.Red: rgb(0xf8465e), puyo.Green: rgb(0x52e08c),
			puyo.Blue: rgb(0x2f72f0), puyo.Yellow: rgb(0xffd93f), puyo.Purple: rgb(0xb978fb),
		},
		Blocks: [...]colour{
			rgb(0x3fdcec), rgb(0xffd93f), rgb(0xb06cf5), rgb(0x52d97f), rgb(0xf8465e), rgb(0x3a78f2), rgb(0xff9a36),
		},
	}
}

func (t *Theme) useLightColours() {
	t.Pale = true
	t.Panel = Cream
	t.Inset = rgb(0xf3e2c4)
	t.Tab = rgb(0x7a58e0)
	t.Button = white

	t.Text = Ink
	t.Dim = rgb(0x65507c)
	t.Accent = rgb(0x9c5200)
	t.Alarm = rgb(0xc01840)
	t.Seats = [logic.MaxSeats]colour{rgb(0x006c9c), rgb(0xb44400), rgb(0xb81878), rgb(0x3c7000)}
}

func (t *Theme) useContrastColours() {
	t.Plain = true
	t.Well = canvas.Black
	t.Stripe = rgb(0x141414)
	t.OnWell = rgb(0xdcdcdc)
	t.Edge = white
	t.Panel = canvas.Black
	t.Inset = rgb(0x222222)
	t.Tab = canvas.Black
	t.Button = canvas.Black
	t.OnButton = white

	t.Text = white
	t.Dim = rgb(0xdcdcdc)
	t.Accent = rgb(0xffee00)
}

// useColourBlindSeats darkens the third seat's colour and lightens the fourth's. To somebody who cannot tell red from
// green, the usual pink looks like the first seat's blue, and the usual lime like the second seat's orange.
func (t *Theme) useColourBlindSeats() {
	t.SeatFills[2] = rgb(0xe4648e)
	t.SeatFills[3] = rgb(0xe4fab0)
	if t.Pale {
		t.Seats[2] = rgb(0x70103c)
		t.Seats[3] = rgb(0x5c7058)
		return
	}
	t.Seats[2] = rgb(0xf880a4)
	t.Seats[3] = rgb(0xecffcc)
}

func (t *Theme) useColourBlindPieces() {
	t.Puyos = [...]colour{
		puyo.Garbage: rgb(0x8e939c), puyo.Red: rgb(0xe05a00), puyo.Green: rgb(0x2cc9a8),
		puyo.Blue: rgb(0x1455d0), puyo.Yellow: rgb(0xfff04d), puyo.Purple: rgb(0xf2a6dc),
	}
	t.Blocks = [...]colour{
		rgb(0x7fd0ff), rgb(0xfff04d), rgb(0xf2a6dc), rgb(0x00a87e), rgb(0xd9500a), rgb(0x1455d0), rgb(0xf0a400),
	}
}
