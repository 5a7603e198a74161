package art

import "rensa/draw/canvas"

// These drawings belong to fever, in which a board is dealt one ready-made chain after another.
var (
	// Flame is the sign of fever. It is about 100 units tall. Its code is its colour.
	Flame = icon(func(b brush, tint int32) { drawLitFlame(b, rgb(tint)) })
	// Lamp is a lit lamp of the gauge, which is a Flame in a glow. Its code is its colour.
	Lamp = icon(func(b brush, tint int32) {
		b.Glow(0, 2, 30, rgb(tint).Fade(0.7))
		drawLitFlame(b, rgb(tint))
	})
	// ColdFlame is a lamp of the gauge that is not lit.
	ColdFlame = icon(func(b brush, _ int32) { drawColdFlame(b) })
	// HeldLock is the padlock on garbage that cannot fall during a fever.
	HeldLock = icon(func(b brush, _ int32) { drawHeldLock(b) })
	// SeedFired is the badge for a ready-made chain that was fired in full.
	SeedFired = icon(func(b brush, _ int32) { drawSeedBadge(b, rgb(0x1fa84a), "M-11 1 L-3 9 11 -8") })
	// SeedMissed is the badge for a ready-made chain that was not fired in full.
	SeedMissed = icon(func(b brush, _ int32) { drawSeedBadge(b, rgb(0x77739f), "M0 -11 L0 10 M-9 2 L0 11 9 2") })
	// FeverWord is the lettering "FEVER!". Like the logo, it is the same in every language.
	FeverWord = drawing(-145, -62, 290, 128, func(b brush, _ int32) { drawFeverWord(b.Turned(-6)) })
)

// These are the parts of fever's timer, which is 100 units across.
var (
	// Stopwatch is the case, with an empty ring. Its code is the colour of its crown.
	Stopwatch = drawing(-58, -72, 116, 130, func(b brush, crown int32) {
		solid(b, box(-12, -66, 24, 16, 4), rgb(crown), 4, 3)
		flat(b, circle(0, 0, 50), Danger, 5)
	})
	// HalfRing is the right half of the ring for the code 1, and the left half for -1. It takes its colour from its tint.
	HalfRing = drawing(-52, -52, 104, 104, func(b brush, side int32) {
		half := arc(0, 0, 50, 50, -90, 90).Then(arc(0, 0, 36, 36, 90, -90))
		b.Stretched(float32(side), 1).Fill(half, white)
	})
	// TimerFace is the disc inside the ring. It takes its colour from its tint.
	TimerFace = drawing(-44, -44, 88, 88, func(b brush, _ int32) { flat(b, circle(0, 0, 37), white, 2.5) })
)

// FlameColour is the colour of a flame that stands by itself.
var FlameColour = rgb(0xff7a3c)

// lampColours are the colours that the lamps of a gauge run through, from the first to the last.
var lampColours = [...]colour{Gold, rgb(0xff9330), rgb(0xff4d8f)}

// LampColour is the colour of one of a gauge's lamps, which are counted from 0.
func LampColour(lamp, lamps int32) canvas.Colour {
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

func drawHeldLock(b brush) {
	lilac := rgb(0xcbbcf8)
	b.Fill(path("M-11 0 L-11 -8 C-11 -24 11 -24 11 -8 L11 0").Line(6.5), lilac)
	b.Fill(box(-19, -6, 38, 29, 7), lilac)
	b.Fill(capsule(0, 5, 4.5, 0, 13, 2.5), Ink)
}

func drawSeedBadge(b brush, c colour, sign string) {
	flat(b, circle(0, 0, 23), c, 5)
	b.Fill(path(sign).Line(7), white)
}

// feverLetters holds the strokes of each letter of "FEVER!", and the x at which the letter begins.
var feverLetters = [...]struct {
	x       float32
	strokes string
}{
	{-112, "M0 20 L0 -20 23 -20 M0 1 L19 1"},
	{-72, "M23 20 L0 20 0 -20 23 -20 M0 0 L19 0"},
	{-33, "M0 -20 L15 20 30 -20"},
	{14, "M23 20 L0 20 0 -20 23 -20 M0 0 L19 0"},
	{55, "M0 20 L0 -20 11 -20 C30 -20 30 3 11 3 L0 3 M13 4 L26 20"},
	{102, "M1 -20 L0 3 M0 19.5 L0 20"},
}

func drawFeverWord(b brush) {
	strokes := func(width float32) (word shape) {
		for _, letter := range feverLetters {
			word = join(word, path(letter.strokes).Moved(letter.x+5, 0).Line(width))
		}
		return word
	}
	b.Fill(join(strokes(36), strokes(36).Moved(0, 5)), white)
	b.Fill(join(strokes(28), strokes(28).Moved(0, 5)), Ink)
	b.Blend(strokes(12.5), -26, 26, rgb(0xfffbd0), Gold, rgb(0xff9a1e))
}
