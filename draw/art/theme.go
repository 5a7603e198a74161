package art

import (
	"rensa/draw/canvas"
	"rensa/logic/appearance"
	"rensa/logic/puyo"
)

// Theme is every colour that the user's settings decide.
type Theme struct {
	Pale  bool // the stages are lightened
	Plain bool // there is no stage, only black

	Well, Stripe      colour // dark in every theme
	Edge              colour // of every panel and frame
	Panel, Inset, Tab colour
	Button, OnButton  colour

	// What is written on a panel.
	Text, Dim, Accent, Alarm colour
	Seats                    [2]colour

	Puyos  [puyo.Purple + 1]colour
	Blocks [7]colour // I O T S Z J L
}

// NewTheme returns the colours for the settings.
func NewTheme(look appearance.Look) Theme {
	t := Theme{
		Well: rgb(0x1a1233), Stripe: rgb(0x221842), Edge: Ink,
		Panel: rgb(0x3a2488), Inset: rgb(0x2c1a6c), Tab: Pink, Button: Cream, OnButton: Ink,
		Text: Cream, Dim: rgb(0xcbbcf8), Accent: Gold, Alarm: rgb(0xff8fa4), Seats: [2]colour{rgb(0x5fe0f8), rgb(0xffac58)},
	}
	switch look.Theme {
	case appearance.LightTheme:
		t.Pale, t.Panel, t.Inset, t.Tab, t.Button = true, Cream, rgb(0xf3e2c4), rgb(0x7a58e0), white
		t.Text, t.Dim, t.Accent, t.Alarm = Ink, rgb(0x65507c), rgb(0x9c5200), rgb(0xc01840)
		t.Seats = [2]colour{rgb(0x006c9c), rgb(0xb44400)}
	case appearance.ContrastTheme:
		t.Plain, t.Well, t.Stripe, t.Edge = true, canvas.Black, rgb(0x141414), white
		t.Panel, t.Inset, t.Tab, t.Button, t.OnButton = canvas.Black, rgb(0x222222), canvas.Black, canvas.Black, white
		t.Text, t.Dim, t.Accent = white, rgb(0xdcdcdc), rgb(0xffee00)
	default:
	}

	// The colours are spread in brightness too, so that they part in greyscale.
	t.Puyos = [...]colour{
		puyo.Garbage: rgb(0xb4bccb), puyo.Red: rgb(0xf8465e), puyo.Green: rgb(0x52e08c),
		puyo.Blue: rgb(0x2f72f0), puyo.Yellow: rgb(0xffd93f), puyo.Purple: rgb(0xb978fb),
	}
	t.Blocks = [...]colour{rgb(0x3fdcec), rgb(0xffd93f), rgb(0xb06cf5), rgb(0x52d97f), rgb(0xf8465e), rgb(0x3a78f2), rgb(0xff9a36)}
	if look.ColourBlind {
		t.Puyos = [...]colour{
			puyo.Garbage: rgb(0x8e939c), puyo.Red: rgb(0xe05a00), puyo.Green: rgb(0x2cc9a8),
			puyo.Blue: rgb(0x1455d0), puyo.Yellow: rgb(0xfff04d), puyo.Purple: rgb(0xf2a6dc),
		}
		t.Blocks = [...]colour{rgb(0x7fd0ff), rgb(0xfff04d), rgb(0xf2a6dc), rgb(0x00a87e), rgb(0xd9500a), rgb(0x1455d0), rgb(0xf0a400)}
	}
	return t
}
