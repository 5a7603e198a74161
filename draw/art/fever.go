package art

// These drawings belong to fever, in which a board is dealt one ready-made chain after another.
var (
	// Flame is the sign of fever, and a lit lamp of its gauge. It is about 100 units tall. Its code is its colour.
	Flame = icon(func(b brush, tint int32) { drawLitFlame(b, rgb(tint)) })
	// ColdFlame is a lamp of the gauge that is not lit.
	ColdFlame = icon(func(b brush, _ int32) { drawColdFlame(b) })
)

// FlameColour is the colour of a flame that stands by itself.
var FlameColour = rgb(0xff7a3c)

// lampColours are the colours that the lamps of a gauge run through, from the first to the last.
var lampColours = [...]colour{Gold, rgb(0xff9330), rgb(0xff4d8f)}

// LampColour is the colour of one of a gauge's lamps, which are counted from 0.
func LampColour(lamp, lamps int32) colour {
	along := 2 * float32(lamp) / float32(max(lamps-1, 1))
	if along < 1 {
		return lampColours[0].Mix(lampColours[1], along)
	}
	return lampColours[1].Mix(lampColours[2], along-1)
}

func flameShape() shape {
	return path("M2 -22 C4 -10 17 -6 17 6 C17 24 -17 24 -17 6 C-17 0 -14 -6 -10 -10 Q-8 -5 -5 -4 Q-6 -14 2 -22")
}

func drawLitFlame(b brush, c colour) {
	flat(b, flameShape(), c, 2.5)
	b.At(0, 8).Scaled(0.5).Fill(flameShape(), rgb(0xfffbd0))
}

func drawColdFlame(b brush) {
	b.Fill(flameShape().Grown(2), rgb(0x6a5aa8))
	b.Fill(flameShape(), rgb(0x32265c))
}
